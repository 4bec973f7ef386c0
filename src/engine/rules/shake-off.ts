// Ending a condition that its bearer can pay to end.

import type { Battle } from "../battle.js";
import { speedOf } from "../board/speed.js";
import { firstAffordable, isAmong, type Price } from "../budget.js";
import { Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { removeEffects } from "./effects.js";
import { offerOpportunities } from "./travel.js";

/** The prone stand up when they can. False where that provoked an attack which ended the turn. */
export const shakeOff = (b: Battle, f: Fighter): boolean => {
  const { shakeOffs, unable } = f.sheet;
  if ((unable & Unable.StandUp) !== 0) return true;
  for (let i = 0; i < shakeOffs.length; i++) {
    const { bundle, prices } = shakeOffs[i];
    if (f.creatorOf(bundle) === null || !payToShakeOff(b, f, prices)) continue;
    const { onShakeOff } = b.rules.opportunity;
    if (onShakeOff === "after") removeEffects(b, f, f, bundle, -1, null);
    if (b.board !== null && onShakeOff !== false) offerOpportunities(b, b.board, f, -1, ++b.passes);
    if (b.over !== 0 || f.status > Status.Disabled) return false;
    if (onShakeOff !== "after") removeEffects(b, f, f, bundle, -1, null);
  }
  return true;
};

/** Where moves can be split, what costs a move takes only half the speed, from a move under way if need be. */
const payToShakeOff = (b: Battle, f: Fighter, prices: Price | null): boolean => {
  const price = firstAffordable(f.budget, prices);
  const isHalfMove = b.rules.movement.splits && isAmong(price < 0 ? (prices?.amount ?? -1) : price, b.prices.move);
  const speed = isHalfMove ? speedOf(b, f) : 0;
  const left = (speed >> 2) << 1;
  if (price >= 0) {
    f.budget -= price;
    f.movement += left;
    return true;
  }
  if (speed === 0) return false;
  const stands = f.movement >= speed - left;
  // One that cannot stand crawls, at twice the cost.
  f.movement = stands ? f.movement - (speed - left) : f.movement >> 1;
  return stands;
};
