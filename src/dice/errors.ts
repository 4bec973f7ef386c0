/** A formula that cannot be read or worked out. `offset` is the place in its text, or 0 once the text is gone. */
export class FormulaError extends Error {
  override readonly name = "FormulaError";

  constructor(
    readonly offset: number,
    message: string,
    readonly fix: string,
  ) {
    super(message);
  }
}
