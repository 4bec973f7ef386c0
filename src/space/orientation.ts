// Each combat settles ties between equally good squares from one of the map's eight reflections and rotations,
// chosen at random, so that no figure depends on which way round the map was drawn.
import { ACROSS, DOWN, directionOf } from "./terrain.js";

/** By orientation: nine bits for the squares around one, row by row, as eight bits in its order of directions. */
const turns = new Uint8Array(8 << 9);
const orientations: Orientation[] = [];

export class Orientation {
  /** The eight directions in the order that settles ties, an octal digit each. */
  private readonly order: number;

  /** `which` is from 0 to 7. */
  static of(which: number): Orientation {
    while (orientations.length <= which) orientations.push(new Orientation(orientations.length));
    return orientations[which];
  }

  private constructor(private readonly which: number) {
    const own = turns.subarray(which << 9);
    let order = 0;
    for (let turn = 0; turn < 8; turn++) {
      const dx = (which & 4 ? DOWN[turn] : ACROSS[turn]) * (which & 1 ? -1 : 1);
      const dy = (which & 4 ? ACROSS[turn] : DOWN[turn]) * (which & 2 ? -1 : 1);
      order |= directionOf(dx, dy) << (3 * turn);
      own[1 << (dy * 3 + dx + 4)] = 1 << turn;
    }
    for (let around = 1; around < 512; around++) own[around] = own[around & -around] | own[around & (around - 1)];
    this.order = order;
  }

  direction(turn: number): number {
    return (this.order >> Math.imul(3, turn)) & 7;
  }

  turnsOf(around: number): number {
    return turns[(this.which << 9) | around];
  }

  /** The order of a point or direction among ties. */
  rankOf(x: number, y: number): number {
    const across = this.which & 1 ? -x : x;
    const down = this.which & 2 ? -y : y;
    return this.which & 4 ? across * 2048 + down : down * 2048 + across;
  }
}
