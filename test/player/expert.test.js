import { expect, test } from "vitest";
import { expectNear, figures, watch } from "../support/battle.js";
import { brute, fight, hits, SWORD, using } from "./support.js";

const gambler = { style: "expert", powers: { dart: hits(6), maul: { attack: -1, hit: "14 bludgeoning" } } };
const enemies = { foe: using(SWORD, { hp: 20 }), other: using(SWORD, { hp: 14 }) };

test("the expert has no sight of the real dice", () => {
  // It has one turn, in which the maul wins half the time and the dart less. Sight of the dice would win more.
  const powers = { dart: { attack: -5, hit: "10 piercing" }, maul: { save: "dex vs 11", fail: "10 bludgeoning" } };
  const scenario = fight(
    { hp: 10, style: "expert", powers },
    { enemies: { foe: brute(10, { hp: 10, saves: { dex: 0 } }) } },
  );
  expectNear(figures(scenario, 200).sides.a.win, 0.5);
});

test("it counts nothing of its trials", () => {
  const me = { style: "expert", powers: { blow: hits(10) } };
  const { sides } = figures(fight(me, { enemies: { mild: brute(3), fierce: brute(9) }, maxRounds: 2 }), 5);
  const { powers, damageDealt, damageTaken } = sides.a.creatures.me;
  expect([powers.blow.uses.mean, damageDealt.mean, damageTaken.mean]).toEqual([2, 20, 24]);
});

test("its replay shows the uses and the damage that were counted", () => {
  const scenario = fight({ ...gambler, hp: 40 }, { enemies, maxRounds: 20 });
  const { powers, damageTaken } = figures(scenario, 4).sides.a.creatures.me;
  const logs = [1, 2, 3, 4].map((combat) => watch(scenario, combat));
  const uses = logs.flatMap((log) => log.uses("me"));
  expect(["dart", "maul"].map((name) => uses.filter((it) => it === name).length / 4)).toEqual([
    powers.dart.uses.mean,
    powers.maul.uses.mean,
  ]);
  expect(logs.flatMap((log) => log.damage("me")).reduce((sum, damage) => sum + damage, 0) / 4).toBe(damageTaken.mean);
});

test("it sees what only playing on shows", () => {
  // The bomber does nothing until the second round, when it wins. One blow drops it.
  const bomber = using(hits(200, { requires: "round >= 2" }), { hp: 10, initiative: 600 });
  const scenario = fight(
    { style: "expert", powers: { blow: hits(10) } },
    { enemies: { bomber, guard: brute(5, { hp: 10 }) }, maxRounds: 10 },
  );
  expect(watch(scenario).winner).toBe("a");
});
