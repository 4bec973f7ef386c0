// PROPERTY_CASES and PROPERTY_SEED widen the search. `npm test` sets PROPERTY_QUICK, for one case of each.

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { layoutOf } from "../../src/engine/counts/columns.js";
import { link } from "../../src/engine/link.js";
import { playCombat } from "../../src/engine/turns/combat.js";
import { PLAY } from "../../src/play/policy.js";
import { figures, KEY, programOf, recorded } from "../support/battle.js";
import { expectAlike } from "./alike.js";
import { brawls, days, houseRuled, SYSTEMS, scenarios, skirmishes } from "./scenarios.js";

const CASES = { scenarios: 6, brawls: 6, skirmishes: 3, days: 2 };
const isQuick = process.env.PROPERTY_QUICK === "1";
const seed = Number(process.env.PROPERTY_SEED ?? 1);
const COMBATS = [1, 2, 3, 4, 5, 6, 7, 8];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Every property meets the same scenarios, and compiling them is most of the work. */
const programs = new Map();
function compiled(scenario) {
  const text = JSON.stringify(scenario);
  if (!programs.has(text)) programs.set(text, programOf(scenario));
  return programs.get(text);
}

function rowOf(battle, combat) {
  playCombat(battle, KEY, combat);
  return [...battle.row];
}

/** A row's counts under the names of their figures, so that a failure says which differs. */
const labelled = (program, row) =>
  Object.fromEntries(layoutOf(program).figures.map(({ path, column }) => [path.join("."), row[column]]));

const total = (counts, figure) =>
  sum(
    Object.entries(counts).flatMap(([path, count]) =>
      path.startsWith("sides.") && path.endsWith(`.${figure}`) ? [count] : [],
    ),
  );

const reversed = (value) => {
  if (Array.isArray(value)) return value.map(reversed);
  if (typeof value !== "object") return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([name, entry]) => [name, reversed(entry)]),
  );
};

describe.each(
  SYSTEMS.flatMap((system) => [scenarios, brawls, skirmishes, days].map((kind) => [kind.name, system, kind])),
)("random %s in %s", (name, system, kind) => {
  const numRuns = Number(process.env.PROPERTY_CASES ?? (isQuick ? 1 : CASES[name]));
  const always = (check) =>
    fc.assert(
      fc.property(kind(system), (scenario) => check(compiled(scenario), scenario)),
      { seed, numRuns, endOnFailure: !process.env.PROPERTY_SHRINK },
    );
  const eachCombat = (check) =>
    always((program) => {
      const battle = link(program, PLAY);
      // So that the combats under test meet whatever the engine remembers from earlier ones.
      for (let earlier = 100; earlier < 130; earlier++) playCombat(battle, KEY, earlier);
      for (const combat of COMBATS) check(labelled(program, rowOf(battle, combat)), program, combat);
    });

  it("end in time, in one win or a draw, with whole counts", () => {
    eachCombat((counts, program) => {
      expect(counts.rounds).toBeLessThanOrEqual(
        program.maxRounds * sum(program.encounters.map(({ repeat }) => repeat)),
      );
      expect(counts.draw + total(counts, "win")).toBe(1);
      expect(Object.entries(counts).filter(([, count]) => !Number.isInteger(count) || count < 0)).toEqual([]);
    });
  });

  it("deal as much damage as is taken from other sides", () => {
    eachCombat((counts, program, combat) => {
      const { creatures, entries } = recorded(program, combat).log;
      const blows = entries.filter(({ is }) => is === "damage");
      const across = sum(blows.map((it) => (creatures[it.who].side === creatures[it.target].side ? 0 : it.total)));
      // The log does not say who made a creature lose hit points outright.
      const lost = total(counts, "damageTaken") - sum(blows.map((it) => it.total));
      expect(total(counts, "damageDealt"), `combat ${combat}`).toBeGreaterThanOrEqual(across);
      expect(total(counts, "damageDealt"), `combat ${combat}`).toBeLessThanOrEqual(across + lost);
    });
  });

  it("count the same when recorded, and record the damage that they count", () => {
    eachCombat((counts, program, combat) => {
      const { row, log } = recorded(program, combat);
      expect(labelled(program, row), `combat ${combat}`).toEqual(counts);
      const losses = log.entries.map((entry) => entry.total ?? Number(/^loses (\d+) hit/.exec(entry.text)?.[1] ?? 0));
      expect(sum(losses), `combat ${combat}`).toBe(total(counts, "damageTaken"));
    });
  });

  it("play a combat alike alone and after others", () => {
    eachCombat((counts, program, combat) =>
      expect(labelled(program, rowOf(link(program, PLAY), combat)), `combat ${combat}`).toEqual(counts),
    );
  });

  it("give the same figures, within noise, with the keys of the file reversed", () => {
    always((_, scenario) => {
      const [written, turned] = [scenario, reversed(scenario)].map((each) => figures(each, 200));
      expectAlike(written, turned);
    });
  });
});

// Unrecorded, plain attacks skip the events and look their verdicts up. Recorded, each is played out as events.
describe.each(SYSTEMS)("under random house rules for %s", (system) => {
  it.each([
    ["brawls", brawls, 3, 12],
    ["scenarios", scenarios, 1, 4],
  ])("%s count the same when recorded", (_, kind, quick, full) => {
    fc.assert(
      fc.property(houseRuled(system, kind), (scenario) => {
        const program = programOf(scenario);
        const battle = link(program, PLAY);
        for (const combat of COMBATS) {
          const { row } = recorded(program, combat);
          expect(labelled(program, rowOf(battle, combat)), `combat ${combat}`).toEqual(labelled(program, row));
        }
      }),
      {
        seed: seed + SYSTEMS.indexOf(system),
        numRuns: Number(process.env.PROPERTY_CASES ?? (isQuick ? quick : full)),
        endOnFailure: !process.env.PROPERTY_SHRINK,
      },
    );
  });
});
