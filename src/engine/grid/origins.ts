// Where an area at range can be put, as sets of bits. An origin is its square; for a wall it is twice that,
// plus 1 where the wall runs down rather than across.
import type { Area, Shapes } from "./area.js";
import type { Space, Terrain } from "./terrain.js";

/** How many words of origins are kept, counting some for what holds each set. */
const MOST_KEPT = 2 ** 21;

/** The origins from which a shape catches one creature, 32 to a word, starting at word `first`. */
export interface Origins {
  readonly first: number;
  readonly words: Int32Array;
}

export const wordOf = ({ first, words }: Origins, word: number): number =>
  word >= first && word - first < words.length ? words[word - first] : 0;

export class OriginFinder {
  private readonly known = new Map<number, Origins>();

  constructor(
    private readonly terrain: Terrain,
    private readonly shapes: Shapes,
  ) {}

  move(area: Area, origin: number): void {
    const isWall = area.shape === "wall" ? 1 : 0;
    area.x = this.terrain.xs[origin >> isWall];
    area.y = this.terrain.ys[origin >> isWall];
    area.size = 1;
    area.dx = ~origin & isWall;
    area.dy = origin & isWall;
  }

  /** May move the area. */
  catching(area: Area, f: Space): Origins {
    const kind = area.shape === "wall" ? 2 : area.shape === "spread" ? 1 : 0;
    const square = f.y * this.terrain.width + f.x;
    const key = (square << 14) | (Math.min(area.extent, 255) << 6) | (kind << 4) | (f.size & 15);
    return this.known.get(key) ?? this.find(area, f, key);
  }

  private find(area: Area, f: Space, key: number): Origins {
    const { terrain } = this;
    const isWall = area.shape === "wall" ? 1 : 0;
    const top = Math.max(1, f.y - area.extent);
    const bottom = Math.min(terrain.height, f.y + f.size + area.extent);
    const first = ((top * terrain.width) << isWall) >> 5;
    const words = new Int32Array(((((bottom * terrain.width) << isWall) + 31) >> 5) - first);
    for (let y = top; y < bottom; y++) {
      for (let x = Math.max(1, f.x - area.extent); x < Math.min(terrain.width, f.x + f.size + area.extent); x++) {
        for (let down = 0; down <= isWall && terrain.room[y * terrain.width + x] > 0; down++) {
          const origin = ((y * terrain.width + x) << isWall) + down;
          this.move(area, origin);
          const end = { x: x + area.dx * (area.extent - 1), y: y + area.dy * (area.extent - 1), size: 1 };
          if (end.x >= terrain.width || end.y >= terrain.height || terrain.hasWalls(x, y, 1, end)) continue;
          if (this.shapes.touches(area, f.x, f.y, f.size)) words[(origin >> 5) - first] |= 1 << origin;
        }
      }
    }
    if (this.known.size * (words.length + 64) >= MOST_KEPT) this.known.clear();
    const origins = { first, words };
    this.known.set(key, origins);
    return origins;
  }
}
