// What one power is worth on each creature that it could be aimed at.

import type { Battle } from "../engine/battle.js";
import type { Board } from "../engine/board/board.js";
import { Status } from "../engine/codes.js";
import type { Fighter } from "../engine/fighter.js";
import type { Forecast } from "../engine/forecast/forecast.js";
import { isOnSide, nearestEnemy } from "../engine/formulas/creatures.js";
import type { Side } from "../engine/group.js";
import { radiusOf } from "../engine/options/approach.js";
import type { Option } from "../engine/options/option.js";
import { passes, suits } from "../engine/options/targets.js";
import type { Aim } from "../engine/sheets/aim.js";
import { Occasion, Outlook } from "./circumstances.js";
import type { Racer } from "./race.js";
import { KEPT, type OpenChoice, type Seat, type Table } from "./table.js";
import { spillOf, worthOf, worthOfSummons, worthToOthers } from "./worth.js";

/** How near an enemy has to be to count as about to fight, in squares. */
const NEAR = 4;
/** A power that does more than damage is weighed on this many that are alike. On a map some may be out of reach. */
const ALIKE = 2;
const ALIKE_ON_MAP = 4;
/** A heal of which less than this share would be used is for nobody. */
const USED = 0.2;

/** A kept outlook gives way to one in this many others, which spares allocation where two take turns. */
const REPLACED = 16;

/** A power on one creature. */
export class Prospect {
  worth = 0.5;
  /** One that is not kept for later. */
  own = new Outlook();
  outlook = this.own;

  constructor(public racer: Racer) {}
}

export class Prospects {
  readonly items: Prospect[] = [];
  size = 0;
  private misses = 0;
  private readonly moment: Occasion;

  constructor(
    private readonly b: Battle,
    private readonly table: Table,
    /** Of whoever is choosing. */
    public seat: Seat,
  ) {
    this.moment = new Occasion(b, table.chances);
  }

  /** Weighs it on all who may be within its reach. */
  list(f: Fighter, open: OpenChoice, price: number): void {
    const { aim } = open;
    const { healing, isPlainDamage } = open.choice;
    const { b, table } = this;
    const { board } = b;
    const { race, fallen } = table;
    const { racers } = aim.enemies ? race.enemies : race.own;
    const farthest = board === null ? 0 : aim.reach + radiusOf(b, board, f, aim, price) + 1;
    const all = racers.size + (aim.heals && !aim.enemies ? fallen.size : 0);
    const isTested = (aim.filter !== null || aim.bars !== 0) && aim.power.grantedBy < 0 && !aim.rollsDice;
    this.size = 0;
    for (let i = 0; i < all; i++) {
      const racer = i < racers.size ? racers.items[i] : fallen.items[i - racers.size];
      const other = racer.f;
      if (!aim.enemies && (!suits(f, aim, other) || (healing > 0 && aim.isSingle && !isPatient(other, healing))))
        continue;
      if (board !== null && !board.terrain.isNear(f.x, f.y, f.size, other, farthest)) continue;
      if (
        aim.isSingle &&
        ((isTested && !passes(b, f, aim, other)) || (aim.enemies && this.isCovered(racer, isPlainDamage)))
      )
        continue;
      const prospect = this.add(racer);
      if (other === f) this.foresee(f, aim, prospect, -1);
      else this.recall(f, open, prospect);
      this.value(f, aim, prospect, aim.isSingle);
    }
  }

  /** Weighs it on one creature alone, from where its user stands. */
  only(f: Fighter, aim: Aim, racer: Racer): Prospect {
    this.size = 0;
    const prospect = this.add(racer);
    this.foresee(f, aim, prospect, f.square);
    this.value(f, aim, prospect, true);
    return prospect;
  }

  /** Weighs one again, now that its user's square is known. */
  from(f: Fighter, aim: Aim, prospect: Prospect, square: number): void {
    this.foresee(f, aim, prospect, square);
    this.value(f, aim, prospect, aim.isSingle);
  }

  /** The area that has just been placed, by whom it catches. */
  worthOfArea(board: Board, f: Fighter, aim: Aim, { bystanders }: Option): number {
    const { b, table, items, size } = this;
    let worth = 0;
    for (let i = 0; i < size; i++) {
      const other = items[i].racer.f;
      if (other === f || board.placer.catches(other)) worth += items[i].worth;
    }
    const affects = aim.power.base.facts.zoneAffects ?? aim.selector;
    for (let i = 0; bystanders > 0 && i < b.order.size; i++) {
      const other = b.order.items[i];
      const isSpared =
        other.status >= Status.Dead ||
        (other.side !== f.side && other.status !== Status.Standing) ||
        (other === f && aim.power.plan.range.squares === 0);
      if (isSpared || suits(f, aim, other) || !isOnSide(f, affects, other) || !board.placer.catches(other)) continue;
      if (table.race.isWhole === false) table.readOwn(f);
      const prospect = this.add(table.racers[other.id]);
      this.from(f, aim, prospect, -1);
      worth += table.race.manner.bystander * Math.min(0, prospect.worth);
    }
    return worth;
  }

