import { describe, expect, test } from "vitest";
import { runKey } from "../../src/dice/key.js";
import { link } from "../../src/engine/link.js";
import { Plays } from "../../src/engine/odds/enumerate.js";
import { playCombat } from "../../src/engine/turns/combat.js";
import { odds } from "../../src/index.js";
import { PLAY } from "../../src/play/policy.js";
import { oddsText } from "../../src/report/odds.js";
import { oddsCsv } from "../../src/report/odds-csv.js";
import { powerOdds } from "../../src/study/odds/power.js";
import { duel, programOf } from "../support/battle.js";

const chanceOf = (result, value) => result.distribution.find((it) => it.value === value)?.probability ?? 0;
const close = (actual, expected) => expect(actual).toBeCloseTo(expected, 9);
const use = (rules, powers, target = {}, options = {}, attacker = {}) =>
  odds({ data: duel(rules, { powers, ...attacker }, { ac: 15, ...target }) }, { power: "attacker.it", ...options });
const sword = { attack: "+5", hit: "1d8+3 slashing" };

describe("a formula", () => {
  test("2d6", () => {
    const result = odds("2d6");
    close(result.mean, 7);
    close(result.deviation, Math.sqrt(35 / 6));
    close(chanceOf(result, 7), 1 / 6);
    close(result.distribution.find(({ value }) => value === 10).atLeast, 6 / 36);
    expect(oddsText(result)).toMatch(/^2d6 averages 7\.\n[\s\S]*\n10 +8\.33% +16\.67%/);
    expect(oddsCsv(odds("1d2"))).toBe("value,probability,atLeast,mean\n1,0.5,1,1.5\n2,0.5,0.5,1.5\n");
  });

  test.each([
    ["4d6dl1", [], 15869 / 1296],
    ["7 (1d8 + 3) slashing plus 2d6 fire", [], 14.5],
    ["(Level/2)d6 + str", ["level=5", "params.STR=-1"], 6],
    ["1d20+5 >= 15", [], 0.55],
    ["1d4-3", [], -0.5],
    ["1d6!", [], 4.2],
  ])("%s", (text, set, mean) => close(odds(text, { set }).mean, mean));

  test("exploding dice state what is cut off", () => {
    const { distribution, leftOver } = odds("1d2!");
    // Past 2k - 1 lies the chance of k twos in a row.
    expect(leftOver / 0.5 ** ((distribution.at(-1).value + 1) / 2)).toBeCloseTo(1, 2);
  });

  test.each([
    ["1d8+str", {}, /"str" has no value.*--set str=3/],
    ["1d8", { set: ["str=3"] }, /does not use/],
    ["1d8+str", { set: ["str=1d4"] }, /not a number/],
    ["2d", {}, /"d" is not a damage type/],
    ["1d8 str", {}, /"str" is not a damage type/],
    ["2[W]", {}, /only in a scenario/],
    ["1000d1000", {}, /work budget/],
    ["fight.yaml", {}, /--power/],
  ])("%s is refused", (text, options, message) => expect(() => odds(text, options)).toThrow(message));
});

