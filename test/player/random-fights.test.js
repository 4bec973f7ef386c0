// The property tests' scenarios, with their tactics taken away. PROPERTY_CASES and PROPERTY_SEED widen the search.

import fc from "fast-check";
import { expect, test } from "vitest";
import { link } from "../../src/engine/link.js";
import { playCombat } from "../../src/engine/turns/combat.js";
import { PLAY } from "../../src/play/policy.js";
import { days, SYSTEMS, scenarios, skirmishes } from "../properties/scenarios.js";
import { KEY, programOf, recorded } from "../support/battle.js";

const cases = {
  seed: Number(process.env.PROPERTY_SEED ?? 1),
  numRuns: Number(process.env.PROPERTY_CASES ?? 1),
  endOnFailure: true,
};

const withoutTactics = (scenario) => ({
  ...scenario,
  creatures: Object.fromEntries(Object.entries(scenario.creatures).map(([name, { tactics, ...keys }]) => [name, keys])),
});

test.each(SYSTEMS.flatMap((system) => [scenarios, skirmishes, days].map((kind) => [kind.name, system, kind])))(
  "in random %s of %s, a replay is the combat that was counted after others",
  (_, system, kind) => {
    const check = (scenario) => {
      const program = programOf(withoutTactics(scenario));
      const b = link(program, PLAY);
      for (const combat of [1, 2, 3]) playCombat(b, KEY, combat);
      expect(recorded(program, 3).row).toEqual([...b.row]);
    };
    fc.assert(fc.property(kind(system), check), cases);
  },
);
