// What is valid as written, but would be read as something that nobody means.
import { describe, expect, it } from "vitest";
import { openScenario, parseOverride } from "../../src/scenario/load.js";
import { openStudy } from "../../src/study/variants.js";
import { parseVary } from "../../src/study/vary.js";
import { expectNear, figures } from "../support/battle.js";
import { fight, problems, withPower } from "./helpers.js";

describe("a slash", () => {
  it.each(["1d8+3/19-20", "1d8/x3", "1d8/1d10", "1d8/20", "4/12"])("in %s is no division", (hit) =>
    expect(problems(withPower({ attack: 5, hit }))).toEqual([expect.stringMatching(/would be read as/)]),
  );
  it.each([{ hp: "45/45" }, { ac: "13/15" }, { speed: "30 ft/60 ft" }, { saves: { dex: "+5/+3" } }])(
    "in %j is no division",
    (stats) => expect(problems(withPower({ save: "dex vs 9", fail: 1 }, stats)).join()).toMatch(/would be read as/),
  );
  it.each(["2d6/2", "level/5 + 1d4", "(1d8+3)/2", "1d100/20"])("in %s divides", (hit) =>
    expect(problems(withPower({ attack: "+6/+1", hit }))).toEqual([]),
  );
});

it.each([
  [{ range: "close burst 2" }],
  [{ range: "melee 1" }],
  [{ target: "each enemy within 3" }],
  [{ effect: { push: 2 } }],
  [{}, { speed: 4 }],
])("refuses less than a square in %j %j", (power, knight) =>
  expect(problems(withPower({ effect: 1, ...power }, knight, { map: { apart: 30 } }))).toEqual([
    expect.stringMatching(/less than a square/),
  ]),
);

it.each(["3e", "definition", "lite", "4e", "action-points", "5e", "5e-2024", "pf2e"])(
  "needs hit points in %s",
  (rules) =>
    expect(problems(fight({ hp: undefined, abilities: { dex: 1 } }, { rules }))).toEqual([
      expect.stringMatching(/knight has no hit points/),
    ]),
);

describe("a change", () => {
  const TEXT = `rules: 5e
params: {raiders: 2, edge: +1}
powers: {bite: {attack: +1, hit: 1}, spit: {save: dex vs 12, fail: 2}}
creatures:
  elder: {hp: 30, ac: 12, powers: {axe: {attack: +6/+1, hit: 1d8+3 slashing}}}
  cub: {extends: elder, powers: [bite]}
sides: {a: {elder: 1}, b: {cub: 2}}
`;
  const changed = (...changes) =>
    openScenario({ text: TEXT }).resolve(changes.map((each) => parseOverride(each))).scenario;

  it("adds and subtracts", () => {
    expect(changed("creatures.cub.hp+=10", "creatures.cub.ac -= 2").creatures.cub).toMatchObject({ hp: 40, ac: 10 });
    expect(changed("sides.b.cub+=1", "sides.b.elder+=1").sides.b).toEqual({ cub: 3, elder: 1 });
    const axe = ["attack+=2", "hit-=1d4"].map((each) => `creatures.elder.powers.axe.${each}`);
    expect(changed(...axe).creatures.elder.powers.axe).toMatchObject({
      attack: "+8/+3",
      hit: "1d8+3 - (1d4) slashing",
    });
    expect(changed("powers.spit.save+=1").powers.spit.save).toBe("dex vs 12 + (1)");
    expect(() => changed("creatures.cub.speed+=5")).toThrow(/nothing to add to/);
  });

  it.each(["creatures.cub.hp=+10", "creatures.cub.ac=-2", "sides.b.cub=+1", "params.raiders=+1"])(
    "refuses %s",
    (change) => expect(() => changed(change)).toThrow(/reads as if/),
  );

  it("refuses such a sign in a variant and a sweep", () => {
    const study = openStudy(
      openScenario({ text: `${TEXT}variants: {x: {creatures.cub.hp: +10}, y: {creatures.cub.hp+: 10}}` }),
    );
    const [x, y] = study.variants;
    expect(() => study.resolve(x.overrides)).toThrow(/hp\+: 10/);
    expect(study.resolve(y.overrides).scenario.creatures.cub.hp).toBe(40);
    for (const values of ["+5..+10", "+5,+10"])
      expect(() => parseVary(`creatures.cub.hp=${values}`)).toThrow(/reads as/);
  });

  it("sets a bonus with its sign", () => {
    const { params, powers } = changed("params.edge=+3", "powers.bite.attack=+7");
    expect([params.edge, powers.bite.attack]).toEqual([3, 7]);
  });

  it("replaces a whole side or list, though a list in a file adds", () => {
    expect(changed("sides.b={elder: 1}").sides).toEqual({ a: { elder: 1 }, b: { elder: 1 } });
    expect(Object.keys(changed("sides={x: {cub: 1}, y: {cub: 1}}").sides)).toEqual(["x", "y"]);
    const powersOf = (...changes) => Object.keys(changed(...changes).creatures.cub.powers);
    expect(powersOf()).toEqual(["axe", "bite"]);
    expect(powersOf("creatures.cub.powers=[spit]")).toEqual(["spit"]);
    expect(powersOf("creatures.cub.powers.axe=null")).toEqual(["bite"]);
  });

  it.each(["007", "1e3", "0x10", "1.50"])("keeps the seed and name %s as text", (text) => {
    const { scenario } = openScenario({ text: `${TEXT}seed: ${text}\nname: ${text}` }).resolve();
    expect([scenario.seed, scenario.name, changed(`seed=${text}`).seed]).toEqual([text, text, text]);
  });
});

