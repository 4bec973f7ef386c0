// Placing an area to catch the most enemies net of allies.
import type { Aim } from "../aim.js";
import { Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { List } from "../list.js";
import { isOnSide, suits } from "../targets.js";
import { Area, Shapes } from "./area.js";
import type { Board } from "./board.js";
import { Facings } from "./facings.js";
import { OriginFinder, type Origins, wordOf } from "./origins.js";
import { Tally } from "./tally.js";
import type { Space } from "./terrain.js";

/** Among equal nets the placement with fewer allies wins, and then the one nearest its targets. */
const WANTED = 1 << 20;
const UNWANTED = -WANTED - (1 << 14);
const NOTHING = -3 << 29;

export class Placer {
  readonly shapes: Shapes;
  /** The best placement found, how many it catches whom it is meant for, and how many others. */
  readonly best = new Area();
  wanted = 0;
  unwanted = 0;
  /** What that was for: a line weighs an area, and its power then places the same one. */
  private readonly last = { aim: null as Aim | null, user: -1, square: -1, changes: -1 };
  private bestScore = 0;
  private bestRank = 0;
  private bestOrigin = 0;
  private readonly trial = new Area();
  private readonly near = new List<Fighter>();
  private readonly weights: number[] = [];
  private readonly origins: Origins[] = [];
  private readonly scores = new Int32Array(32);
  private readonly finder: OriginFinder;
  private readonly facings: Facings[] = [];
  private readonly tally = new Tally();
  private readonly from: Space = { x: 0, y: 0, size: 1 };

  constructor(private readonly board: Board) {
    this.shapes = new Shapes(board.terrain);
    this.finder = new OriginFinder(board.terrain, this.shapes);
  }

  /** Places the aim's area as if its user stood on `square`. False where it can catch nobody that it is meant for. */
  place(user: Fighter, aim: Aim, square: number): boolean {
    const { last, board } = this;
    if (
      last.aim !== aim.unfiltered() ||
      last.user !== user.id ||
      last.square !== square ||
      last.changes !== board.changes
    ) {
      last.aim = aim.unfiltered();
      last.user = user.id;
      last.square = square;
      last.changes = board.changes;
      this.search(user, aim, square);
    }
    return this.wanted > 0;
  }

  private search(user: Fighter, aim: Aim, square: number): void {
    const { area, squares } = aim.power.plan.range;
    const { terrain } = this.board;
    const { trial, from } = this;
    if (area === null) return;
    from.x = terrain.xs[square];
    from.y = terrain.ys[square];
    from.size = user.size;
    trial.shape = area.shape;
    trial.extent = area.size;
    trial.dx = trial.dy = 0;
    trial.centre(from);
    this.best.copy(trial);
    this.bestScore = NOTHING;
    this.wanted = this.unwanted = 0;
    if (!this.gather(user, aim, squares > 0, squares + (area.shape === "blast" ? 2 : 1) * area.size)) return;
    // The user may be weighing a square that it has yet to walk to.
    const { x, y } = user;
    user.x = from.x;
    user.y = from.y;
    const isFixed = squares === 0 && (area.shape === "burst" || area.shape === "spread");
    if (!isFixed) this.choose(squares);
    for (let i = 0; i < this.near.size && (isFixed || this.bestScore > NOTHING); i++) {
      const f = this.near.items[i];
      const isCaught = isFixed
        ? +this.shapes.touches(trial, f.x, f.y, f.size)
        : (wordOf(this.origins[i], this.bestOrigin >> 5) >> this.bestOrigin) & 1;
      if (this.weights[i] > 0) this.wanted += isCaught;
      else this.unwanted += isCaught;
    }
    if (this.wanted === 0) this.unwanted = 0;
    user.x = x;
    user.y = y;
  }

  /** Lists those whom some placement could catch. A close area never includes its user. */
  private gather(user: Fighter, aim: Aim, isAtRange: boolean, reach: number): boolean {
    const { battle: b, terrain } = this.board;
    let isWorthIt = false;
    this.near.size = 0;
    for (let i = 0; i < b.order.size; i++) {
      const f = b.order.items[i];
      if (f.status >= Status.Dead || (f === user ? !isAtRange : terrain.distance(this.from, f) > reach + 1)) continue;
      const isWanted = suits(user, aim, f);
      if (!isWanted && ((f.side === user.side) !== aim.enemies || !isOnSide(user, aim.power.affects, f))) continue;
      this.weights[this.near.size] = isWanted ? WANTED : UNWANTED;
      this.near.add(f);
      isWorthIt ||= isWanted;
    }
    return isWorthIt;
  }

  private beats(score: number, rank: number): boolean {
    return score > this.bestScore || (score === this.bestScore && rank < this.bestRank);
  }

  private keep(origin: number, score: number, rank: number): void {
    this.bestOrigin = origin;
    this.bestScore = score;
    this.bestRank = rank;
    this.best.copy(this.trial);
  }

  /** Finds the origins or facings with the best net, and weighs only those, unless none of them is in range. */
  private choose(range: number): void {
    const { near, origins, tally, trial } = this;
    const facings = range > 0 ? null : this.facingsOf(trial);
    for (let i = 0; i < near.size; i++) {
      const f = near.items[i];
      origins[i] = facings === null ? this.finder.catching(trial, f) : facings.catching(this.from, f, i);
    }
    tally.count(origins, this.weights, near.size);
    while (this.bestScore === NOTHING && tally.narrow()) {
      for (let word = tally.first; word < tally.end; word++) {
        if (tally.leaders[word] !== 0) this.weighLeaders(word, range, facings);
      }
    }
  }

  private weighLeaders(word: number, range: number, facings: Facings | null): void {
    const { near, weights, origins, scores, trial } = this;
    const { xs, ys } = this.board.terrain;
    const leaders = this.tally.leaders[word];
    const isWall = trial.shape === "wall" ? 1 : 0;
    const length = isWall * (trial.extent - 1);
    for (let i = 0; i < near.size; i++) {
      let bits = wordOf(origins[i], word) & leaders;
      if (bits === 0) continue;
      const { x, y, size } = near.items[i];
      const weight = weights[i];
      for (; bits !== 0; bits &= bits - 1) {
        const bit = lowestBit(bits);
        let score = weight;
        if (weight > 0 && facings === null) {
          const square = (word * 32 + bit) >> isWall;
          // Between centres, in half squares.
          const across = 2 * (xs[square] - x) + (~bit & 1) * length + 1 - size;
          const down = 2 * (ys[square] - y) + (bit & 1) * length + 1 - size;
          score -= Math.min(15, (Math.abs(across) + Math.abs(down)) >> 1);
        }
        scores[bit] += score;
      }
    }
    for (let bits = leaders; bits !== 0; bits &= bits - 1) {
      const bit = lowestBit(bits);
      const score = scores[bit];
      scores[bit] = 0;
      if (score < this.bestScore) continue;
      if (facings === null) this.tryOrigin(word * 32 + bit, score, length, range);
      else this.tryFacing(facings, word * 32 + bit, score);
    }
  }

  private tryOrigin(origin: number, score: number, length: number, range: number): void {
    const { trial, from } = this;
    const { terrain } = this.board;
    this.finder.move(trial, origin);
    const { x, y, dx, dy } = trial;
    const rank = this.board.rankOf(2 * x + dx * length, 2 * y + dy * length);
    if (!this.beats(score, rank) || !terrain.reaches(x, y, 1, from, range)) return;
    // Both ends of a wall must be in range.
    if (length > 0 && !terrain.reaches(x + dx * length, y + dy * length, 1, from, range)) return;
    this.keep(origin, score, rank);
  }

  private tryFacing(facings: Facings, facing: number, score: number): void {
    const rank = this.board.rankOf(facings.xs[facing], facings.ys[facing]);
    if (!this.beats(score, rank)) return;
    facings.turn(this.trial, facing);
    this.keep(facing, score, rank);
  }

  private facingsOf(area: Area): Facings {
    for (const facings of this.facings) if (facings.isFor(area)) return facings;
    this.facings.push(new Facings(this.board.terrain, this.shapes, area));
    return this.facingsOf(area);
  }
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & (~bits + 1));
