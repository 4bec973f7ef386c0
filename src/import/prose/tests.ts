// Whom and when an effect is for: sizes, kinds of creature and circumstances.
import { type Clause, clause } from "./draft.js";
import { allIn, CONDITION, CREATURE_TYPE, SAVE, SELF, SIZE, TARGET } from "./words.js";

type Row = [pattern: string, test: (words: string) => string];

const STATE = `(?:${CONDITION}|grappled|prone)`;
const STATES = `${STATE}(?:(?:,? or |, )${STATE})*`;
const TYPES = `(?:an? )?${CREATURE_TYPE}(?:(?:,? or | and |, )(?:an? )?${CREATURE_TYPE})*`;

const anyOf = (words: string[]): string => words.map((word) => `target.${word}`).join(" or ");
const noneOf = (words: string[]): string => words.map((word) => `not target.${word}`).join(" and ");
const statesIn = (words: string): string =>
  allIn(words, STATE)
    .map((state) => `target.${state}${/ by /.test(words) && /grappled|charmed/.test(state) ? " by you" : ""}`)
    .join(" or ");

/** The words that may describe a target, in any order. An empty test always holds. */
const QUALITIES: Row[] = [
  [`${SIZE} or smaller`, (words) => `target.size <= ${allIn(words, SIZE)[0]}`],
  [`(?:other than |(?:that |and )*isn't |non-)${TYPES}`, (words) => noneOf(allIn(words, CREATURE_TYPE))],
  ["living", () => noneOf(["undead", "construct"])],
  [`(?:that )?(?:not|isn't) grappled by ${SELF}`, () => "not target.grappled by you"],
  [`(?:that is |that has the )?${STATES}(?: condition| by ${SELF})?`, statesIn],
  [
    `(?:that is )?(?:willing creature, or a creature that is )?grappled by ${SELF}, incapacitated, or restrained`,
    () => "target.grappled by you or target.incapacitated or target.restrained",
  ],
  [TYPES, (words) => anyOf(allIn(words, CREATURE_TYPE))],
  [`(?:that |and )+can see (?:it|${SELF})`, () => "not target.blinded"],
  [`(?:that |and )+can hear (?:it|(?:its|the) [a-z]+)`, () => "not target.deafened"],
  [`(?:that )?(?:${SELF}|it|she|he) can see`, () => ""],
  [`in ${SELF}'s space`, () => ""],
  ["and aware of it|creatures?|targets?|an?|that is|willing", () => ""],
];

const COMPILED = QUALITIES.map(([pattern, test]) => ({ pattern: new RegExp(`^(?:${pattern})(?: |$)`), test }));

/** The tests that a description such as `large or smaller creature` comes to, if every word of it is known. */
export function testsOf(description: string): string[] | undefined {
  const tests: string[] = [];
  let rest = description.trim();
  while (rest !== "") {
    const found = COMPILED.map(({ pattern, test }) => ({ words: pattern.exec(rest)?.[0] ?? "", test }));
    const longest = found.reduce((best, each) => (each.words.length > best.words.length ? each : best));
    if (longest.words === "") return undefined;
    tests.push(longest.test(longest.words));
    rest = rest.slice(longest.words.length);
  }
  return tests.filter((test) => test !== "");
}

const CIRCUMSTANCES: Row[] = [
  [`(?:the attack roll had advantage|${SELF} ha[ds] advantage on the attack roll)`, () => "event.advantage"],
  [`${TARGET} is bloodied`, () => "target.bloodied"],
  [`${SELF} (?:is bloodied|has half of its hit points or fewer)`, () => "self.bloodied"],
  [`${TARGET} doesn't have all its hit points`, () => "target.hp < target.maxHp"],
  [`${TARGET} has \\d+ hit points or fewer`, (words) => `target.hp <= ${allIn(words, "\\d+")[0]}`],
  [`${TARGET} (?:is ${STATES}(?: by ${SELF})?|has the ${STATES} condition)`, statesIn],
  [
    `${SELF} moved (?:at least )?\\d+\\+? (?:ft|feet) straight toward ${TARGET} immediately before the hit`,
    (words) => `self.moved >= ${allIn(words, "\\d+")[0]}`,
  ],
  ["the first round of each combat", () => "round = 1"],
];

export const CIRCUMSTANCE = `(?:${CIRCUMSTANCES.map(([pattern]) => pattern).join("|")})`;

export function circumstanceOf(words: string): string | undefined {
  return CIRCUMSTANCES.find(([pattern]) => new RegExp(`^${pattern}$`).test(words))?.[1](words);
}

export const testClauses: Clause[] = [
  clause(`if (${CIRCUMSTANCE}),`, ([when], draft) => {
    draft.tests.push(circumstanceOf(when) ?? "");
    draft.notes.otherwise = draft.tests.join(" and ");
  }),
  clause(`if the target is ([^,]+?)(?: or a flammable object)?(?: and (${CIRCUMSTANCE}))?,`, ([what, when], draft) => {
    const tests = testsOf(what);
    if (!tests) return false;
    if (when) tests.push(circumstanceOf(when) ?? "");
    return draft.tests.push(...tests);
  }),
  clause(`if its ${SAVE} result is (\\d+) or lower,`, ([most], draft) => {
    const dc = Number(String(draft.current.save).split(" vs ")[1]);
    return draft.outcome === "fail" && draft.tests.push(`event.margin <= ${Number(most) - dc}`);
  }),
  clause("otherwise,", (_, draft) => {
    const test = draft.notes.otherwise;
    return test !== undefined && draft.tests.push(`not (${test})`);
  }),
  clause(
    `(?:if (?:the ${SAVE} fails|the target fails the ${SAVE}) by (\\d+) or more,|failure by (\\d+) or more:)`,
    ([old, current], draft) => {
      if (draft.outcome !== "fail") return false;
      return draft.tests.push(`event.margin <= -${old || current}`);
    },
  ),
];
