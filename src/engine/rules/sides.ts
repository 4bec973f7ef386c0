// Creatures that fight for another side for a while.
import type { Battle } from "../battle.js";
import { Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Side } from "../group.js";

/** Counts one fewer as standing. A side is beaten the moment that nobody is, even among its enemies. */
export const loseOne = (b: Battle, side: Side): void => {
  if (--side.standing > 0 || side.beaten !== 0) return;
  for (let i = 0; b.turncoats > 0 && i < b.order.size; i++) {
    const f = b.order.items[i];
    if (f.group.side !== side || f.side === side) continue;
    changeSide(b, f, side);
    return;
  }
  side.beaten = 1;
  b.over = --b.sidesLeft <= 1 ? 1 : 0;
};

/** Only for one that is standing. */
export const changeSide = (b: Battle, f: Fighter, side: Side): void => {
  const old = f.side;
  if (old === side) return;
  b.turncoats += +(side !== f.group.side) - +(old !== f.group.side);
  old.members.remove(f);
  side.members.add(f);
  side.standing++;
  old.weakest = side.weakest = null;
  f.side = side;
  f.rival = b.sides[side.mark === 1 ? 1 : 0];
  b.board?.notice(f);
  b.log?.note(f, `now fights for ${side.name}`);
  loseOne(b, old);
};

/** Puts a creature on the side of whoever controls it. The last of a side stays, since there would be no fight left. */
export const settleSide = (b: Battle, f: Fighter): void => {
  if (f.status !== Status.Standing || b.circumstances !== null || b.over !== 0) return;
  const side = f.creatorWho("choose its side")?.side ?? f.group.side;
  if (side === f.group.side || f.side.standing > 1) changeSide(b, f, side);
};

/** Whether it is controlled and has nobody to be turned against. */
export const isHeldIdle = (f: Fighter): boolean =>
  (f.sheet.unable & Unable.ChooseSide) !== 0 && f.side === f.group.side;

/** Before a fight, everyone is on its own side again, in the order in which the encounter lists them. */
export const restoreSides = (b: Battle): void => {
  for (const f of b.fighters) {
    f.side = f.group.side;
    f.rival = b.sides[f.side.mark === 1 ? 1 : 0];
  }
  b.stage.muster();
};
