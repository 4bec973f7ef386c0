import { Squares } from "./squares.js";

/** A way over the map. */
export class Path {
  /** The squares entered, without the start. */
  squares = new Squares();
  /** The length, in half squares. */
  cost = 0;
  /** How many attacks and zones it runs into. */
  risk = 0;

  /** Becomes the other path, which is left with nothing of use. */
  take(other: Path): void {
    const { squares } = this;
    this.squares = other.squares;
    other.squares = squares;
    this.cost = other.cost;
    this.risk = other.risk;
  }
}
