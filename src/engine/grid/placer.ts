// Placing an area to catch the most enemies net of allies.
import type { Aim } from "../aim.js";
import { Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { List } from "../list.js";
import { isOnSide, suits } from "../targets.js";
import { Area, Shapes } from "./area.js";
import type { Board } from "./board.js";
import type { Space } from "./terrain.js";

/** Among equal nets the placement with fewer allies wins, and then the one nearest its targets. */
const WANTED = 2 ** 20;
const UNWANTED = -(2 ** 20 + 2 ** 14);
const MOST_KEPT = 20_000;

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
  private readonly trial = new Area();
  private readonly near = new List<Fighter>();
  private readonly weights: number[] = [];
  private readonly scores: Int32Array;
  private readonly origins = new Map<number, Int32Array>();
  private readonly from: Space = { x: 0, y: 0, size: 1 };

  constructor(private readonly board: Board) {
    this.shapes = new Shapes(board.terrain);
    this.scores = new Int32Array(board.terrain.ground.length * 2);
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
    this.bestScore = -Infinity;
    this.wanted = this.unwanted = 0;
    if (!this.gather(user, aim, squares > 0, squares + (area.shape === "blast" ? 2 : 1) * area.size)) return;
    // The user may be weighing a square that it has yet to walk to.
    const { x, y } = user;
    user.x = from.x;
    user.y = from.y;
    if (squares > 0) this.placeAtRange(squares);
    else if (area.shape === "burst" || area.shape === "spread") this.weigh(0);
    else this.turnAbout();
    for (let i = 0; i < this.near.size && this.bestScore > -Infinity; i++) {
      const f = this.near.items[i];
      if (!this.shapes.touches(this.best, f.x, f.y, f.size)) continue;
      if (this.weights[i] > 0) this.wanted++;
      else this.unwanted++;
    }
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

  /** Tries each way of laying a blast against its user, or each square on the rim to aim a cone or line at. */
  private turnAbout(): void {
    const { trial } = this;
    const { extent, size } = trial;
    const last = trial.shape === "blast" ? size : size + extent - 1;
    for (let y = -extent; y <= last; y++) {
      for (let x = -extent; x <= last; x += x === -extent && y > -extent && y < last ? last + extent : 1) {
        trial.dx = trial.shape === "blast" ? x : 2 * x + 1 - size;
        trial.dy = trial.shape === "blast" ? y : 2 * y + 1 - size;
        this.weigh(this.board.rankOf(x, y));
      }
    }
  }

  private weigh(rank: number): void {
    let score = 0;
    let isWorthIt = false;
    for (let i = 0; i < this.near.size; i++) {
      const f = this.near.items[i];
      if (!this.shapes.touches(this.trial, f.x, f.y, f.size)) continue;
      score += this.weights[i];
      isWorthIt ||= this.weights[i] > 0;
    }
    if (isWorthIt && this.beats(score, rank)) this.keep(score, rank);
  }

  private beats(score: number, rank: number): boolean {
    return score > this.bestScore || (score === this.bestScore && rank < this.bestRank);
  }

  private keep(score: number, rank: number): void {
    this.bestScore = score;
    this.bestRank = rank;
    this.best.copy(this.trial);
  }

  /** Each creature adds its weight to every origin that would catch it. */
  private placeAtRange(range: number): void {
    const { near, scores, weights } = this;
    let first = scores.length;
    let last = 0;
    for (let i = 0; i < near.size; i++) {
      const origins = this.originsOf(near.items[i]);
      if (origins.length === 0) continue;
      const weight = weights[i];
      const pull = weight > 0 ? 15 : 0;
      for (let o = 0; o < origins.length; o++) {
        const origin = origins[o];
        scores[origin >> 4] += weight - (origin & pull);
      }
      first = Math.min(first, origins[0] >> 4);
      last = Math.max(last, origins[origins.length - 1] >> 4);
    }
    const step = this.trial.shape === "wall" ? 1 : 2;
    let least = -(2 ** 31) + 1;
    for (let origin = first; origin <= last; origin += step) {
      const score = scores[origin];
      if (score >= least && score !== 0 && this.tryOrigin(origin, range)) least = score;
      scores[origin] = 0;
    }
  }

  private tryOrigin(origin: number, range: number): boolean {
    const { trial, from } = this;
    const { terrain } = this.board;
    this.moveTrial(origin);
    const length = trial.shape === "wall" ? trial.extent - 1 : 0;
    const rank = this.board.rankOf(2 * trial.x + trial.dx * length, 2 * trial.y + trial.dy * length);
    if (!this.beats(this.scores[origin], rank) || (this.scores[origin] < 0 && !this.catchesWanted())) return false;
    // Both ends of a wall must be in range.
    for (let end = 0; end <= length; end += Math.max(1, length)) {
      if (!terrain.reaches(trial.x + trial.dx * end, trial.y + trial.dy * end, 1, from, range)) return false;
    }
    this.keep(this.scores[origin], rank);
    return true;
  }

  private catchesWanted(): boolean {
    for (let i = 0; i < this.near.size; i++) {
      const f = this.near.items[i];
      if (this.weights[i] > 0 && this.shapes.touches(this.trial, f.x, f.y, f.size)) return true;
    }
    return false;
  }

  /** An origin is twice its square, plus 1 for a wall that runs down rather than across. */
  private moveTrial(origin: number): void {
    const { trial } = this;
    trial.x = this.board.terrain.xs[origin >> 1];
    trial.y = this.board.terrain.ys[origin >> 1];
    trial.size = 1;
    trial.dx = trial.shape === "wall" ? 1 - (origin & 1) : 0;
    trial.dy = trial.shape === "wall" ? origin & 1 : 0;
  }

  /** The origins from which the trial's shape catches a creature: each times 16, plus how far off centre that is. */
  private originsOf(f: Fighter): Int32Array {
    const { trial } = this;
    const { terrain } = this.board;
    const kind = trial.shape === "wall" ? 2 : trial.shape === "spread" ? 1 : 0;
    const key =
      ((f.y * terrain.width + f.x) << 14) | (Math.min(trial.extent, 255) << 6) | (kind << 4) | (f.size & 15) | 0;
    const known = this.origins.get(key);
    if (known !== undefined) return known;
    const origins: number[] = [];
    const length = kind === 2 ? trial.extent - 1 : 0;
    for (let y = Math.max(1, f.y - trial.extent); y < Math.min(terrain.height, f.y + f.size + trial.extent); y++) {
      for (let x = Math.max(1, f.x - trial.extent); x < Math.min(terrain.width, f.x + f.size + trial.extent); x++) {
        for (let down = 0; down <= kind >> 1 && terrain.room[y * terrain.width + x] > 0; down++) {
          const origin = (y * terrain.width + x) * 2 + down;
          this.moveTrial(origin);
          const end = { x: x + trial.dx * length, y: y + trial.dy * length, size: 1 };
          if (end.x >= terrain.width || end.y >= terrain.height || terrain.hasWalls(x, y, 1, end)) continue;
          const off = Math.abs(x + end.x + 1 - 2 * f.x - f.size) + Math.abs(y + end.y + 1 - 2 * f.y - f.size);
          if (this.shapes.touches(trial, f.x, f.y, f.size)) origins.push(origin * 16 + Math.min(15, off >> 1));
        }
      }
    }
    if (this.origins.size * trial.extent >= MOST_KEPT) this.origins.clear();
    this.origins.set(key, Int32Array.from(origins));
    return this.originsOf(f);
  }
}