describe("a power", () => {
  test.each([
    ["5e", 0.5 * 7.5 + 0.05 * 12],
    ["4e", 0.5 * 7.5 + 0.05 * 11],
    ["3e", 0.55 * 7.5 + 0.05 * 0.55 * 7.5],
    ["action-points", 0.5 * 7.5 + 0.05 * 12],
    ["definition", 0.55 * 7.5 + 0.05 * 0.55 * 7.5],
    // A tie misses.
    ["lite", 0.45 * 7.5 + 0.05 * 11],
    ["pf2e", 0.5 * 7.5 + 0.05 * 15],
  ])("+5 against AC 15 in %s", (rules, mean) => close(use(rules, { it: sword }).mean, mean));

  test("a range of defences", () => {
    const { against, tests } = use("5e", { it: sword }, {}, { against: "5..30" });
    expect(tests).toEqual({ stat: "ac", value: 15 });
    expect(against).toHaveLength(26);
    for (const { value, mean, rolls } of against) {
      const hit = Math.min(18, Math.max(0, 25 - value)) / 20;
      close(mean, hit * 7.5 + 0.05 * 12);
      close(rolls[0].results.hit, hit);
      close(rolls[0].results.miss, 0.95 - hit);
    }
  });

  test("eight swings at a target of 1 hit point need few plays", () => {
    const program = programOf(duel("5e", { powers: { it: { ...sword, times: 8 } } }, { ac: 15, hp: 1 }));
    const result = powerOdds(program, { power: "attacker.it" }, new Plays(1000));
    close(result.mean, 8 * 4.35);
    close(chanceOf(result, 0), 0.45 ** 8);
    expect(() => powerOdds(program, { power: "attacker.it" }, new Plays(50))).toThrow(/work budget of 50/);
  });

  test("iterative attacks", () => {
    const { mean, rolls } = use("3e", { it: { ...sword, attack: ["+11", "+6", "+1"], critical: "19-20" } });
    close(mean, (0.85 + 0.6 + 0.35) * 1.1 * 7.5);
    close(rolls[2].results.crit, 0.1 * 0.35);
  });

  test("a rider comes once a turn, on the first hit", () => {
    const sneak = { action: "none", trigger: "you would hit", usage: "1/turn", effect: "3d6" };
    const result = use("5e", { it: { effect: { use: "sword", times: 3 } }, sword, sneak });
    close(result.mean, 3 * 4.35 + (1 + 0.45 + 0.45 ** 2) * 0.6 * 10.5);
    expect(result.assumptions.join()).toContain("attacker's sneak");
  });

  test("a hit that gives advantage changes the next swing", () => {
    const trip = { ...sword, hit: [sword.hit, { apply: "prone" }] };
    const edge = (1 - 0.45 ** 2) * 7.5 + (1 - 0.95 ** 2) * 4.5;
    close(use("5e", { it: { ...trip, times: 2 } }).mean, 4.35 + 0.55 * edge + 0.45 * 4.35);
  });

  test("a target keeps the conditions that it starts with", () => {
    const prone = use("5e", { it: sword }, { conditions: ["prone"] });
    close(prone.rolls[0].results.miss, 0.45 ** 2);
    expect(prone.assumptions).toContain("Conditions at the start: target is prone.");
    close(use("pf2e", { it: sword }, { conditions: ["frightened 2"] }).rolls[0].results.hit, 0.5);
    close(use("pf2e", { it: sword }, { conditions: ["frightened 2"] }).rolls[0].results.crit, 0.15);
  });

  test("a step that may be skipped, and a rolled number of uses", () => {
    const it = { effect: [{ use: "sword", if: "1d2 == 1" }, { use: "sword" }] };
    close(use("5e", { it, sword }).mean, 1.5 * 4.35);
    close(use("5e", { it: { effect: { use: "sword", times: "1d2" } }, sword }).mean, 1.5 * 4.35);
  });

  test("an even opposed check, whose ties are rolled again", () => {
    const result = use("definition", { it: { opposed: "str vs str", hit: 10 } });
    close(result.mean, 5);
    expect(result.leftOver / 0.05 ** 11).toBeCloseTo(1, 6);
  });

  test("damage that reads the margin", () => {
    close(use("5e", { it: { attack: "+5", hit: "event.margin", times: 2 } }).mean, (2 * 55) / 20);
  });

  test("bonus dice on the attack, and 2d10 for the d20", () => {
    const modifiers = [{ add: "1d4", to: "attack" }];
    close(use("5e", { it: sword }, {}, {}, { modifiers }).mean, 4.35 + (2.5 / 20) * 7.5);
    close(use({ extends: "5e", d20: "2d10" }, { it: sword }).mean, 0.63 * 7.5 + 0.01 * 12);
  });

  test("half on a save, and then resistance", () => {
    const it = { range: "burst 20 ft within 150 ft", save: "dex vs 15", fail: "1d4+4 fire", success: "half" };
    const result = use("5e", { it }, { saves: { dex: 2 }, resist: ["fire"] }, { against: [14] });
    close(result.mean, 0.6 * 3 + 0.4 * 1.25);
    close(result.rolls[0].results.failure, 0.6);
    close(result.against[0].mean, 1.25);
  });

  test("four degrees of a save", () => {
    const it = { range: "ranged 30 ft", save: "reflex vs 18", fail: "2d6", success: "half" };
    const { results } = use("pf2e", { it }, { saves: { reflex: 5 } }).rolls[0];
    for (const [i, chance] of [0.15, 0.45, 0.35, 0.05].entries()) close(Object.values(results)[i], chance);
  });

  test("exploding damage, and ongoing damage left out", () => {
    const result = use("4e", { it: { effect: ["1d6!", { ongoing: "5 fire" }] } });
    close(result.mean, 4.2);
    expect(result.leftOver).toBeGreaterThan(0);
    expect(result.assumptions).toContain("Left out: ongoing 5 fire damage.");
  });

  test.each([
    [{ apply: "slowed" }, {}, []],
    [{ apply: "slowed", onEnd: "10 cold" }, {}, ["what follows when its effect ends"]],
    [
      { apply: "slowed", until: "sustained" },
      { sustain: { action: "minor", effect: "3" } },
      ["what sustaining it does"],
    ],
  ])("names the later damage of %j", (step, more, leftOut) => {
    expect(use("4e", { it: { effect: ["1d6", step], ...more } }).leftOut).toEqual(leftOut);
  });

  test.each([
    [{ it: sword }, { power: "attacker.ti" }, /Did you mean "attacker.it"/],
    [{ it: sword }, { target: "attacker" }, /not an enemy/],
    [{ it: sword }, { against: "20..10" }, /low to high/],
    [{ it: { effect: "1d4" } }, { against: "10" }, /tests no defence/],
    [{ it: { effect: { ongoing: "5 fire" } } }, {}, /no damage as it is used.*ongoing 5 fire/],
    [{ it: { ...sword, requires: "round > 1" } }, {}, /cannot use it/],
    [{ it: { ...sword, action: "reaction", trigger: "you are hit" } }, {}, /triggered power/],
  ])("refuses %j %j", (powers, options, message) => expect(() => use("5e", powers, {}, options)).toThrow(message));
});

