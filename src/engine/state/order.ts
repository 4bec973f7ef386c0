// Changes to the order of turns.
import type { Battle } from "../battle.js";
import type { Fighter } from "../fighter.js";

/** Puts a creature into the order behind its master and the master's earlier followers. */
export const placeAfter = (b: Battle, f: Fighter, master: Fighter): void => {
  let at = b.order.indexOf(master) + 1;
  while (at < b.order.size && b.order.items[at].master === master) at++;
  b.order.insert(at, f);
  if (at <= b.cursor) b.cursor++;
  rerank(b);
};

/** Moves a creature to the end of the order. If it is its turn, it takes the rest of it there. */
export const delay = (b: Battle, f: Fighter): void => {
  if (f.rank === b.order.size - 1) return;
  if (f.rank <= b.cursor && b.active !== f.id) return;
  if (b.active === f.id) {
    if (b.isResumed === 1) return;
    f.delaying = f.busy = 1;
    b.cursor--;
  }
  b.order.remove(f);
  b.order.add(f);
  rerank(b);
  b.log?.note(f, "delays to the end of the round");
};

const rerank = (b: Battle): void => {
  for (let rank = 0; rank < b.order.size; rank++) b.order.items[rank].rank = rank;
  for (let i = 0; i < b.sides.length; i++) b.sides[i].weakest = null;
};
