import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { layoutOf } from "../../src/engine/counts/columns.js";
import { recordCombat } from "../../src/engine/replay/replay.js";
import { PLAY } from "../../src/play/policy.js";
import { playShard } from "../../src/run/shard.js";
import { figuresOf } from "../../src/stats/figures.js";
import { KEY, programOf, readable } from "../support/battle.js";
import { crypt, threeSides } from "./fights.js";

const COMBATS = Array.from({ length: 150 }, (_, index) => index + 1);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const tallyOf = (program, combat) => playShard([program], KEY, combat, 1)[0];

describe.each([
  ["effects, triggers and dying", crypt, ["is dying", "ward", "riposte", "paralyzed", "death save"]],
  ["summons, zones and surprise", threeSides, ["wolf 2", "cloud", "leaves", "exhaustion"]],
])("a fight with %s", (_, scenario, features) => {
  const program = programOf(scenario);
  const logs = COMBATS.map((combat) => readable(recordCombat(program, PLAY, KEY, combat)));

  it.each(features)("comes to %s", (feature) => {
    expect(logs.some(({ text }) => text.includes(feature))).toBe(true);
  });

  it("replays each combat as it was counted", () => {
    for (const log of logs) {
      const counted = figuresOf(program, layoutOf(program), tallyOf(program, log.combat));
      expect([counted.rounds.mean, counted.draw.mean]).toEqual([log.rounds, Number(log.winner === null)]);
      for (const [side, { win, creatures }] of Object.entries(counted.sides)) {
        expect(win.mean).toBe(Number(log.winner === side));
        for (const [name, creature] of Object.entries(creatures)) {
          const copies = log.creatures.map((each) => each.name).filter((copy) => copy.split(" ")[0] === name);
          const check = (what, figure, values) =>
            expect(figure.mean * copies.length, `${name}'s ${what} in combat ${log.combat}`).toBeCloseTo(sum(values));
          const own = (is) => log.entries.filter((e) => e.is === is && copies.includes(log.creatures[e.who].name));
          const totals = (entries) => entries.map(({ total }) => total);
          check("hp", creature.hpLeft, copies.map(log.hp));
          check("damage taken", creature.damageTaken, copies.flatMap(log.damage));
          check("damage dealt", creature.damageDealt, totals(own("damage")));
          const deaths = own("status").map(({ status }) => Number(status === "dead"));
          check("deaths", creature.died, deaths);
          for (const [power, { uses }] of Object.entries(creature.powers)) {
            const used = own("use").map((entry) => Number(entry.power === power));
            check(power, uses, used);
          }
        }
      }
    }
  });

  it("plays a combat alike alone and after any others", () => {
    const alone = COMBATS.map((combat) => tallyOf(structuredClone(program), combat));
    fc.assert(
      fc.property(fc.shuffledSubarray(COMBATS, { minLength: 100 }), (order) => {
        for (const combat of order) expect(tallyOf(program, combat)).toEqual(alone[combat - 1]);
      }),
      { seed: 1, numRuns: 2, endOnFailure: true },
    );
  });
});
