/** An ordered list that keeps its storage when it shrinks, so that a combat allocates nothing. */
export class List<T> {
  readonly items: T[] = [];
  size = 0;

  add(item: T): void {
    this.items[this.size++] = item;
  }

  insert(index: number, item: T): void {
    for (let i = this.size++; i > index; i--) this.items[i] = this.items[i - 1];
    this.items[index] = item;
  }

  indexOf(item: T, from = 0, to = this.size): number {
    for (let i = from; i < to; i++) if (this.items[i] === item) return i;
    return -1;
  }

  remove(item: T): void {
    const index = this.indexOf(item);
    if (index < 0) return;
    this.size--;
    for (let i = index; i < this.size; i++) this.items[i] = this.items[i + 1];
  }
}
