// All that the player knows of one encounter, and its reading of the moment.

import { mix } from "../dice/stream.js";
import type { Battle } from "../engine/battle.js";
import { poolsOf } from "../engine/budget.js";
import { Ends, On, Slot, Status, Unable } from "../engine/codes.js";
import type { Fighter } from "../engine/fighter.js";
import { Chances } from "../engine/forecast/chances.js";
import { Rehearsal } from "../engine/forecast/rehearsal.js";
import type { Group } from "../engine/group.js";
import { Option } from "../engine/options/option.js";
import type { Aim } from "../engine/sheets/aim.js";
import { Bytes } from "../engine/sheets/bytes.js";
import type { Sheet } from "../engine/sheets/sheet.js";
import type { Stage } from "../engine/stage.js";
import { reserve } from "../util/caches.js";
import { List } from "../util/list.js";
import { remember } from "../util/remember.js";
import { Appraisal } from "./appraisals.js";
import type { Outlook } from "./circumstances.js";
import type { Decision } from "./decision.js";
import { Look, Looks } from "./look.js";
import { type Choice, Menu, Purpose } from "./menu.js";
import { notesOf } from "./notes.js";
import { type Camp, Race, Racer } from "./race.js";
import { type FighterRating, Ratings, threatWith } from "./ratings.js";
import type { Manner } from "./styles.js";
import { MANNERS } from "./styles.js";

/** Enemies of about equal urgency are told apart by luck, the same all through a fight, so that no small change moves every attack. */
const WHIM = 0.15;
/** The threat of one with limited powers is less certain. */
const WIDE_WHIM = 0.5;
/** What is left of the threat of one who cannot act just now. */
const STOPPED = 0.7;

const allLooks = new WeakMap<Battle, Looks>();
const tables = new WeakMap<Stage, Table>();

export const tableOf = (b: Battle): Table => tables.get(b.stage) ?? remember(tables, b.stage, new Table(b));

/** How many outlooks each choice keeps. */
export const KEPT = 8;

/** A choice that a sheet leaves open. */
export interface OpenChoice {
  choice: Choice;
  aim: Aim;
  outlooks: (Outlook | null)[];
}

/** A sheet as the player sees it, and the choices that it leaves open. */
export class Seat {
  readonly rating: FighterRating;
  readonly look: Look;
  /** Shared by the sheets that differ in nothing that bears on attack or defence. */
  readonly now: Appraisal;
  /** The pools that its choices with an effect are paid from. */
  pools = 0;
  private open: OpenChoice[] | null = null;

  constructor(
    readonly table: Table,
    private readonly sheet: Sheet,
  ) {
    reserve(Bytes.Line);
    const { ratings, appraisals } = table;
    const { base, index } = sheet.group;
    this.rating = ratings.all[index];
    const { looks, group } = this.rating.look;
    const layers = sheet.layers.filter((layer) => !base.layers.includes(layer));
    this.look = new Look(
      looks,
      group,
      layers.map((layer) => looks.rehearsal.layerOf(layer)),
    );
    const look = this.look.narrow(looks.concerns.either);
    this.now = appraisals.get(look) ?? remember(appraisals, look, new Appraisal(ratings, this.rating, look));
  }

  get choices(): OpenChoice[] {
    this.open ??= this.findChoices();
    return this.open;
  }

  private findChoices() {
    const { sheet, table } = this;
    const open = table
      .menuOf(sheet.group)
      .choices.filter(
        ({ move, purpose }) =>
          (purpose < Purpose.Approach || table.ratings.hasMap) && sheet.group.basePower(move.index).isUsableWith(sheet),
      )
      .map((choice) => ({ choice, aim: sheet.power(choice.move.index).aim, outlooks: new Array(KEPT).fill(null) }))
      .filter(({ aim }) => !aim.isImpossible);
    reserve(Bytes.Line * open.length);
    const isArmed = open.some(({ choice }) => !choice.isLastResort && this.rating.attacks.includes(choice.move));
    this.pools = open.reduce(
      (pools, { choice }) => pools | (choice.purpose === Purpose.Effect ? poolsOf(choice.move.prices) : 0),
      0,
    );
    return open.filter(({ choice }) => !isArmed || !choice.isLastResort);
  }
}

export const seatOf = (b: Battle, sheet: Sheet): Seat => {
  const notes = notesOf(sheet);
  const { seat } = notes;
  if (seat !== null && seat.table.stage === b.stage) return seat;
  notes.seats[b.stage.index] ??= new Seat(tableOf(b), sheet);
  notes.seat = notes.seats[b.stage.index];
  return notes.seat;
};

export class Table {
  readonly stage: Stage;
  readonly ratings: Ratings;
  readonly race: Race;
  readonly chances: Chances;
  /** By id. */
  readonly racers: Racer[] = [];
  /** Allies who are down and could be brought back. */
  readonly fallen = new List<Racer>();
  /** The best option so far, and one to try the next with. */
  best: Option;
  spare: Option;
  /** Made at the first decision. */
  decision: Decision | null = null;
  readonly appraisals = new WeakMap<Look, Appraisal>();
  private readonly menus: Menu[] = [];
  /** By group. */
  private readonly manners: Manner[];

