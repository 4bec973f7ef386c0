/** Numbers the things that a scenario reaches, in the order in which it reaches them. */
export class Registry {
  readonly names: string[] = [];
  private readonly indexes = new Map<string, number>();

  /** `name` is what a report calls it, where that differs from the key. */
  add(key: string, name = key): number {
    const known = this.indexes.get(key);
    if (known !== undefined) return known;
    this.indexes.set(key, this.names.length);
    return this.names.push(name) - 1;
  }

  /** -1 if nothing has reached it. */
  find(key: string): number {
    return this.indexes.get(key) ?? -1;
  }

  /** Also yields the keys that are added while it runs. */
  keys(): Iterable<string> {
    return this.indexes.keys();
  }
}
