// What keeps a power from a creature wherever the two stand: flight, being unseen, being swallowed.
import { Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";

/** Whether one of two creatures is out of the fight, or inside a third. */
export const isWalledOff = (one: Fighter, other: Fighter): boolean => {
  const walls = (one.sheet.unable | other.sheet.unable) & Unable.Walls;
  if (walls === 0 || one === other) return false;
  return (
    (walls & Unable.BeAffected) !== 0 ||
    (one.creatorWho("leave creator") ?? one) !== (other.creatorWho("leave creator") ?? other)
  );
};

/** `bars` says which of these can stop the power at all, as bits of `Unable`. */
export const isBarred = (user: Fighter, bars: number, target: Fighter): boolean => {
  if (user === target) return false;
  const own = user.sheet.unable;
  const theirs = target.sheet.unable & bars;
  if ((theirs & ~own & Unable.BeReached) !== 0) return true;
  const isUnseen = (theirs & Unable.BeSeen) !== 0 || (own & bars & Unable.See) !== 0;
  return (isUnseen && (own & Unable.BeFooled) === 0) || isWalledOff(user, target);
};

/** Whether a creature could not strike another that is next to it. */
export const isOutOfReach = (e: Fighter, f: Fighter): boolean =>
  (f.sheet.unable & (Unable.BeReached | Unable.Walls)) + (e.sheet.unable & Unable.Walls) !== 0 &&
  isBarred(e, Unable.BeReached, f);
