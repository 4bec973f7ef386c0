import { expect, test } from "vitest";
import { compile } from "../../src/compile/compile.js";
import { openScenario } from "../../src/scenario/load.js";
import { SYSTEM_NAMES } from "../../src/scenario/systems.js";
import { compiled, fight, problems } from "./helpers.js";

const dummy = { hp: 10, ac: 12 };
const against = (heroes, rest = {}) => ({
  rules: "5e",
  sides: { heroes, monsters: { dummy: 1 } },
  ...rest,
  creatures: { dummy, ...rest.creatures },
});
const load = (data, overrides = []) => openScenario({ data }).resolve(overrides);
const PARTY = ["cleric", "fighter", "rogue", "wizard"];

test.each(SYSTEM_NAMES)("%s has a party, alone or on one letter", (rules) => {
  const starters = ({ groups }) =>
    groups
      .filter(({ side, count }) => side === 0 && count === 1)
      .map(({ name }) => name)
      .sort();
  expect(starters(compiled(against("party", { rules })))).toEqual(PARTY);
  const sides = { party: { at: "P" }, monsters: { dummy: { at: "D" } } };
  expect(starters(compiled(against({}, { rules, sides, map: "PPPP.D" })))).toEqual(PARTY);
});

test.each(SYSTEM_NAMES)(
  "each ready-made creature of %s compiles with no other beside it",
  (rules) => {
    const names = load(against({ dummy: 1 }, { rules })).library.creatures();
    expect(names.length).toBeGreaterThan(PARTY.length);
    for (const name of names) {
      const master = load(against({ [name]: 1 }, { rules })).scenario.creatures[name].companionOf;
      expect(problems(against({ [name]: 1, ...(master && { [master]: 1 }) }, { rules })), name).toEqual([]);
    }
  },
  60_000,
);

test("only what is named is brought in, and the user's own definition wins", () => {
  expect(Object.keys(load(against({ fighter: 1 })).scenario.creatures)).toEqual(["dummy", "fighter"]);
  expect(load(against({ fighter: 1 }, { creatures: { fighter: dummy } })).scenario.creatures.fighter).toEqual(dummy);
  expect(load(fight()).scenario.params).toEqual({});
});

test("a creature can extend its namesake", () => {
  const { fighter } = load(against({ fighter: 1 })).scenario.creatures;
  const own = against({ fighter: 1 }, { creatures: { fighter: { extends: "fighter", ac: 31 } } });
  expect(load(own).scenario.creatures.fighter).toEqual({ ...fighter, ac: 31 });
});

test("overrides reach them, and whatever extends them", () => {
  const data = against({ knight: 1 }, { creatures: { knight: { extends: "fighter" } } });
  const { creatures } = load(data, [{ path: "creatures.fighter.ac", value: 31 }]).scenario;
  expect(creatures.knight).toEqual({ ...load(data).scenario.creatures.knight, ac: 31 });
  expect(load(against("party"), [{ path: "sides.heroes.rogue", value: 3 }]).scenario.sides.heroes).toMatchObject({
    rogue: 3,
    wizard: 1,
  });
});

test("level is set by a param, an override or the creature alike", () => {
  const hp = (data, overrides = []) => compile(load(data, overrides)).groups[0].hp;
  const fifth = hp(against({ fighter: 1 }, { params: { level: 5 } }));
  expect(hp(against({ fighter: 1 }))).not.toEqual(fifth);
  expect(hp(against({ fighter: 1 }), [{ path: "params.level", value: 5 }])).toEqual(fifth);
  const creatures = { knight: { extends: "fighter", level: 5 } };
  expect(hp(against({ knight: 1 }, { creatures, params: { level: 2 } }))).toEqual(fifth);
});

test("a mistyped name is matched against them", () => {
  expect(problems(against({ figther: 1 }))[0]).toContain('Did you mean "fighter"?');
  expect(problems(against({ knight: 1 }, { creatures: { knight: { extends: "wizzard" } } }))[0]).toContain(
    'Did you mean "wizard"?',
  );
});
