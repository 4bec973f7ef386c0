/** `key`, or `key-2` and so on where that is taken. */
export function freeKey(key: string, taken: { has(key: string): boolean }): string {
  let free = key;
  for (let repeat = 2; taken.has(free); repeat++) free = `${key}-${repeat}`;
  return free;
}
