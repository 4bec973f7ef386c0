// Placing an area to catch the most enemies net of allies.
import type { Aim } from "../aim.js";
import { Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { List } from "../list.js";
import { isOnSide, suits } from "../targets.js";
import { Area, Shapes } from "./area.js";
import type { Board } from "./board.js";
import { holds, OriginFinder, type Origins } from "./origins.js";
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
  private readonly tally: Tally;
  private readonly from: Space = { x: 0, y: 0, size: 1 };

  constructor(private readonly board: Board) {
    this.shapes = new Shapes(board.terrain);
    this.finder = new OriginFinder(board.terrain, this.shapes);
    this.tally = new Tally(board.terrain.ground.length * 2);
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
    if (squares > 0) this.placeAtRange(squares);
    else if (area.shape === "burst" || area.shape === "spread") this.weigh(0);
    else this.turnAbout();
    for (let i = 0; i < this.near.size && this.bestScore > NOTHING; i++) {
      const f = this.near.items[i];
      if (squares > 0 ? !holds(this.origins[i], this.bestOrigin) : !this.shapes.touches(this.best, f.x, f.y, f.size))
        continue;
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

  /** Finds the origins with the best net, and weighs only those, unless none of them is in range. */
  private placeAtRange(range: number): void {
    const { near, weights, origins, tally } = this;
    let first = tally.leaders.length;
    let end = 0;
    let wanted = 0;
    for (let i = 0; i < near.size; i++) {
      const set = this.finder.catching(this.trial, near.items[i]);
      origins[i] = set;
      if (weights[i] < 0) continue;
      wanted++;
      first = Math.min(first, set.first);
      end = Math.max(end, set.first + set.words.length);
    }
    tally.reset(first, end, Math.max(wanted, near.size - wanted));
    for (let i = 0; i < near.size; i++) tally.add(origins[i], weights[i] >> 31);
    while (this.bestScore === NOTHING && tally.narrow()) {
      for (let word = first; word < end; word++) if (tally.leaders[word] !== 0) this.weighLeaders(word, range);
    }
  }

  private weighLeaders(word: number, range: number): void {
    const { near, weights, origins, scores, trial } = this;
    const { xs, ys } = this.board.terrain;
    const leaders = this.tally.leaders[word];
    const isWall = trial.shape === "wall" ? 1 : 0;
    const length = isWall * (trial.extent - 1);
    for (let i = 0; i < near.size; i++) {
      const { first, words } = origins[i];
      if (word < first || word >= first + words.length) continue;
      const { x, y, size } = near.items[i];
      const weight = weights[i];
      for (let bits = words[word - first] & leaders; bits !== 0; bits &= bits - 1) {
        const bit = lowestBit(bits);
        const square = (word * 32 + bit) >> isWall;
        // Between centres, in half squares.
        const across = 2 * (xs[square] - x) + (~bit & 1) * length + 1 - size;
        const down = 2 * (ys[square] - y) + (bit & 1) * length + 1 - size;
        scores[bit] += weight < 0 ? weight : weight - Math.min(15, (Math.abs(across) + Math.abs(down)) >> 1);
      }
    }
    for (let bits = leaders; bits !== 0; bits &= bits - 1) {
      const bit = lowestBit(bits);
      if (scores[bit] >= this.bestScore) this.tryOrigin(word * 32 + bit, scores[bit], length, range);
      scores[bit] = 0;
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
    this.keep(score, rank);
    this.bestOrigin = origin;
  }
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
