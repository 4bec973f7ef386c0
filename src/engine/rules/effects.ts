// Effects coming and going, and the sheet that follows from them.

import type { List } from "../../util/list.js";
import type { Battle } from "../battle.js";
import type { Board } from "../board/board.js";
import { inPool, withPool } from "../budget.js";
import { Ends, Fact, inOthers, inOthersAt, On, Slot, Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Evaluate } from "../formulas/evaluate.js";
import { LimitError, MOST_EFFECTS } from "../limit.js";
import type { Lasting } from "../sheets/lasting.js";
import type { Power } from "../sheets/power.js";
import type { Sheet } from "../sheets/sheet.js";
import { Effect } from "../state/effect.js";
import { reassess } from "./health.js";
import { settleSide } from "./sides.js";
import { runApart } from "./steps.js";
import { dismiss } from "./summons.js";
import { closeZone } from "./zones.js";

/** A blank effect in play. The caller fills it in and refreshes its bearer. */
export const addEffect = (b: Battle, creator: Fighter, lasting: Lasting, bearer: Fighter): Effect => {
  if (bearer.effects.size === MOST_EFFECTS) {
    throw new LimitError(`${bearer.group.plan.name} went past the limit of ${MOST_EFFECTS} effects at once`);
  }
  const spare = b.spareEffects;
  const effect = spare.size > 0 ? spare.items[--spare.size] : new Effect(lasting, creator, bearer);
  effect.bearer = bearer;
  effect.layer = effect.ongoing = effect.zone = effect.summoned = effect.within = null;
  effect.rounds = effect.dc = 0;
  effect.seen = b.passes;
  bearer.effects.add(effect);
  start(b, effect, creator, lasting);
  return effect;
};

const start = (b: Battle, effect: Effect, creator: Fighter, lasting: Lasting): void => {
  effect.lasting = lasting;
  effect.creator = creator;
  effect.ends = lasting.ends;
  effect.creatorTurns = creator.turns;
  effect.bearerTurns = effect.bearer.turns;
  if (lasting.dc !== null) effect.dc = Math.max(effect.dc, lasting.dc.roll(b, creator, effect.bearer));
  if ((effect.ends & Ends.Event) !== 0) {
    effect.depth = b.cause.depth;
    if (b.cause.depth === 0) effect.ends |= Ends.ThisTurn;
    else b.cause.facts |= Fact.EndsEffects;
  }
  if ((effect.ends & (Ends.Event | Ends.ThisTurn)) !== 0) b.briefEffects.add(effect);
  creator.created.add(effect);
  creator.busy = effect.bearer.busy = 1;
  if (lasting.step.do === "zone" || (effect.ends & (Ends.Event | Ends.ThisTurn)) !== 0) b.busy = 1;
  creator.createdEnds |= effect.ends;
  if ((effect.ends & Ends.Concentration) !== 0) creator.attacksWatched = creator.takingWatched = 1;
  if ((effect.ends & Ends.Trigger) !== 0) watchFor(b, lasting.triggers);
};

const stop = (b: Battle, effect: Effect): void => {
  const { creator } = effect;
  creator.created.remove(effect);
  creator.createdEnds = 0;
  for (let i = 0; i < creator.created.size; i++) creator.createdEnds |= creator.created.items[i].ends;
  if ((effect.ends & (Ends.Event | Ends.ThisTurn)) !== 0) b.briefEffects.remove(effect);
};

/** Starts an effect's duration again, as if it had just been applied. */
export const restart = (b: Battle, effect: Effect, creator: Fighter, lasting: Lasting): void => {
  stop(b, effect);
  start(b, effect, creator, lasting);
};

/** A duration that waits for others' events makes those events worth announcing from now on. */
const watchFor = (b: Battle, triggers: number[]): void => {
  const before = b.watchedBefore | inOthersAt(triggers, Slot.Before);
  const after = b.watchedAfter | inOthersAt(triggers, Slot.After);
  if (before === b.watchedBefore && after === b.watchedAfter) return;
  b.watchedBefore = before;
  b.watchedAfter = after;
  for (const { members } of b.sides) {
    for (let i = 0; i < members.size; i++) markWatched(b, members.items[i], members.items[i].sheet);
  }
};

/** Takes an effect out of play without running what its end would. */
export const dropEffect = (b: Battle, effect: Effect): void => {
  effect.bearer.effects.remove(effect);
  stop(b, effect);
  b.spareEffects.add(effect);
};

