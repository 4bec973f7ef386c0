import type { Figure, Kind } from "../../stats/result.js";
import type { Shift, SuiteComparison, SuitePart } from "../../stats/suite-comparison.js";
import { goodWay } from "../answers/claims.js";
import { classesLine, fightsLine, levelsLine, suiteHeadline } from "../answers/suite.js";
import { barSpec } from "../charts/bars.js";
import type { Chart } from "../charts/chart.js";
import { heatMap } from "../charts/heat-map.js";
import { legendOf, meaningOf } from "../charts/meaning.js";
import { changeMeasure, type Measure } from "../charts/measure.js";
import { changeLines } from "../compare.js";
import { MOST_LISTED, type Page, type PageSection } from "../document.js";
import { plain } from "../escape.js";
import { INTERVAL_NOTE } from "../headline.js";
import { NOISE } from "../numbers.js";
import {
  changeCell,
  endsOf,
  figureOf,
  OF_A_CLASS,
  PER_FIGHT,
  relativeCell,
  rowsOf,
  type SuiteName,
  type SuiteRow,
  suitePlayedText,
  suiteWarnings,
  type Tried,
  triedIn,
} from "../suite/names.js";
import { levelRows, overallTable, rowsTable } from "../suite/tables.js";
import { capitalised, listText, sentences } from "../words.js";

const MOST_DETAILED = 6;
/** With more, each variant's charts start folded away. */
const MOST_OPEN = 3;
const BARS = "A whisker is a 95% interval. A grey bar may be noise.";

/** How a change is drawn: as it is, or in proportion. */
interface Scale {
  measure: Measure;
  size(shift: Shift): Figure | null;
  text(shift: Shift): string;
}

const plainly = (kind: Kind): Scale => ({
  measure: changeMeasure(kind),
  size: ({ change }) => change,
  text: (shift) => changeCell(shift, kind),
});
const IN_PROPORTION: Scale = {
  measure: { ...changeMeasure("share"), title: "Change, in percent" },
  size: ({ relative }) => relative,
  text: relativeCell,
};

export function suitePage(comparison: SuiteComparison, most = MOST_LISTED): Page {
  const variants = triedIn(comparison);
  const changing = variants.filter(({ verdict }) => verdict.kind !== "same");
  const detailed = changing.slice(0, Math.min(MOST_DETAILED, Math.ceil(most / 8)));
  const isOne = variants.length === 1;
  const [answer, ...lead] = suiteHeadline(comparison);
  const folded = detailed.length > MOST_OPEN;
  return {
    title: comparison.name,
    answer,
    lead,
    warnings: [...suiteWarnings(comparison), ...comparison.notes],
    facts: [
      `${suitePlayedText(comparison)}, for each version. ${PER_FIGHT} ${INTERVAL_NOTE}`,
      detailed.length < changing.length
        ? `The page has details of ${detailed.length} variants only; --csv has all.`
        : "",
    ],
    sections: [
      ...(isOne ? [] : [overviewSection(comparison, variants)]),
      ...detailed.flatMap((variant) => [
        { ...variantSection(comparison, variant), folded },
        gridSection(comparison, variant),
      ]),
      {
        heading: "What does each variant change?",
        note: "Each is compared with the same days without these changes.",
        charts: [],
        tables: [
          {
            head: ["Variant", "Changes"],
            rows: variants.map((variant) => [variant.name, changeLines(variant).join("; ")]),
          },
        ],
        folded: true,
      },
      daysSection(comparison),
    ].filter(({ charts, tables = [] }) => charts.length + tables.length > 0),
    about: comparison.about,
  };
}

function bars(
  name: string,
  title: string,
  rows: SuiteRow[],
  figure: SuiteName,
  said: string,
  scale = plainly(figure.kind),
): Chart[] {
  const drawn = rows.flatMap(({ name, shift }) => {
    const size = scale.size(shift);
    const meaning = meaningOf(shift.clear ? Math.sign(shift.change.mean) : 0, goodWay(figure.path));
    const ends = endsOf(shift, figure.kind).join(" to ");
    return size ? { ...meaning, label: `${name}: ${ends}`, figure: size, text: scale.text(shift) } : [];
  });
  if (drawn.length === 0) return [];
  const spec = barSpec(drawn, scale.measure, { legend: legendOf(drawn) });
  return [{ name, title, spec, table: rowsTable(rows, figure), notes: [sentences(capitalised(said), BARS)] }];
}

