import { describe, expect, it } from "vitest";
import { rules as systems } from "../../src/library/library.generated.js";
import { atBase, compiled, fight, powerOf, problems, statOf, withPower } from "./helpers.js";

const hit = { attack: 5, hit: "1d8+3 slashing" };
const names = (list) => list.map(({ name }) => name);

describe("a fight pays only for what it uses", () => {
  const tactics = [{ use: "strike" }];

  it("has one pool and nothing else for a plain duel", () => {
    const program = compiled(withPower(hit, { modifiers: [], tactics }, { conditions: { odd: { cannot: "move" } } }));
    expect(names(program.pools)).toEqual(["action"]);
    expect([program.bundles, program.counters, powerOf(program).cost]).toEqual([[], [], []]);
    expect(program.rules.dying.down).toBe(-1);
  });

  it("brings in the down condition for a hero, with what it includes", () => {
    const { bundles, rules } = compiled(fight({ hero: true }));
    expect(bundles[rules.dying.down].includes.map((index) => bundles[index].name)).toEqual(["incapacitated", "prone"]);
  });

  it("drops a modifier to a pool that nothing uses", () => {
    const program = compiled(withPower(hit, { tactics, modifiers: [{ add: 1, to: ["reaction", "action"] }] }));
    expect(program.bundles[0].modifiers.map(({ stat }) => program.stats[stat])).toEqual(["action"]);
  });
});

describe("stats", () => {
  it("keeps a written number, and moves it with its ability", () => {
    const program = compiled(
      withPower(
        hit,
        { abilities: { Strength: 16, dex: 14 } },
        { creatures: { orc: { hp: 9, ac: 12, modifiers: [{ add: -4, to: "dex.score" }], powers: { hit } } } },
      ),
    );
    const { roll, outcomes } = powerOf(program);
    const stronger = { "str.score": 20 };
    expect([statOf(program, "ac"), statOf(program, "ac", { "dex.score": 10 })]).toEqual(["15", "13"]);
    expect([atBase(program, roll.bonuses[0]), atBase(program, roll.bonuses[0], stronger)]).toEqual(["5", "7"]);
    expect(atBase(program, outcomes[2].damage[0].amount, stronger)).toBe("1d8+5");
  });

  it("builds an attack from a weapon", () => {
    const rapier = { damage: "1d8 piercing", keywords: "finesse", enhancement: 1 };
    const program = compiled(fight({ level: 5, abilities: { dex: 18 }, weapons: { rapier } }));
    const { roll, outcomes } = powerOf(program, "rapier");
    expect(atBase(program, roll.bonuses[0])).toBe(String(4 + 3 + 1));
    expect(atBase(program, outcomes[2].damage[0].amount)).toBe("1d8+5");
    expect(program.damageTypes[outcomes[2].damage[0].types[0]]).toBe("piercing");
  });

  it("gives a shared condition each creature's own dice", () => {
    const conditions = { keen: { modifiers: [{ add: "self.edge", to: "damage" }] } };
    const program = compiled(fight({ stats: { edge: "2d6" }, conditions: "keen" }, { conditions }));
    expect(atBase(program, program.bundles[0].modifiers[0].amount)).toBe("2d6");
  });

  it("lets a param feed the stat of its own name", () => {
    const program = compiled(
      withPower({ effect: "(level)d6", ability: "none" }, { level: "level" }, { params: { level: 4 } }),
    );
    expect(atBase(program, powerOf(program).effect.damage[0].amount)).toBe("4d6");
  });

  it("freezes the creator's stats in an effect, and leaves the bearer's live", () => {
    const program = compiled(
      withPower({ effect: { modifier: { add: "cha + self.level", to: "ac" } } }, { abilities: { cha: 16 } }),
    );
    const [{ frozen, modifiers }] = program.bundles;
    expect(frozen.map((each) => atBase(program, each))).toEqual(["3"]);
    expect(modifiers[0].amount).toMatchObject({
      left: { ref: { is: "frozen", index: 1 } },
      right: { ref: { is: "stat", who: "self" } },
    });
  });
});

describe("powers and tactics", () => {
  it("makes a basic save where there are degrees", () => {
    const rules = { extends: "5e", degrees: 10 };
    const { outcomes } = powerOf(
      compiled(withPower({ save: "dex vs 15", fail: "2d6", success: "half" }, {}, { rules })),
    );
    expect(outcomes.map((outcome) => outcome?.scale)).toEqual([undefined, 0.5, 1, 2]);
  });

  it("orders triggered powers by tactics and then by name", () => {
    const rider = { action: "free", trigger: "you hit", effect: 1 };
    const program = compiled(
      fight({ powers: { c: rider, b: rider, hit, a: rider }, tactics: [{ use: "C" }, { use: "hit" }] }),
    );
    expect(names(program.groups[0].powers)).toEqual(["hit", "c", "a", "b"]);
    expect(program.groups[0].tactics.map(({ power }) => power)).toEqual([0]);
  });

  it("aims a power with no target where its line does", () => {
    const program = compiled(
      withPower({ effect: { apply: "invisible" } }, { tactics: [{ use: "strike", target: "weakest ally" }] }),
    );
    expect(program.groups[0].tactics[0].target).toMatchObject({ enemies: false, allies: true, pick: "weakest" });
  });

  it("gives a secondary attack its caller's range", () => {
    const powers = { strike: { ...hit, range: "ranged 60 ft", hit: { use: "burn" } }, burn: hit };
    expect(powerOf(compiled(fight({ powers })), "burn").range).toMatchObject({ kind: "ranged", squares: 12 });
  });

  it("puts sustaining first", () => {
    const strike = { effect: { apply: "prone", until: "sustained" }, sustain: "bonus" };
    const [knight] = compiled(withPower(strike, { tactics: [{ use: "strike" }] })).groups;
    expect(knight.powers[knight.tactics[0].power]).toMatchObject({ name: "sustain strike", sustains: 0 });
  });

  it("gives every group the powers of a condition in play, and a summons a group", () => {
    const strike = { effect: [{ apply: "grappled" }, { summon: "wolf" }] };
    const { groups } = compiled(withPower(strike, {}, { creatures: { wolf: { hp: 5 } } }));
    expect(groups[2]).toMatchObject({ name: "wolf", side: 0, count: 0, summoned: true });
    expect(groups.map(({ powers }) => names(powers).includes("escape"))).toEqual([true, true, true]);
  });

  it("takes names that JavaScript objects already have", () => {
    const program = compiled(
      fight({ stats: { valueOf: 2 }, powers: { constructor: { effect: "valueOf", ability: "none" } } }),
    );
    expect(atBase(program, powerOf(program, "constructor").effect.damage[0].amount)).toBe("2");
  });
});

it.each([...systems.keys()])("compiles everything that %s defines", (name) => {
  const { conditions = {}, traits = {}, powers = {}, extends: parent } = JSON.parse(systems.get(name).json);
  const inherited = parent ? JSON.parse(systems.get(parent).json).powers : {};
  const kept = (entries) => Object.keys(entries).filter((key) => entries[key] !== null);
  const tactics = kept(powers)
    .filter((key) => !{ ...inherited[key], ...powers[key] }.for)
    .map((use) => ({ use }));
  const weapons = { sword: { damage: "1d8" }, knife: { damage: "1d4" } };
  const knight = { hero: true, weapons, conditions: kept(conditions), traits: kept(traits), tactics };
  expect(
    problems(fight(knight, { rules: name, sides: { a: { knight: { surprised: true } }, b: { orc: 1 } } })),
  ).toEqual([]);
});
