// Putting creatures and the battle back as they are before a combat.

import type { Battle } from "../battle.js";
import { SetUp, Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import {
  resetBattleInDay,
  resetBattleInFight,
  resetFighterInDay,
  resetFighterInFight,
  resetSideInFight,
} from "../state/reset.generated.js";
import { goesOn } from "../turns/rests.js";
import { setSheet } from "./effects.js";
import { restoreSides } from "./sides.js";

/** A fresh creature. A summoned one rolls its hit points from the stream that is running, not from its `own`. */
export const resetFighter = (b: Battle, f: Fighter, own: boolean): void => {
  const { group } = f;
  const { base, counters } = group;
  for (let i = 0; i < f.effects.size; i++) b.spareEffects.add(f.effects.items[i]);
  resetFighterInFight(f);
  resetFighterInDay(f);
  setSheet(b, f, base, 0, 0);
  f.budget = base.budget;
  for (let i = 0; i < counters.length; i++) f.left[counters[i].counter] = counters[i].size;

  if (group.rollsAtStart === true && own) b.dice.open(f.keyLow, f.keyHigh, SetUp.HitPoints);
  const hp = group.fixedHp > 0 ? group.fixedHp : group.hp.roll(b, f, f);
  f.hp = f.maxHp = Math.max(1, hp + base.maxHp);
  if (group.tempHp !== null) f.tempHp = Math.max(0, group.tempHp.roll(b, f, f));
  if (group.massive !== null) f.massive = Math.max(1, group.massive.roll(b, f, f));
};

/** After the first fight of a day, those who go through it keep what they have. */
export const resetFight = (b: Battle, isFirst: boolean): void => {
  const { roster, sides, groups } = b;
  for (let i = 0; i < b.zones.size; i++) b.spareZones.add(b.zones.items[i]);
  if (b.order.size > roster.length) for (const group of groups) group.present = group.starters;
  if ((b.forbidden & Unable.ChooseSide) !== 0) restoreSides(b);
  resetBattleInFight(b);
  if (isFirst) {
    resetBattleInDay(b);
    b.watchedBefore = b.powersWatchBefore;
    b.watchedAfter = b.powersWatchAfter;
  }
  for (let i = 0; i < sides.length; i++) {
    resetSideInFight(sides[i]);
    sides[i].standing = sides[i].members.size = sides[i].starters;
  }
  for (let i = 0; i < roster.length; i++) {
    if (isFirst || !goesOn(roster[i])) resetFighter(b, roster[i], true);
    else carryOver(roster[i]);
  }
  if (b.hasCompanions === true || b.stage.hasSurprise === true) b.stage.cast();
  for (let i = 0; i < sides.length; i++) {
    sides[i].beaten = sides[i].standing === 0 ? 1 : 0;
    b.sidesLeft += 1 - sides[i].beaten;
  }
  if (b.sidesLeft <= 1) b.over = 1;
  if (b.board !== null) {
    b.dice.open(0, 0, SetUp.HitPoints);
    const { seatings } = b.stage;
    const draw = b.dice.draw();
    b.board.open(roster, seatings[(draw & 0xfffffff) % seatings.length], draw >>> 28);
  }
};

const carryOver = (f: Fighter): void => {
  resetFighterInFight(f);
  f.budget = f.sheet.budget;
  f.busy = 1;
  if (f.status !== Status.Standing) f.side.standing--;
};