  constructor(private readonly b: Battle) {
    this.stage = b.stage;
    this.manners = b.groups.map(({ plan }) => MANNERS[plan.player?.style ?? "focused"]);
    this.ratings = new Ratings(
      allLooks.get(b) ?? remember(allLooks, b, new Looks(new Rehearsal(b.program))),
      b.stage.plan,
    );
    this.race = new Race(this.ratings, true);
    this.chances = new Chances(b);
    this.best = new Option(b.fighters[0]);
    this.spare = new Option(b.fighters[0]);
  }

  menuOf({ index }: Group): Menu {
    this.menus[index] ??= new Menu(this.ratings, this.ratings.all[index], this.manners[index]);
    return this.menus[index];
  }

  /** Reads the race as one creature sees it now. A plain attack needs only the enemy's side of it. */
  read(me: Fighter, isWhole: boolean): Race {
    const { b, race } = this;
    const { enemies } = race;
    const { items, size } = b.enemiesOf(me);
    const manner = this.manners[me.group.index];
    if (race.manner !== manner) race.manner = manner;
    enemies.clear();
    for (let i = 0; i < size; i++) {
      const f = items[i];
      if (f.status === Status.Standing && f.side !== me.side) enemies.add(this.racerOf(f, enemies));
    }
    enemies.settle();
    if (manner.spreads) this.spread(me);
    race.isWhole = false;
    if (isWhole) this.readOwn(me);
    return race;
  }

  readOwn(me: Fighter): void {
    const { race, fallen } = this;
    const { own } = race;
    const { items, size } = me.side.members;
    own.clear();
    fallen.size = 0;
    for (let i = 0; i < size; i++) {
      const f = items[i];
      if (f.status >= Status.Dead) continue;
      const racer = this.racerOf(f, own);
      if (racer.hp <= 0) fallen.add(racer);
      else own.add(racer);
    }
    own.settle();
    race.me = this.racers[me.id];
    race.isWhole = true;
  }

  private racerOf(f: Fighter, camp: Camp): Racer {
    const racer = f.id < this.racers.length ? this.racers[f.id] : this.addRacers(f, camp);
    if (racer.sheet !== f.sheet) this.reseat(racer, f);
    if (racer.camp !== camp) racer.camp = camp;
    const { rating } = racer.now;
    const isUp = f.status === Status.Standing || (f.id === this.b.active && f.status === Status.Disabled);
    const hp = isUp ? Math.max(1, f.hp - f.subdual + f.tempHp) : Math.min(0, f.hp);
    const isStopped = (f.sheet.unable & Unable.Act) !== 0 && isUp;
    let threat = rating.bursts.length === 0 ? rating.threat : threatWith(rating, f.left);
    if (camp === this.race.enemies)
      threat *= 1 + (rating.bursts.length === 0 ? WHIM : WIDE_WHIM) * (this.b.dice.whim(f.keyLow) - 0.5);
    racer.hp = hp;
    racer.toughness = rating.toughness(hp);
    racer.threat = isStopped ? threat * STOPPED : threat;
    racer.isAsleep = isStopped && wakesWhenHurt(f);
    racer.maxHp = f.maxHp + f.tempHp;
    racer.tempHp = f.tempHp;
    return racer;
  }

  private addRacers(f: Fighter, camp: Camp): Racer {
    const { b, racers } = this;
    while (racers.length <= f.id) racers.push(new Racer(b.fighters[racers.length], seatOf(b, f.sheet).now, camp));
    return racers[f.id];
  }

  private reseat(racer: Racer, { sheet }: Fighter): void {
    racer.sheet = sheet;
    const { now, look } = seatOf(this.b, sheet);
    racer.now = now;
    racer.look = look;
  }

  /** Makes each enemy as good a target as chance has it. */
  private spread(me: Fighter): void {
    const { b } = this;
    const { racers, threat } = this.race.enemies;
    for (let i = 0; i < racers.size; i++) {
      const racer = racers.items[i];
      const luck = b.dice.whim(racer.f.keyLow ^ mix(me.keyLow + 64 * me.turns + b.steps));
      racer.weight = threat * racer.now.rating.vulnerability * (0.25 + luck);
      racer.stake = racer.weight * racer.toughness;
    }
  }
}

const wakesWhenHurt = ({ effects }: Fighter): boolean => {
  for (let i = 0; i < effects.size; i++) {
    const { ends, lasting } = effects.items[i];
    if (
      (ends & Ends.Trigger) !== 0 &&
      ((lasting.triggers[Slot.After] | lasting.triggers[Slot.Before]) & On.TakeDamage) !== 0
    )
      return true;
  }
  return false;
};
