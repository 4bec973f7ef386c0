// Each combat settles ties between equally good squares from one of the map's eight reflections and rotations,
// chosen at random, so that no figure depends on which way round the map was drawn.
import { ACROSS, DOWN, directionOf, type Terrain } from "./terrain.js";

export class Orientation {
  /** The eight directions, in the order that settles ties. Each has what it adds to a square above its three bits. */
  readonly strides = new Int32Array(8);
  /** Turns nine bits for the squares around one, row by row, into eight in that order. */
  readonly turns = new Uint8Array(512);

  constructor(
    terrain: Terrain,
    private readonly which: number,
  ) {
    for (let turn = 0; turn < 8; turn++) {
      const dx = (which & 4 ? DOWN[turn] : ACROSS[turn]) * (which & 1 ? -1 : 1);
      const dy = (which & 4 ? ACROSS[turn] : DOWN[turn]) * (which & 2 ? -1 : 1);
      this.strides[turn] = (terrain.offsets[directionOf(dx, dy)] << 3) | directionOf(dx, dy);
      this.turns[1 << (dy * 3 + dx + 4)] = 1 << turn;
    }
    for (let around = 1; around < 512; around++) {
      this.turns[around] = this.turns[around & -around] | this.turns[around & (around - 1)];
    }
  }

  direction(turn: number): number {
    return this.strides[turn] & 7;
  }

  /** The order of a point or direction among ties. */
  rankOf(x: number, y: number): number {
    const across = this.which & 1 ? -x : x;
    const down = this.which & 2 ? -y : y;
    return this.which & 4 ? across * 2048 + down : down * 2048 + across;
  }
}