function overviewSection(comparison: SuiteComparison, variants: Tried[]): PageSection {
  const names = comparison.figure ? [comparison.figure] : (["hpSpent", "anyDropped", "anyDied", "rounds"] as const);
  return {
    heading: "What does each variant do to a fight?",
    note: BARS,
    charts: names.flatMap((name) => {
      const figure = figureOf(comparison, name);
      return bars("change", `Change in ${figure.subject} in a fight`, rowsOf(variants, name), figure, "");
    }),
  };
}

function variantSection(comparison: SuiteComparison, variant: Tried): PageSection {
  const { name, levels, fights, classes } = variant;
  const figure = figureOf(comparison, variant.figure);
  const title = `With ${name}: change in ${figure.subject}`;
  const ofClasses = classesLine(variant);
  const largestFirst = (rows: SuiteRow[], { size }: Scale) =>
    rows.toSorted((a, b) => (size(b.shift)?.mean ?? 0) - (size(a.shift)?.mean ?? 0));
  const [damage, drops] = [
    largestFirst(rowsOf(classes, "damagePerRound"), IN_PROPORTION),
    largestFirst(rowsOf(classes, "dropped"), plainly("share")),
  ];
  return {
    heading: `Where and for whom does ${name} matter?`,
    note: `${BARS} ${NOISE} marks the same in a table.`,
    charts: [
      ...(levels.length > 1
        ? bars("change-by-level", `${title}, by level`, levelRows(variant), figure, levelsLine(comparison, variant))
        : []),
      ...bars(
        "change-by-fight",
        `${title}, by kind of fight`,
        rowsOf(fights, variant.figure),
        figure,
        fightsLine(comparison, variant),
      ),
      ...bars(
        "change-in-damage",
        `With ${name}: change in each class's damage a round`,
        damage,
        OF_A_CLASS.damagePerRound,
        ofClasses,
        IN_PROPORTION,
      ),
      ...bars(
        "change-in-drops",
        `With ${name}: change in the share of fights in which each class drops`,
        drops,
        OF_A_CLASS.dropped,
        ofClasses,
      ),
    ],
    tables: [overallTable(comparison, variant)],
  };
}

function gridSection(comparison: SuiteComparison, variant: Tried): PageSection {
  const levels = comparison.suite.levels.map(String);
  const grid = (
    name: string,
    title: string,
    down: string,
    parts: SuitePart<string>[],
    key: string,
    figure: SuiteName,
    scale: Scale,
  ): Chart => {
    const cells = parts.map((part) =>
      part.levels.map(({ figures: { [key]: shift } }) => ({
        mean: (shift && scale.size(shift)?.mean) ?? null,
        text: shift ? scale.text(shift) : "–",
        faint: !shift?.clear,
      })),
    );
    const along = {
      down: { path: down, labels: parts.map((part) => part.name) },
      across: { path: "Level", labels: levels },
    };
    const rows = parts.map((part, at) => [part.name, ...cells[at].map(({ text }) => text)]);
    const table = { head: [down, ...levels.map((level) => `Level ${level}`)], rows };
    return {
      name,
      title,
      spec: heatMap({ ...along, cells }, scale.measure, goodWay(figure.path) < 0),
      table,
      wide: levels.length > 6,
    };
  };
  const figure = figureOf(comparison, variant.figure);
  const start = `With ${variant.name}: change in`;
  const colours = goodWay(figure.path) === 0 ? "Blue is higher and orange lower." : "Blue is better and orange worse.";
  return {
    heading: `Each fight and class at each level, with ${variant.name}`,
    note: `${colours} A cell without colour, marked ${NOISE}, may be noise.`,
    charts:
      levels.length > 1
        ? [
            grid(
              "fights-by-level",
              `${start} ${figure.subject}`,
              "Fight",
              variant.fights,
              variant.figure,
              figure,
              plainly(figure.kind),
            ),
            grid(
              "classes-by-level",
              `${start} damage a round`,
              "Class",
              variant.classes,
              "damagePerRound",
              OF_A_CLASS.damagePerRound,
              IN_PROPORTION,
            ),
          ]
        : [],
    folded: true,
  };
}

function daysSection({ suite: { days, parties } }: SuiteComparison): PageSection {
  const rows = days.flatMap(({ level, fights }) => [
    [`Level ${level}`],
    ...fights.map(({ name, monsters }) => [
      name,
      Object.entries(monsters)
        .map(([monster, count]) => `${count} ${plain(monster)}`)
        .join(", "),
    ]),
  ]);
  return {
    heading: "Which fights were played?",
    note: `Each day has these fights in order. It was played by: ${parties.map((party) => listText(party)).join("; ")}.`,
    charts: [],
    tables: [{ head: ["Fight", "Monsters"], rows }],
    folded: true,
  };
}