describe.each(["3e", "4e", "5e", "5e-2024", "pf2e", "lite", "action-points", "definition"])(
  "the party of %s",
  (rules) => {
    test("deals in play what its odds say", () => {
      const heroes = { fighter: 1, rogue: 1, wizard: 1 };
      const creatures = { dummy: { hp: 100_000, ac: 17, initiative: 100, tactics: [] } };
      const scenario = { rules, params: { level: 6 }, maxRounds: 1, creatures, sides: { heroes, foes: { dummy: 1 } } };
      const program = programOf(scenario);
      let compared = 0;
      for (const [user, group] of program.groups.entries()) {
        for (const [power, plan] of group.powers.entries()) {
          if (!plan.reported || plan.triggers.length > 0 || plan.requires || !plan.target.enemies) continue;
          if (plan.sustains >= 0 || plan.grantedBy >= 0 || /"(zone|summon)"/.test(JSON.stringify(plan))) continue;
          if (plan.cost.some((it) => !group.counters.some((c) => c.counter === it.counter && c.size > 0))) continue;
          if (plan.countsAs >= 0 && plan.raisedTo === 0) continue;
          const exact = powerOdds(program, {
            power: `${group.name}.${plan.name}${plan.countsAs < 0 ? "" : `-${plan.raisedTo}`}`,
          });
          // The same round, played: the others pass, and a counter of its own holds the power to one use.
          const counter = program.counters.length;
          const once = {
            ...group,
            stats: group.stats.with(program.stats.indexOf("initiative"), { op: "number", value: -100 }),
            counters: [...group.counters, { counter, size: 1, refresh: "day", recharge: 0, reported: false }],
            powers: group.powers.with(power, {
              ...plan,
              cost: [...plan.cost, { counter, amount: 1, withAction: true }],
            }),
            tactics: [{ power, target: null, if: null, from: null }],
            player: null,
          };
          const groups = program.groups.map((it, i) => (i === user ? once : { ...it, tactics: [], player: null }));
          const b = link({ ...program, groups, counters: [...program.counters, "once"] }, PLAY);
          const dummy = b.roster.find((f) => f.group.plan.name === "dummy");
          const [key, combats] = [runKey("odds"), 1500];
          let total = 0;
          for (let combat = 0; combat < combats; combat++) {
            playCombat(b, key, combat);
            total += dummy.maxHp - dummy.hp + dummy.subdual;
          }
          const slack = (4.5 * exact.deviation) / Math.sqrt(combats) + 1e-9;
          expect(Math.abs(total / combats - exact.mean), `${group.name}.${plan.name}`).toBeLessThan(slack);
          compared++;
        }
      }
      expect(compared).toBeGreaterThan(2);
    });
  },
);
