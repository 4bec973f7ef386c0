/** V8's one copy of a text, which keeps no longer text alive, as a slice does, and is collected when it is unused. */
export const interned = (text: string): string => Object.keys({ __proto__: null, [text]: 0 })[0];