it("keeps an included wizard out of the party", () => {
  const files = { resolve: (_, name) => name, read: () => "creatures: {wizard: {hp: 4, ac: 10}}" };
  const facing = (foe) =>
    openScenario({ text: `rules: 5e\ninclude: [village.yaml]\nsides: {a: party, b: {${foe}: 1}}` }, files).resolve()
      .scenario;
  expect(facing("ogre").creatures.wizard.hero).toBe(true);
  const { creatures, sides } = facing("wizard");
  expect([creatures.wizard.hp, creatures["party-wizard"].hero, sides.a["party-wizard"]]).toEqual([4, true, 1]);
});

it("lets no included condition replace a ready-made creature's", () => {
  const files = { resolve: (_, name) => name, read: () => "conditions: {bow-in-hand: {cannot: [act]}}" };
  const open = (side) =>
    openScenario({ text: `rules: 5e\ninclude: [more.yaml]\nsides: {a: ${side}, b: {orc: 1}}` }, files).resolve();
  expect(() => open("party")).toThrow(/has its own "bow-in-hand"/);
  expect(open("{ogre: 1}").scenario.conditions).toHaveProperty("bow-in-hand");
});

it("matches a name however its marks are composed, and by those marks", () => {
  const creatures = { İblis: { hp: 1 }, राक्षस: { hp: 1 } };
  const naming = (name) => problems(fight({}, { creatures, sides: { a: { knight: 1 }, b: { [name]: 1 } } }));
  expect([naming("İblis".normalize("NFD")), naming("राक्षस")]).toEqual([[], []]);
  expect(naming("रीक्षस")).toEqual([expect.stringMatching(/Unknown creature/)]);
});

it.each([3, 5])("lets %i equal sides on an open field win equally", (count) => {
  const guard = { hp: 12, ac: 10, powers: { axe: { attack: 5, hit: "1d8+3" } } };
  const sides = Object.fromEntries([..."abcde".slice(0, count)].map((name) => [name, { guard: 2 }]));
  const result = figures({ rules: "5e", creatures: { guard }, sides, map: { apart: "30 ft" } }, 6000);
  for (const { win } of Object.values(result.sides)) expectNear(win, 1 / count);
});