  /** What a forecast does for its user. */
  ownPart(forecast: Forecast): number {
    if (forecast.touchesUser === false) return 0;
    const { race } = this.table;
    const { user, summons } = forecast;
    return (
      (user.damage > 0 || user.isMixed ? worthOf(race, user, race.me) : 0) +
      (summons.length > 0 ? worthOfSummons(race, forecast) : 0)
    );
  }

  /** Whether enough like it are listed already. Those come earlier in the race, so they are the better targets. */
  private isCovered({ f, hp }: Racer, isPlainDamage: boolean): boolean {
    const { items, size } = this;
    const hasMap = this.b.board !== null;
    if ((isPlainDamage && hasMap) || this.table.race.manner.spreads) return false;
    let room = isPlainDamage ? 1 : hasMap ? ALIKE_ON_MAP : ALIKE;
    for (let i = 0; i < size; i++)
      if (
        items[i].racer.f.group === f.group &&
        items[i].racer.f.sheet.equals(f.sheet) &&
        (!isPlainDamage || items[i].racer.hp <= hp)
      )
        room--;
    return room <= 0;
  }

  private add(racer: Racer): Prospect {
    if (this.size === this.items.length) this.items.push(new Prospect(racer));
    const prospect = this.items[this.size++];
    if (prospect.racer !== racer) prospect.racer = racer;
    return prospect;
  }

  /** Most outlooks are the same as the last time that the two sheets met. */
  private recall(f: Fighter, { aim, outlooks }: OpenChoice, prospect: Prospect): void {
    const { f: target, hp } = prospect.racer;
    const slot = (target.sheet.serial + f.attacks) & (KEPT - 1);
    const kept = outlooks[slot];
    if (
      kept !== null &&
      kept.target === target.sheet.serial &&
      hp > 0 &&
      kept.key === this.moment.keyOf(f, target, kept.asked)
    ) {
      if (prospect.outlook !== kept) prospect.outlook = kept;
      return;
    }
    const { own } = prospect;
    this.foresee(f, aim, prospect, -1);
    // Another prospect of this list may hold the one that is kept, so that is replaced and never changed.
    if (!own.isSteady || (kept !== null && ++this.misses % REPLACED !== 0)) return;
    own.target = target.sheet.serial;
    own.key = this.moment.keyOf(f, target, own.asked);
    outlooks[slot] = own;
    prospect.own = new Outlook();
  }

  private foresee(f: Fighter, aim: Aim, prospect: Prospect, square: number): void {
    const outlook = prospect.own;
    const isOnSelf = prospect.racer.f === f;
    const other = isOnSelf ? this.table.race.enemies.racers.items[0] : prospect.racer;
    const look = other.hp <= 0 ? other.now.rating.look : other.look;
    this.moment.fit(outlook, this.seat.look.forecasts(aim.power.index, look, isOnSelf), f, aim.power, other.f, square);
    if (prospect.outlook !== outlook) prospect.outlook = outlook;
  }

  private value(f: Fighter, aim: Aim, prospect: Prospect, isAlone: boolean): void {
    const { table } = this;
    const { race } = table;
    const { racer } = prospect;
    const { forecast, scale } = prospect.outlook;
    if (
      race.isWhole === false &&
      (forecast.other.isMixed || forecast.touchesUser || forecast.touchesOthers || racer.isAsleep)
    )
      table.readOwn(f);
    if (racer.f === f) {
      const enemy = race.enemies.racers.items[0];
      const around = aim.only === null || !this.isNear(f, enemy.f) ? 0 : worthOf(race, forecast.other, enemy);
      prospect.worth = this.ownPart(forecast) + around;
    } else if (!isAlone) prospect.worth = scale * worthOf(race, forecast.other, racer);
    else {
      const spill =
        (forecast.attacks > 1 ? spillOf(race, forecast, racer) : 0) +
        (forecast.touchesOthers ? worthToOthers(race, forecast, racer) : 0);
      prospect.worth = scale * (worthOf(race, forecast.other, racer, true) + spill) + this.ownPart(forecast);
    }
  }

  /** On a map, what a creature does around itself is counted on only with an enemy close by. */
  private isNear(f: Fighter, enemy: Fighter): boolean {
    const { b } = this;
    const { board } = b;
    return board === null || board.terrain.distance(f, nearestEnemy(b, board, f, b.picked.size) ?? enemy) <= NEAR;
  }
}

/** Whether a heal of this size would mostly not be wasted on it. */
export const isPatient = ({ hp, subdual, maxHp, status }: Fighter, healing: number): boolean =>
  status < Status.Dead && maxHp - hp + subdual >= Math.min(maxHp / 2, USED * healing);

export const hasPatient = ({ members }: Side, healing: number): boolean => {
  for (let i = 0; i < members.size; i++) if (isPatient(members.items[i], healing)) return true;
  return false;
};
