// Sleep that a friend can end.
import type { Data } from "../block.js";

const ASLEEP = "target.unconscious by you and target.standing";

/** A creature that can act spends its action on a sleeping friend whom it could walk to. */
export const wakingPowers = (canAct: string, action: string): Record<string, Data> => ({
  "friend-comes": {
    action: "none",
    trigger: "start of an enemy's turn",
    range: "ranged 500 ft",
    requires: `target.standing and ${canAct} and not target.surprised`,
    effect: { use: "friend-wakes", target: "another enemy within 30 ft of target", if: ASLEEP },
  },
  "friend-wakes": {
    range: "ranged 500 ft",
    requires: "self.using.friend-comes",
    effect: [
      { remove: "unconscious", each: "self is creator" },
      { spend: { [action]: 1 }, target: "each enemy", if: "target.active" },
    ],
  },
});
