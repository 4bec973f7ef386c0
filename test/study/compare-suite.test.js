import { beforeAll, describe, expect, test } from "vitest";
import { compare, resultPage, suiteCsv, suiteText } from "../../src/index.js";
import { suiteHeadline } from "../../src/report/answers/suite.js";
import { pageOf } from "../../src/report/page.js";
import { pathKey } from "../../src/stats/difference.js";
import { Shifting } from "../../src/study/suite/shifts.js";
import { checkSpec } from "../report/specs.js";

const onSuite = (data, options) =>
  compare({ data: { rules: "lite", ...data } }, { suite: 1, combats: 8, workers: 1, ...options });
const STRONG = { "creatures.rogue.modifiers": { mighty: { add: 20, to: "damage" } } };

describe("a house rule on the suite", () => {
  let comparison;
  beforeAll(async () => {
    const variants = {
      "<b>strong": STRONG,
      idle: { "powers.unused.hit": 9 },
      crowd: { "sides.monsters.wizard": 2 },
    };
    const own = {
      creatures: { wizard: { hp: 1, ac: 1 } },
      powers: { unused: { attack: 1, hit: 1 } },
      sides: { heroes: { fighter: 1 }, monsters: { wizard: 1 } },
    };
    comparison = await onSuite({ ...own, variants }, { suite: "1-2", combats: 32 });
  });

  test("a rogue who deals 20 more makes fights easier, and gains the most", () => {
    const { verdict, figure, figures, levels, fights, classes } = comparison.variants["<b>strong"];
    expect([verdict.kind, figure]).toEqual(["better", "hpSpent"]);
    expect(fights.map(({ name }) => name)).toEqual(["solo", "pair", "horde", "archers", "casters"]);
    const [first, second] = levels.map((level) => level.figures.hpSpent.change.mean);
    expect(figures.hpSpent.change.mean).toBeCloseTo((first + second) / 2, 12);
    const gain = ({ figures }) => figures.damagePerRound.relative.mean;
    const [most] = classes.toSorted((a, b) => gain(b) - gain(a));
    expect(most).toMatchObject({ name: "rogue", figures: { damagePerRound: { clear: true, standsOut: true } } });
    expect(suiteText(comparison)).toMatch(
      /With <b>strong, fights are (much )?easier: a fight costs the heroes [\d.]+% of their hit points, down from/,
    );
  });

  test("a change that nobody has changes exactly nothing", () => {
    expect(comparison.variants.idle.verdict).toMatchObject({ kind: "same", change: { mean: 0, low: 0, high: 0 } });
  });

  test("all that plays no part is named, and the file's wizard does not replace the class", () => {
    expect(Object.keys(comparison.variants)).toEqual(["<b>strong", "idle"]);
    for (const name of ['"sides"', '"wizard"', '"crowd"', '"powers.unused"'])
      expect(suiteText(comparison)).toContain(name);
    const wizard = comparison.variants.idle.classes.find(({ name }) => name === "wizard");
    expect(wizard.figures.damagePerRound.before.mean).toBeGreaterThan(0);
  });

  test("the CSV has every figure of every part, at each level and over all", () => {
    const rows = suiteCsv(comparison).trim().split("\n");
    expect(rows).toHaveLength(1 + 2 * 3 * (6 * (1 + 5) + 2 * 4));
    expect(rows.filter((row) => row.includes(",better,"))).toHaveLength(1);
  });

  test("the page has sound charts, and names stay text", () => {
    const charts = pageOf(comparison).sections.flatMap((section) => section.charts);
    expect(charts.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["change-by-level", "change-by-fight", "classes-by-level"]),
    );
    for (const { spec } of charts) checkSpec(spec);
    expect(resultPage(comparison)).not.toContain("<b>strong");
  });
});

test("a figure can be asked for by its path in one fight", async () => {
  const figure = "sides.heroes.creatures.rogue.damagePerRound";
  const { figures, variants } = await onSuite({ variants: { strong: STRONG } }, { figure, combats: 16 });
  expect(figures.asked).toEqual({ path: figure.split("."), kind: "mean" });
  expect(variants.strong).toMatchObject({ figure: "asked", verdict: { kind: "higher" } });
});

test.each([
  [{}, {}, /no variants/],
  [{ rules: "5e", variants: { big: { "creatures.aboleth.hp": 9 } } }, {}, /does not play/],
  [{ variants: { far: { "map.apart": "90 ft" } } }, {}, /only the file's own fight/],
  [{ variants: { other: { rules: "4e" } } }, {}, /another suite/],
  [{ variants: { slip: { "creatures.rouge.hp": 9 } } }, {}, /In variant "slip".*rouge/],
  [{ variants: { strong: STRONG } }, { set: ["params.level=3"] }, /plays no part/],
  [{ variants: { strong: STRONG } }, { suite: 11 }, /no level 11/],
  [{ variants: { strong: STRONG } }, { precision: 0.01 }, /precision/],
  [{ variants: { strong: STRONG } }, { combats: 2 }, /at least 8/],
  [{ variants: { strong: STRONG } }, { figure: "sides.heroes.hpSpnt" }, /hpSpent/],
])("%j with %j is refused", async (data, options, message) => {
  await expect(onSuite(data, options)).rejects.toThrow(message);
});

describe("claims, on made-up days", () => {
  const SHAPES = ["solo", "pair", "horde", "archers", "casters"];
  const hpSpent = { path: ["sides", "heroes", "hpSpent"], kind: "share" };
  let state = 1;
  const noise = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647 - 0.5;
  };
  /** Fights cost 30%, and `more` with the variant. */
  function judged(more) {
    const counted = (cost) =>
      new Map(
        SHAPES.map((shape) => {
          const y = Array(16).fill(10);
          return [
            pathKey([shape, ...hpSpent.path]),
            { y, x: y.map((fights) => fights * (cost(shape) + 0.3 * noise())) },
          ];
        }),
      );
    const cells = [1, 2, 3].map((level) => ({
      level,
      party: [],
      versions: [counted(() => 0.3), counted((shape) => 0.3 + more(shape))],
    }));
    return new Shifting(cells, SHAPES, 160, { hpSpent }).judged()[0];
  }

  test("luck alone seldom makes any level or fight matter, though there are eight", () => {
    const alarms = Array.from({ length: 200 }, () => judged(() => 0)).filter(({ levels, fights }) =>
      [...levels, ...fights].some(({ figures }) => figures.hpSpent.clear),
    );
    // 10 are allowed on average, and there would be about 60 without the correction.
    expect(alarms.length).toBeLessThan(20);
  });

  test("a change in one kind of fight is found there", () => {
    const { verdict, fights } = judged((shape) => (shape === "horde" ? 0.25 : 0));
    expect(verdict.kind).toBe("worse");
    expect(fights.filter(({ figures }) => figures.hpSpent.clear).map(({ name }) => name)).toEqual(["horde"]);
    expect(fights[2].figures.hpSpent.standsOut).toBe(true);
  });

  test("changes that cancel out are in the headline", () => {
    const variant = judged((shape) => ({ horde: 0.15, solo: -0.15 })[shape] ?? 0);
    const [answer] = suiteHeadline({ figures: { hpSpent }, variants: { flanking: variant } });
    expect(answer).toMatch(
      /^With flanking, fights are harder against a horde but easier against a solo, with no clear change overall/,
    );
  });
});
