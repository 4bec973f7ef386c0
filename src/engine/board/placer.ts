// Placing an area to catch the most enemies net of allies.

import { Area, type Shapes } from "../../space/area.js";
import { type BitSets, PAGE } from "../../space/bit-sets.js";
import { Census } from "../../space/census.js";
import type { Facings } from "../../space/facings.js";
import type { OriginFinder } from "../../space/origins.js";
import type { Space } from "../../space/terrain.js";
import { lowestBit } from "../../util/bits.js";
import { List } from "../../util/list.js";
import { Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { isOnSide } from "../formulas/creatures.js";
import { suits } from "../options/targets.js";
import type { Aim } from "../sheets/aim.js";
import type { Board } from "./board.js";

/** Places areas. Ties go to the placement with fewer allies, and then to the one nearest its targets. */
export class Placer {
  readonly shapes: Shapes;
  /** The best placement found, how many targets it catches, and how many bystanders. */
  private readonly best = new Area();
  wanted = 0;
  unwanted = 0;
  /** The last search. A line of tactics weighs an area, and its power then places the same one. */
  private readonly last = { aim: null as Aim | null, user: -1, square: -1, changes: -1 };
  /** Those whom some placement could catch. */
  private readonly targets = new List<Fighter>();
  private readonly others = new List<Fighter>();
  /** For each target and then each other: the set of origins or facings that catch it. */
  private readonly catchers: number[] = [];
  /** For each target that one word of ties catches: the ties that do, and its middle. */
  private readonly caught = new Int32Array(3 * 1024);
  /** The origins or facings that tie for best: a word, then its bits. */
  private readonly ties: number[] = [];
  private tied = 0;
  /** The finder whose origins still tie. Most lines that weigh an area ask only how many it catches. */
  private unsettled: OriginFinder | null = null;
  /** By creature: `searches` as it was when the creature was last weighed, plus 1 where it was caught. */
  private readonly verdicts = new Float64Array(2 ** 15);
  private searches = 0;
  private readonly census = new Census();
  private readonly from: Space = { x: 0, y: 0, size: 1 };

  constructor(private readonly board: Board) {
    this.shapes = board.site.shapes;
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

  /** The best placement. */
  get area(): Area {
    if (this.unsettled !== null) this.chooseOrigin(this.unsettled);
    return this.best;
  }

  /** Whether the best placement catches a creature. The search has the answer for most of them. */
  catches(f: Fighter): boolean {
    const { area } = this;
    const verdict = this.verdicts[f.id] - this.searches;
    return verdict >= 0 ? verdict > 0 : this.shapes.touches(area, f.x, f.y, f.size);
  }

  private search(user: Fighter, aim: Aim, square: number): void {
    const { area, squares } = aim.power.plan.range;
    const { terrain } = this.board;
    const { best, from } = this;
    if (area === null) return;
    const { shape } = area;
    from.x = terrain.xOf(square);
    from.y = terrain.yOf(square);
    from.size = user.size;
    best.shape = shape;
    best.extent = area.size;
    best.width = area.width ?? 1;
    best.dx = best.dy = 0;
    best.centre(from);
    this.wanted = this.unwanted = 0;
    this.unsettled = null;
    this.searches += 2;
    this.gather(user, aim, squares > 0, squares + (shape === "blast" ? 2 : 1) * area.size + 1);
    if (this.targets.size === 0) return;
    // The user may be weighing a square that it has yet to walk to.
    const { x, y } = user;
    user.x = from.x;
    user.y = from.y;
    if (squares > 0) this.weighOrigins(this.board.site.finderOf(best, squares));
    else if (shape !== "burst" && shape !== "spread") this.chooseFacing(this.board.site.facingsOf(best));
    else {
      this.wanted = this.countCaught(this.targets);
      if (this.wanted > 0) this.unwanted = this.countCaught(this.others);
    }
    user.x = x;
    user.y = y;
  }

  /** Lists the targets and bystanders that the area could catch. A close area never includes its user. */
  private gather(user: Fighter, aim: Aim, isAtRange: boolean, reach: number): void {
    const { battle, terrain } = this.board;
    const { targets, others, from } = this;
    const { items, size } = battle.order;
    const isBoundless = reach >= terrain.span(terrain.width, terrain.height);
    targets.size = others.size = 0;
    for (let i = 0; i < size; i++) {
      const f = items[i];
      if (f.status >= Status.Dead) continue;
      if (f === user ? !isAtRange : !isBoundless && terrain.distance(from, f) > reach) continue;
      if (suits(user, aim, f)) targets.add(f);
      else if (
        (f.side === user.side) === aim.enemies &&
        isOnSide(user, aim.power.plan.facts.zoneAffects ?? aim.power.plan.target, f)
      )
        others.add(f);
    }
  }

  private countCaught({ items, size }: List<Fighter>): number {
    let count = 0;
    for (let i = 0; i < size; i++) count += +this.shapes.touches(this.best, items[i].x, items[i].y, items[i].size);
    return count;
  }

  private weighOrigins(finder: OriginFinder): void {
    const { targets, others, catchers } = this;

    for (let i = 0; i < targets.size; i++) catchers[i] = finder.catching(targets.items[i]);
    for (let i = 0; i < others.size; i++) catchers[targets.size + i] = finder.catching(others.items[i]);
    this.findTies(finder.sets, finder);
    if (this.tied > 0) this.unsettled = finder;
  }

  private chooseOrigin(finder: OriginFinder): void {
    const { targets, others, ties, best, catchers } = this;
    const { sets } = finder;
    this.unsettled = null;
    const isAlone = this.tied === 2 && (ties[1] & (ties[1] - 1)) === 0;
    const origin = isAlone ? ties[0] * 32 + lowestBit(ties[1]) : this.mostCentral(finder);
    finder.move(best, origin);
    for (let i = 0; i < targets.size + others.size; i++) {
      const f = i < targets.size ? targets.items[i] : others.items[i - targets.size];
      this.verdicts[f.id] = this.searches + ((sets.wordOf(catchers[i], origin >> 5) >> origin) & 1);
    }
  }

  private mostCentral({ sets, size: originSize }: OriginFinder): number {
    const { ties, best, board, caught, catchers } = this;
    const { items, size } = this.targets;
    const { terrain } = board;
    const isWall = best.shape === "wall" ? 1 : 0;
    const length = isWall * (best.extent - 1);
    let chosen = -1;
    let least = Infinity;
    for (let tie = 0; tie < this.tied; tie += 2) {
      const word = ties[tie];
      let count = 0;
      for (let i = 0; i < size; i++) {
        const f = items[i];
        caught[count] = sets.wordOf(catchers[i], word) & ties[tie + 1];
        caught[count + 1] = 2 * f.x + f.size - 1;
        caught[count + 2] = 2 * f.y + f.size - 1;
        count += 3 * ((caught[count] | (~caught[count] + 1)) >>> 31);
      }
      for (let bits = ties[tie + 1]; bits !== 0; bits &= bits - 1) {
        const origin = word * 32 + lowestBit(bits);
        // Between middles, in half squares.
        const x = 2 * terrain.xOf(origin >> isWall) + originSize - 1 + (~origin & 1) * length;
        const y = 2 * terrain.yOf(origin >> isWall) + originSize - 1 + (origin & 1) * length;
        let distance = 0;
        for (let i = 0; i < count; i += 3) {
          distance += ((caught[i] >> origin) & 1) * ((Math.abs(x - caught[i + 1]) + Math.abs(y - caught[i + 2])) >> 1);
        }
        // Two walls may cross at their middles.
        const order =
          distance * 2 ** 23 +
          2 * board.orientation.rankOf(x, y) +
          isWall * (board.orientation.rankOf(origin & 1, ~origin & 1) & 1);
        if (order >= least) continue;
        least = order;
        chosen = origin;
      }
    }
    return chosen;
  }

  private chooseFacing(facings: Facings): void {
    const { targets, others, ties, from } = this;
    for (let i = 0; i < targets.size + others.size; i++) {
      const f = i < targets.size ? targets.items[i] : others.items[i - targets.size];
      this.catchers[i] = facings.catching(from, f, i);
    }
    this.findTies(facings.sets, null);
    let least = Infinity;
    for (let tie = 0; tie < this.tied; tie += 2) {
      for (let bits = ties[tie + 1]; bits !== 0; bits &= bits - 1) {
        const facing = ties[tie] * 32 + lowestBit(bits);
        const rank = this.board.orientation.rankOf(facings.xs[facing], facings.ys[facing]);
        if (rank >= least) continue;
        least = rank;
        facings.turn(this.best, facing);
      }
    }
  }

  /** Finds the best net, then the fewest others caught. Only an origin that would lead is tried for range. */
  private findTies(sets: BitSets, finder: OriginFinder | null): void {
    const { catchers, census, ties } = this;
    const targets = this.targets.size;
    const others = this.others.size;
    const range = finder === null ? null : finder.rangeFrom(this.from);
    let first = sets.firstOf(catchers[0]);
    let end = 0;
    for (let i = 0; i < targets; i++) {
      first = Math.min(first, sets.firstOf(catchers[i]));
      end = Math.max(end, sets.endOf(catchers[i]));
    }
    let highest = 0;
    this.tied = 0;
    for (let word = first; word < end; word++) {
      if ((word & (PAGE - 1)) === 0) census.turnTo(word, sets, catchers, targets, others);
      const count = census.highest(word, 0, range === null ? -1 : ~range[2 * word + 1]);
      if (count < highest || census.leaders === 0) continue;
      if (finder !== null && range !== null && (census.leaders & ~range[2 * word]) !== 0) {
        finder.testRange(this.from, range, word, census.leaders);
        word--;
        continue;
      }
      if (count > highest) this.tied = 0;
      highest = count;
      ties[this.tied++] = word;
      ties[this.tied++] = census.leaders;
    }
    let mostSpared = 0;
    const { tied } = this;
    this.tied = 0;
    for (let tie = 0; tie < tied; tie += 2) {
      const word = ties[tie];
      if (end - first > PAGE) census.turnTo(word & -PAGE, sets, catchers, targets, others);
      const spared = census.highest(word, targets, ties[tie + 1]);
      if (spared < mostSpared) continue;
      if (spared > mostSpared) this.tied = 0;
      mostSpared = spared;
      ties[this.tied++] = word;
      ties[this.tied++] = census.leaders;
    }
    if (this.tied === 0) return;
    this.wanted = highest - mostSpared;
    this.unwanted = others - mostSpared;
  }
}
