// PROPERTY_CASES and PROPERTY_SEED widen the search.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { playCombat } from "../../src/engine/combat.js";
import { Recorder } from "../../src/engine/recorder.js";
import { layoutOf, link } from "../../src/engine/shard.js";
import { figures, KEY, programOf } from "../support/battle.js";
import { brawls, SYSTEMS, scenarios } from "./scenarios.js";

const numRuns = Number(process.env.PROPERTY_CASES ?? 6);
const seed = Number(process.env.PROPERTY_SEED ?? 1);
const COMBATS = [1, 2, 3, 4, 5, 6, 7, 8];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function rowOf(battle, combat) {
  playCombat(battle, KEY, combat);
  return [...battle.row];
}

function recorded(program, combat) {
  const recorder = new Recorder(KEY, combat, null);
  const battle = link(program, recorder);
  recorder.attach(battle);
  return { row: rowOf(battle, combat), log: recorder.finish() };
}

/** A row's counts under the names of their figures, so that a failure says which differs. */
const labelled = (program, row) =>
  Object.fromEntries(layoutOf(program).figures.map(({ path, column }) => [path.join("."), row[column]]));

const total = (counts, figure) =>
  sum(Object.entries(counts).flatMap(([path, count]) => (path.endsWith(`.${figure}`) ? [count] : [])));

const reversed = (value) => {
  if (Array.isArray(value)) return value.map(reversed);
  if (typeof value !== "object") return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([name, entry]) => [name, reversed(entry)]),
  );
};

describe.each(SYSTEMS.flatMap((system) => [scenarios, brawls].map((kind) => [kind.name, system, kind])))(
  "random %s in %s",
  (_, system, kind) => {
    const always = (check) =>
      fc.assert(
        fc.property(kind(system), (scenario) => check(programOf(scenario), scenario)),
        { seed, numRuns, endOnFailure: !process.env.PROPERTY_SHRINK },
      );
    const eachCombat = (check) =>
      always((program) => {
        const battle = link(program);
        for (const combat of COMBATS) check(labelled(program, rowOf(battle, combat)), program, combat);
      });

    it("end in time, in one win or a draw, with whole counts", () => {
      eachCombat((counts, program) => {
        expect(counts.rounds).toBeLessThanOrEqual(program.maxRounds);
        expect(counts.draw + total(counts, "win")).toBe(1);
        expect(Object.entries(counts).filter(([, count]) => !Number.isInteger(count) || count < 0)).toEqual([]);
      });
    });

    it("deal as much damage as is taken", () => {
      eachCombat((counts) => expect(total(counts, "damageDealt")).toBe(total(counts, "damageTaken")));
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
        expect(labelled(program, rowOf(link(program), combat)), `combat ${combat}`).toEqual(counts),
      );
    });

    it("give the same figures, within noise, with every map of the file reversed", () => {
      always((_, scenario) => {
        const [written, turned] = [scenario, reversed(scenario)].map((each) => figures(each, 200));
        expectAlike(written, turned, "");
      });
    });
  },
);

/** Intervals twice as wide as the reported ones overlap. A rare event may be missing from one of the runs. */
function expectAlike(a, b, path) {
  if (!a || !b || typeof a !== "object") return;
  if ("mean" in a) {
    const noise = a.high - a.low + b.high - b.low;
    if (!/(Rate|\.damage)$/.test(path) || (a.high > a.low && b.high > b.low))
      expect(Math.abs(a.mean - b.mean), path).toBeLessThanOrEqual(noise + 1e-9);
  } else for (const name of Object.keys(a)) expectAlike(a[name], b[name], `${path}.${name}`);
}