export const endEffect = (b: Battle, effect: Effect, why: string): void => {
  const { bearer, creator, lasting, layer, zone, summoned, batch } = effect;
  b.log?.ended(effect, why);
  dropEffect(b, effect);
  if (zone !== null) closeZone(b, zone);
  if (summoned !== null) dismiss(b, summoned);
  if (bearer.status >= Status.Dead) return;
  refresh(b, bearer);
  if (layer?.plan.onEnd && bearer.sheet.has[layer.bundle] === 0) {
    runApart(b, creator, lasting.outcome(layer.plan.onEnd), bearer);
  }
  const { step } = lasting;
  if (step.do === "apply" && step.onEnd !== null && inBatch(bearer, batch) === null) {
    runApart(b, creator, lasting.outcome(step.onEnd), bearer);
  }
};

export const inBatch = (bearer: Fighter, batch: number): Effect | null => {
  for (let i = 0; i < bearer.effects.size; i++)
    if (bearer.effects.items[i].batch === batch) return bearer.effects.items[i];
  return null;
};

// Ending one effect can end or start others, so each of these loops looks again from the start, and
// leaves alone what came after it began.

/** Ends what the creature made that can end in one of these ways. */
export const endCreated = (b: Battle, creator: Fighter, ends: number, why: string): void => {
  const newest = b.passes;
  for (let i = 0; i < creator.created.size && (creator.createdEnds & ends) !== 0; i++) {
    const effect = creator.created.items[i];
    if ((effect.ends & ends) === 0 || effect.batch > newest) continue;
    endEffect(b, effect, why);
    i = -1;
  }
};

/** A new stance ends the old. */
export const endReplaced = (b: Battle, user: Fighter, power: Power): void => {
  const newest = b.passes;
  for (let i = 0; i < user.created.size; i++) {
    const effect = user.created.items[i];
    if (effect.lasting.power.tags[power.plan.replaces] === 0 || effect.batch > newest) continue;
    endEffect(b, effect, `${b.program.tags[power.plan.replaces]} was replaced`);
    i = -1;
  }
};

export const removeEffects = (
  b: Battle,
  user: Fighter,
  f: Fighter,
  bundle: number,
  tag: number,
  each: Evaluate | null,
  most = MOST_EFFECTS,
) => {
  const { creator } = b;
  const from = b.removing.size;
  for (let i = 0; i < f.effects.size && b.removing.size - from < most; i++) {
    const effect = f.effects.items[i];
    if (bundle >= 0 ? effect.layer?.bundle !== bundle : effect.lasting.power.tags[tag] !== 1) continue;
    // One check settles all that one application brought.
    const sibling = i > 0 && f.effects.items[i - 1].batch === effect.batch && tag >= 0 ? f.effects.items[i - 1] : null;
    b.creator = effect.creator;
    const goes = sibling === null ? each === null || each(b, user, f) !== 0 : b.removing.indexOf(sibling, from) >= 0;
    if (goes) b.removing.add(effect);
  }
  b.creator = creator;
  const newest = b.passes;
  for (let i = from, to = b.removing.size; i < to; i++) {
    const effect = b.removing.items[i];
    if (f.effects.indexOf(effect) >= 0 && effect.batch <= newest) endEffect(b, effect, "it was removed");
  }
  b.removing.size = from;
};

/** After a creature has moved from a square: ends the holds between it and another that this took out of reach. */
export const endStretched = (b: Battle, board: Board, f: Fighter, from: number, effects: List<Effect>): void => {
  for (let i = 0; i < effects.size; i++) {
    const effect = effects.items[i];
    if (effect.creator === f && effect.layer?.forbids("leave creator", b.program)) carry(b, board, effect.bearer, f);
    if (effect.layer === null || !effect.layer.plan.holds) continue;
    const { creator, bearer, lasting } = effect;
    const other = f === bearer ? creator : bearer;
    const distance = board.distanceAt(f, f.square, other);
    if (f === other || distance <= board.distanceAt(f, from, other)) continue;
    if (board.terrain.isNear(f.x, f.y, f.size, other, Math.max(creator.group.reach, lasting.power.aim.reach))) continue;
    endEffect(b, effect, "the two were moved apart");
    i = -1;
  }
};

/** One that is inside another keeps a square beside it, where it will come out. */
const carry = (b: Battle, board: Board, f: Fighter, carrier: Fighter): void => {
  const square = board.terrain.isNear(f.x, f.y, f.size, carrier, 1) ? -1 : board.freeSquareNear(f, carrier);
  if (square < 0) return;
  b.log?.setOut(f);
  board.moveTo(f, square);
  b.log?.stepped(f, "slide");
};

export const endOnDeath = (b: Battle, f: Fighter): void => {
  for (let i = 0; i < f.effects.size; i++) {
    const effect = f.effects.items[i];
    // A creature bears its own zones and summons. They may outlast it, but an aura never does.
    if (effect.zone !== null && (effect.zone.plan.follows || b.rules.zones.endWithCreator))
      endEffect(b, effect, "its creator died");
    else if (effect.zone === null && effect.summoned === null) dropEffect(b, effect);
    else continue;
    i = -1;
  }
  endCreated(b, f, Ends.Concentration | Ends.Incapacitated | Ends.Sustained | Ends.Slain, "its creator died");
};

