// Sleep that a friend can end, and poison that leaves its victim stable.
import type { Data } from "../block.js";
import { addStep, append, type Clause, clause, type Draft } from "./draft.js";
import { guestStep, latestGuest, namesIn } from "./lasting.js";
import { TARGET } from "./words.js";

const FRIEND = "(?:someone|another creature|a creature within 5 ft of it)";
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

function letFriendsWake(draft: Draft): boolean {
  const sleep = latestGuest(draft) ?? draft.lasting;
  if (!sleep || !namesIn(sleep).includes("unconscious")) return false;
  Object.assign(draft.powers, wakingPowers("not target.incapacitated", "action"));
  return true;
}

export const wakingClauses: Clause[] = [
  clause("if this damage reduces the target to 0 hit points, the target becomes stable", (_, draft) => {
    draft.tests.push("target.hp <= 0");
    return addStep(draft, { do: "stabilise" });
  }),
  clause(
    `(?:or )?(?:until |if )?${FRIEND} (?:uses|takes|can use) an action to (?:wake it|shake ${TARGET} awake)`,
    (_, draft) => letFriendsWake(draft),
  ),
  clause(
    "if the poison damage reduces the target to 0 hit points, the target is stable but poisoned for 1 hour, even after regaining hit points, and is paralyzed while poisoned in this way",
    (_, draft) => {
      // The save is a power of its own, which a target that the hit dropped never faces.
      if (draft.current === draft.power) return false;
      draft.outcome = "effect";
      draft.tests.push("target.hp <= 0");
      addStep(draft, { do: "stabilise" });
      addStep(draft, { apply: "poisoned", until: "60 minutes" });
      return append(guestStep(draft) ?? {}, "apply", "paralyzed");
    },
  ),
];
