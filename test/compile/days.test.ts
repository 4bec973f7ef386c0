import { expect, test } from "vitest";
import { compiled, fight, problems } from "./helpers.js";

const orcs = (count, rest = {}) => ({ sides: { monsters: { orc: count } }, ...rest });
const day = (encounters, rest = {}) => fight({}, { sides: { heroes: { knight: 2 } }, encounters, ...rest });

test("a day has one group for each side and kind", () => {
  const program = compiled(
    day([orcs(3, { repeat: 2, rest: "short" }), orcs(5, { name: "ambush", surprised: ["heroes"] })]),
  );
  expect(program.isDay).toBe(true);
  expect(program.groups.map(({ name, count, lasts }) => [name, count, lasts])).toEqual([
    ["knight", 2, true],
    ["orc", 5, false],
  ]);
  expect(program.encounters).toMatchObject([
    { name: "encounter-1", repeat: 2, rest: "short", units: [{ count: 2, surprised: false }, { count: 3 }] },
    { name: "ambush", repeat: 1, rest: "none", units: [{ surprised: true }, { count: 5, surprised: false }] },
  ]);
});

const drawn = { sides: { heroes: { knight: { at: "K" } } }, map: "KK.O" };

test("the party starts on each encounter's map, or else on the scenario's", () => {
  const { encounters } = compiled(
    day([orcs({ at: "O" }), orcs({ at: "O" }, { map: "OKOK" }), orcs(1, { map: "none" })], drawn),
  );
  expect(encounters.map(({ units }) => units[0].squares)).toEqual([[0, 1], [1, 3], []]);
  expect(encounters[2]).toMatchObject({ map: null, units: [{ count: 2 }, { count: 1 }] });
});

test("a rest is compiled only if it is taken", () => {
  const rules = { extends: "5e", shortRest: { once: { heal: 5 } } };
  expect(compiled(day([orcs(1), orcs(1)], { rules })).rules.rests.short.once).toBeNull();
  expect(compiled(day([orcs(1, { rest: "short" }), orcs(1)], { rules })).rules.rests.short.once.before).toMatchObject([
    { do: "heal" },
  ]);
});

test.each([
  [day([]), "A day cannot have 0 encounters"],
  [day([orcs(1, { name: "a" }), orcs(1, { name: "A" })]), "are the same name"],
  [day([orcs(0)]), "A fight needs at least two sides"],
  [day([orcs(1, { repeat: 0 })]), "repeat cannot be 0"],
  [day([orcs(1, { repeat: 600 }), orcs(1, { repeat: 600 })]), "1,200 fights pass the limit"],
  [day([orcs(1, { surprised: "heros" })]), 'Did you mean "heroes"?'],
  [day([orcs(1)], { styles: { monster: "reckless" } }), 'Did you mean "monsters"?'],
  [day([orcs({ style: "reckless" }), orcs(1)]), "orc is focused here, but reckless in an earlier encounter"],
  [day([{ sides: { heroes: { knight: 1 }, monsters: { orc: 1 } } }]), "already goes through the whole day"],
  [day([orcs(1)], { sides: { heroes: { knight: { surprised: true } } } }), "in which encounter they are surprised"],
  [day([orcs({ at: "O" }), orcs({ at: "O" }, { map: "K.O" })], drawn), "The map has 1 of K, but 2 must start there"],
  [fight({ tactics: [], style: "cautious" }), "has tactics, so a style would change nothing"],
])("mistake %# is refused", (scenario, message) => {
  expect(problems(scenario)).toEqual([expect.stringContaining(message)]);
});
