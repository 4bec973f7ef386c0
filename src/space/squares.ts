/** Squares in order. A `List` would do, but V8 then reads every list more slowly for having seen one of numbers. */
export class Squares {
  items = new Uint16Array(32);
  size = 0;

  add(square: number): void {
    if (this.size === this.items.length) this.grow();
    this.items[this.size++] = square;
  }

  private grow(): void {
    const items = new Uint16Array(2 * this.size);
    items.set(this.items);
    this.items = items;
  }
}
