/** `Math.max(0, n)` without its branch, which on dice and distances is mostly guessed wrong. */
export const positive = (n: number): number => n & ~(n >> 31);

/** The smaller of two small whole numbers, likewise. */
export const lesser = (a: number, b: number): number => (a - positive((a - b) | 0)) | 0;

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & (~bits + 1));
