/** Gives back the least of its numbers first, and keeps its storage. */
export class Heap {
  private keys = new Float64Array(256);
  size = 0;

  push(key: number): void {
    if (this.size === this.keys.length) {
      const wider = new Float64Array(this.size * 2);
      wider.set(this.keys);
      this.keys = wider;
    }
    const { keys } = this;
    let at = this.size++;
    for (; at > 0 && keys[(at - 1) >> 1] > key; at = (at - 1) >> 1) keys[at] = keys[(at - 1) >> 1];
    keys[at] = key;
  }

  /** Gives the low 20 bits of the least, where callers keep what the number stands for. */
  pop(): number {
    const { keys } = this;
    const least = keys[0] & 0xfffff;
    const size = --this.size;
    const key = keys[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      keys[at] = keys[child];
      at = child;
    }
    keys[at] = key;
    return least;
  }
}