/** Gives a creature the sheet of the effects that it now bears. */
export const refresh = (b: Battle, f: Fighter): void => {
  let sheet = f.hpCondition === null ? f.group.base : f.group.base.with(f.hpCondition);
  let before = 0;
  let after = 0;
  let watches = 0;
  for (let i = 0; i < f.effects.size; i++) {
    const effect = f.effects.items[i];
    sheet = effect.onto(sheet);
    if ((effect.ends & Ends.Trigger) === 0) continue;
    const { triggers } = effect.lasting;
    before |= triggers[Slot.Before];
    after |= triggers[Slot.After];
    watches |= inOthers(triggers);
  }
  const old = f.sheet;
  setSheet(b, f, sheet, before, after);
  f.watches |= watches;
  if (sheet.equals(old)) return;
  if (sheet.budget !== old.budget) shiftBudget(f, old, sheet, b.active === f.id);
  const gained = sheet.hp - old.hp;
  const raised = sheet.maxHp - old.maxHp;
  if (gained !== 0 || raised !== 0) {
    f.maxHp += raised;
    f.hp = Math.min(f.hp + gained, f.maxHp);
    b.log?.note(f, `is at ${f.hp} of ${f.maxHp} hit points`);
    reassess(b, f);
  } else if ((old.unable & ~sheet.unable & Unable.Die) !== 0) reassess(b, f);
  if ((f.sheet.unable & Unable.Act) !== 0 && (f.createdEnds & (Ends.Concentration | Ends.Incapacitated)) !== 0) {
    endCreated(b, f, Ends.Concentration | Ends.Incapacitated, "its creator cannot act");
  }
  if (((old.unable | f.sheet.unable) & Unable.ChooseSide) !== 0) settleSide(b, f);
  if (b.hasFragile === true && isStopped(f.sheet)) endFragile(b, f, "onStop");
};

/** Whether a creature with this sheet is knocked down or cannot move. */
export const isStopped = ({ unable, speed, shakeOffs }: Sheet): boolean =>
  (unable & Unable.Move) !== 0 || speed === 0 || shakeOffs.length > 0;

/** Ends the conditions that cannot outlast their bearer's drop, or its being stopped, and runs what follows. */
export const endFragile = (b: Battle, f: Fighter, cause: "onDrop" | "onStop"): void => {
  for (let i = 0; i < f.effects.size; i++) {
    const effect = f.effects.items[i];
    const { creator, lasting } = effect;
    const steps = effect.layer?.plan[cause];
    if (!steps) continue;
    endEffect(b, effect, cause === "onDrop" ? "its bearer dropped" : "its bearer was stopped");
    const subject = cause === "onDrop" ? creator : f;
    if (subject.status < Status.Dead) runApart(b, creator, lasting.outcome(steps), subject);
    i = -1;
  }
};

/** Gives a creature a sheet. `before` and `after` are its own events that end its effects. */
export const setSheet = (b: Battle, f: Fighter, sheet: Sheet, before: number, after: number): void => {
  if (f.sheet !== sheet) f.sheet = sheet;
  f.listensBefore = sheet.listensBefore | before;
  f.listensAfter = sheet.listensAfter | after;
  f.watches = sheet.watches;
  markWatched(b, f, sheet);
};

/** Notes which of a creature's attacks, blows and turns must be played as events. */
const markWatched = (b: Battle, f: Fighter, sheet: Sheet): void => {
  const recorded = b.log === null ? 0 : -1;
  const watched = f.listensBefore | f.listensAfter | b.watchedBefore | b.watchedAfter | recorded;
  f.dealingWatched = watched & On.OfBlowsDealt;
  f.takingWatched = (watched & On.OfBlowsTaken) | sheet.changesDamage | (f.createdEnds & Ends.Concentration);
  f.hasUpkeep = (watched & (On.TurnStart | On.TurnEnd)) | sheet.hasUpkeep;
  f.busy |= f.hasUpkeep;
  f.watchedEvents = watched & ~On.ApartFromAttacks;
  f.attacksWatched = f.watchedEvents | sheet.changesAttacks | (f.createdEnds & Ends.Concentration);
};

/** Gaining or losing actions counts at once. Outside its turn, the end of a loss gives back none, which may have been spent. */
const shiftBudget = (f: Fighter, old: Sheet, sheet: Sheet, isItsTurn: boolean): void => {
  for (let pool = 0; pool < f.owed.length; pool++) {
    const size = inPool(sheet.budget, pool);
    const change = size - inPool(old.budget, pool);
    if (isItsTurn || change < 0 || size > inPool(f.group.base.budget, pool))
      f.budget = withPool(f.budget, pool, inPool(f.budget, pool) + change);
  }
};
