// Saves the engine's own combat just before one use of a power, and plays from there to each stop in that use.

import { hasDice } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import { remember } from "../../util/remember.js";
import type { Battle } from "../battle.js";
import { Degree, NEVER, Roll, Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { isOnSide } from "../formulas/creatures.js";
import { baseOf } from "../formulas/modifiers.js";
import { LimitError } from "../limit.js";
import { link } from "../link.js";
import { findOption } from "../options/find.js";
import type { Option, Policy } from "../options/option.js";
import type { PowerPlan, Program, Selector } from "../program.js";
import { Contents } from "../program.js";
import { SilentRecorder } from "../replay/silent.js";
import { runRule } from "../rules/steps.js";
import type { Power } from "../sheets/power.js";
import type { Effect } from "../state/effect.js";
import type { GameEvent } from "../state/event.js";
import { Saved } from "../state/save.js";
import { playCombat, resumeCombat } from "../turns/combat.js";
import { ChosenDice } from "./chosen-dice.js";
import { laterOfEffect, laterOfPower } from "./later.js";
import { SituationKeys, traceableUses } from "./situation-key.js";

/** The places of the user's group, its power and the target's group. */
export interface Cast {
  user: number;
  power: number;
  target: number;
}

/** A point in a use that plays can share: just after a roll's verdict, or just after its outcome. */
export interface Stop {
  key: string;
  choices: number[];
  /** How many stops lie on the way to it, itself included. */
  number: number;
}

/** A roll's verdict. `degree` is from the roller's view. */
export type RollResult = [power: number, number: number, degree: Degree];

/** An opposed check that ties more often than this is left over. */
const MOST_TIES = 10;

/** A power under way. */
interface Frame {
  user: Fighter;
  power: Power;
  /** Whether the frames say exactly where the engine is. */
  isKnown: boolean;
  swings: number;
  /** Whether its roll has been weighed and not yet judged, and how often that has tied. */
  isRolling: boolean;
  ties: number;
  degree: number;
  /** The powers that this swing's steps have used. */
  used: string;
}

export class OddsTrial extends SilentRecorder {
  readonly chosen = new ChosenDice();
  /** Of the last play, since the stop that it began at. `next` is null where the use ended. */
  damage = 0;
  rolls: RollResult[] = [];
  next: Stop | null = null;
  /** Over all plays. */
  readonly seen = {
    isUsed: false,
    kills: false,
    rollsBefore: false,
    tests: null as { stat: number; value: number } | null,
    conditions: new Set<string>(),
    triggered: new Set<string>(),
    later: new Set<string>(),
  };

  private readonly battle: Battle;
  private readonly keys: SituationKeys;
  private readonly target: Fighter;
  private readonly frames: Frame[] = [];

  private readonly facts = new Map<PowerPlan, { uses: Set<number>; randoms: Selector[] }>();
  private readonly effectsSeen = new Set<object | null>();
  private readonly rollsMade: number[];
  private saved: Saved | null = null;
  private isOver = false;
  private stops = 0;
  private from = 0;
  private takenBefore = 0;

  constructor(
    private readonly program: Program,
    private readonly cast: Cast,
  ) {
    super();
    const groups = program.groups.map((group, i) => (i === cast.target ? { ...group, start: null } : group));
    const policy: Policy = {
      choose: (b, f) => this.choose(b, f),
      accepts: () => true,
      tend: () => null,
      standOff: () => 1,
    };
    this.battle = link({ ...program, groups }, policy, this);
    this.battle.dice.hook = this.chosen;
    this.keys = new SituationKeys(this.battle);
    this.target = this.battle.groups[cast.target].copies[0];
    this.rollsMade = program.groups[cast.user].powers.map(() => 0);
    playCombat(this.battle, [0, 0], 0);
  }

  /** Everyone passes but the user, at whose first choice the combat is saved and cut short. */
  private choose(b: Battle, f: Fighter): Option | null {
    if (f.group !== b.groups[this.cast.user]) return null;
    if (this.saved === null) {
      this.saved = new Saved(b);
      this.chosen.mark();
      b.over = 1;
      return null;
    }
    const { usable, aim } = f.sheet.power(this.cast.power);
    return usable && findOption(b, f, aim, null, null, b.option) ? b.option : null;
  }

  /** Plays with the dice as they are set, and counts what happens after stop number `from`. */
  play(from: number): void {
    this.from = from;
    this.stops = this.damage = this.frames.length = 0;
    this.rolls = [];
    this.next = null;
    this.isOver = false;
    this.rollsMade.fill(0);
    this.chosen.rewind();
    if (this.saved === null) return;
    this.saved.restore();
    resumeCombat(this.battle);
  }

  override round(): void {
    this.chosen.hasSettled = false;
    for (const f of this.battle.roster) f.massive = NEVER;
  }

  /** The target gets its starting conditions only now, or it would shake them off in the turn that it lets pass. */
  override turn(f: Fighter): void {
    const { battle: b, cast } = this;
    if (f === b.groups[cast.user].copies[0]) runRule(b, this.target, this.program.groups[cast.target].start);
  }

  override use(user: Fighter, power: Power): void {
    if (this.isOver) return;
    const { battle: b, frames, cast } = this;
    const outer = frames.at(-1);
    const isStep = outer !== undefined && outer.user === user && b.triggerDepth === 0;
    if (outer === undefined) {
      if (b.triggerDepth > 0 || user.group !== b.groups[cast.user] || power.index !== cast.power) return;
      this.begin(user);
    } else if (b.triggerDepth > 0 && power.plan.triggers.length > 0 && power.plan.reported) {
      this.seen.triggered.add(`${user.group.plan.name}'s ${power.plan.name}`);
    }
    this.refuseRandomPicks(user, power);
    if (isStep) outer.used += `${power.index} `;
    const isKnown = !outer || (isStep && outer.isKnown && this.factsOf(outer.power).uses.has(power.index));
    frames.push({ user, power, isKnown, swings: 0, isRolling: false, ties: 0, degree: 0, used: "" });
  }

  override done(): void {
    if (this.isOver || this.frames.pop() === undefined || this.frames.length > 0) return;
    this.seen.kills ||= this.target.status >= Status.Dead;
    this.end();
  }

  override weighed(e: GameEvent): void {
    const frame = this.frames.at(-1);
    if (frame?.power === e.power) frame.isRolling = true;
  }

  override rolled(): void {
    const frame = this.frames.at(-1);
    if (frame) frame.isRolling = false;
  }

  /** Everyone is given just what the blow is about to take, so nobody drops and damage is no part of the situation. */
  override blowLanded(_user: Fighter, _power: Power, target: Fighter, total: number, subdual: number): void {
    target.tempHp += total - subdual;
    target.subdual -= subdual;
  }

  /** Likewise for hit points that are lost past all defences. A note announces those, and ties too. */
  override note(f: Fighter, _text: string, hp = f.hp): void {
    f.hp += f.hp - hp;
    const frame = this.frames.at(-1);
    const e = this.battle.event;
    // Before its verdict, the only note on the maker of an opposed check is that both roll again.
    const isTie = e.power === frame?.power && e.roll === Roll.Check && frame.isRolling && f === e.actor;
    if (isTie && this.chosen.isOpen) this.tie(frame, e);
  }

  private tie(frame: Frame, e: GameEvent): void {
    if (++frame.ties > MOST_TIES) this.chosen.giveUp();
    else if (!hasDice(frame.power.dc?.formula ?? constant(0)))
      this.stop(frame, `tie ${frame.ties} ${e.base} ${e.bonus}`);
  }

  override gained(effect: Effect): void {
    const kind = effect.layer?.plan ?? effect.ongoing;
    if (!this.chosen.isOpen || this.effectsSeen.has(kind)) return;
    this.effectsSeen.add(kind);
    for (const what of laterOfEffect(effect, this.program)) this.seen.later.add(what);
  }

  private begin(user: Fighter): void {
    const { seen, target } = this;
    this.chosen.isOpen = true;
    this.takenBefore = target.ledger.taken;
    if (seen.isUsed) return;
    seen.isUsed = true;
    seen.rollsBefore = this.chosen.hasSettled;
    for (const f of [user, target]) {
      for (const { layer } of f.effects.items.slice(0, f.effects.size))
        if (layer?.plan.named) seen.conditions.add(`${f.group.plan.name} is ${layer.plan.name}`);
    }
  }

  /** The rest of the combat is cut short, and not counted. */
  private end(): void {
    this.damage = this.target.ledger.taken - this.takenBefore;
    this.isOver = true;
    this.chosen.isOpen = false;
    this.battle.over = 1;
  }

  override judged(power: Power, degree: Degree): void {
    const frame = this.frameOf(power);
    if (frame === null) return;
    this.judge(frame, degree);
    this.stop(frame, "verdict");
  }

  override resolved(power: Power): void {
    const frame = this.frameOf(power);
    if (frame !== null) this.stop(frame, "outcome");
  }

  private frameOf({ base }: Power): Frame | null {
    const frame = this.frames.at(-1);
    return this.chosen.isOpen && frame?.power.base === base ? frame : null;
  }

  private judge(frame: Frame, degree: Degree): void {
    const { battle: b, target } = this;
    const { power, user } = frame;
    frame.swings++;
    frame.ties = 0;
    frame.used = "";
    if (power.roll === Roll.None) return;
    frame.degree = power.roll === Roll.Save ? Degree.Crit - degree : degree;
    if (user.group !== b.groups[this.cast.user] || b.event.victim !== target || b.triggerDepth > 0) return;
    const number = ++this.rollsMade[power.index];
    if (this.stops >= this.from) this.rolls.push([power.index, number, frame.degree]);
    if (power.against >= 0) this.seen.tests ??= { stat: power.against, value: baseOf(b, target, power.against, user) };
  }

  private stop({ isKnown }: Frame, when: string): void {
    if (!isKnown || ++this.stops < this.from) return;
    if (this.stops === this.from) {
      this.takenBefore = this.target.ledger.taken;
      return;
    }
    let key = `${when} ${this.rollsMade.join()}`;
    for (const { power, swings, degree, used } of this.frames)
      key += `/${this.keys.id(power)},${swings},${degree},${used}`;
    this.next = { key: key + this.keys.now(), choices: this.chosen.made, number: this.stops };
    this.end();
  }

  private factsOf({ plan, sheet, index }: Power) {
    const known = this.facts.get(plan);
    if (known) return known;
    const randoms = new Contents().addPowers([plan]).selectors.filter(({ pick }) => pick === "random");
    const { powers } = sheet.group.plan;
    for (const what of laterOfPower(powers, index)) this.seen.later.add(what);
    return remember(this.facts, plan, { uses: traceableUses(plan, powers), randoms });
  }

  /** A random pick is the one choice that no die makes, so it must have only one answer. */
  private refuseRandomPicks(user: Fighter, power: Power): void {
    const { order } = this.battle;
    for (const selector of this.factsOf(power).randoms) {
      if (order.items.slice(0, order.size).filter((f) => isOnSide(user, selector, f)).length > 1)
        throw new LimitError(
          `${power.plan.name} picks among several creatures at random, which odds cannot work out. Simulate it with \`critlab run\`.`,
        );
    }
  }
}
