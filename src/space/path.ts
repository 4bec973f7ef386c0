import { Squares } from "./squares.js";

/** A way over the map. */
export class Path {
  /** The squares entered, without the start. */
  readonly squares = new Squares();
  /** The length, in half squares. */
  cost = 0;
  /** How many attacks and zones it runs into. */
  risk = 0;

  copy({ squares, cost, risk }: Path): void {
    this.squares.size = 0;
    for (let i = 0; i < squares.size; i++) this.squares.add(squares.items[i]);
    this.cost = cost;
    this.risk = risk;
  }
}
