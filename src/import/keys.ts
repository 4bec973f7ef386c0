/** Hands out each key once. */
export class Keys {
  private readonly repeats: Map<string, number>;

  constructor(taken: string[] = []) {
    this.repeats = new Map(taken.map((key) => [key, 1]));
  }

  has(key: string): boolean {
    return this.repeats.has(key);
  }

  /** `key`, or `key-2` and so on where that is taken. */
  take(key: string): string {
    let free = key;
    let repeat = this.repeats.get(key) ?? 1;
    while (this.repeats.has(free)) free = `${key}-${++repeat}`;
    this.repeats.set(free, 1).set(key, repeat);
    return free;
  }
}
