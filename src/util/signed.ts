/** A bonus as the books print it: `+2`, `+0` or `-1`. */
export const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);
