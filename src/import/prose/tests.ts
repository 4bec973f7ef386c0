// Words that describe a creature or a circumstance, as the tests that they come to. An empty test always holds.
import { gearOf } from "./fourth/gear.js";
import { allOf } from "./steps.js";
import {
  CREATURE_TYPE,
  DAMAGE_TYPE,
  finder,
  groupsOf,
  OR,
  type Row,
  SIZE,
  STATE,
  TARGET,
  table,
  USER,
} from "./words.js";

const typesIn = finder(CREATURE_TYPE);
const sizesIn = finder(SIZE);
const namesIn = finder(`(?:${STATE}|bloodied)(?: by ${USER}\\b)?`);

/** A "by you" at the end of a list is said of all in it that someone does to a creature. */
const statesIn = (words: string): string[] =>
  namesIn(words).map((state) =>
    / by \w+$/.test(words) && /^(?:charmed|grappled|grabbed|marked)$/.test(state) ? `${state} by you` : state,
  );

const TYPE = `(?:an? )?${CREATURE_TYPE}s?`;
export const KINDS = `${TYPE}(?:(?:,? or |,? and |, )${TYPE})*`;
const ONE_STATE = `(?:${STATE}|bloodied)(?: by ${USER})?`;
const STATES = `${ONE_STATE}(?:${OR}${ONE_STATE})*`;
const THAT = "(?:(?:and |that |who )*(?:is |are |has the )?(?:currently |already )?)";
const ISNT = "(?:(?:and |that |who )*(?:isn't|aren't|not|doesn't have the) (?:currently |already )?)";

const anyOf = (words: string[]): string =>
  words.map((word) => `target.${word.replace(/ by .*/, " by you")}`).join(" or ");
const noneOf = (words: string[]): string => words.map((word) => `not ${anyOf([word])}`).join(" and ");
export const noKindOf = (words: string): string => noneOf(typesIn(words));

/** The words that may describe a target, in any order. */
const QUALITIES: Row<string>[] = [
  [`${THAT}(?:size )?(${SIZE})(?:[ -]sized?)? or smaller`, ([size]) => `target.size <= ${size}`],
  [`${THAT}(?:size )?(${SIZE})(?:[ -]sized?)? or larger`, ([size]) => `target.size >= ${size}`],
  [
    `${THAT}(${SIZE}(?:${OR}${SIZE})*)`,
    ([sizes]) =>
      sizesIn(sizes)
        .map((size) => `target.size = ${size}`)
        .join(" or "),
  ],
  [`${THAT}smaller than ${USER}`, () => "target.size < self.size"],
  [`${THAT}larger than ${USER}`, () => "target.size > self.size"],
  [`${THAT}your size or smaller`, () => "target.size <= self.size"],
  [`(?:other than |${ISNT}|non-?)(${KINDS})`, ([kinds]) => noKindOf(kinds)],
  [`${THAT}(${KINDS})`, ([kinds]) => anyOf(typesIn(kinds))],
  [`${THAT}surprised`, () => "target.surprised"],
  [`${THAT}(?:living|alive)`, () => noneOf(["undead", "construct"])],
  [`${ISNT}(${STATES})(?: condition)?`, ([states]) => noneOf(statesIn(states))],
  [`${THAT}(${STATES})(?: condition)?`, ([states]) => anyOf(statesIn(states))],
  ["(?:that )?(?:you|it) (?:is|are|has|have) (grappl|grabb)(?:ing|ed)", ([held]) => `target.${held}ed by you`],
  ["(?:that )?you (?:has|have) marked|marked by your [a-z]+", () => "target.marked by you"],
  ["\\(either by this attack, or already bloodied\\)", () => ""],
  [
    `${THAT}(?:taking|suffering(?: from)?) ongoing(?: (${DAMAGE_TYPE}))? damage`,
    ([type]) => `target.takesOngoing${type && `.${type}`}`,
  ],
  [`${THAT}grant(?:s|ing)? (?:you )?combat advantage(?: to ${USER})?`, () => "event.advantage"],
  ["(?:that )?(?:you|it) ha(?:s|ve) combat advantage against", () => "event.advantage"],
  ["(?:that has|has|with) (?!0)(\\d+) hit points or (?:fewer|less)", ([most]) => `target.hp <= ${most}`],
  ["(?:that )?(?:doesn't have all|is missing any of) its hit points", () => "target.hp < target.maxHp"],
  [`(?:that |and )*(?:can|able to) see (?:${USER}|the [a-z]+)`, () => "not target.blinded"],
  [`(?:that |and )*(?:can|able to) hear (?:${USER}|(?:its|your|the) (?:magical )?[a-z]+)`, () => "not target.deafened"],
  // Everyone is taken to see whatever is in range. A fight has no height, and no loose objects.
  [`(?:that |and )*(?:you|it) can see|and aware of ${USER}|in your space|on the ground`, () => ""],
  ["(?:or an?|and each) (?:flammable |unattended )?object(?: that isn't being worn or carried)?", () => ""],
  ["creatures?|targets?|enem(?:y|ies)|an?|that is|different|separate|other(?! than)", () => ""],
];
const PATTERNS = QUALITIES.map(([pattern]) => new RegExp(`^(?:${pattern})(?: |$)`));
/** An enemy is never willing, so that choice drops out. */
const WILLING = /willing(?: creature)?,? or (?:an? creature )?(?=\S)|,? or an? willing creature/;

/** The test for a description such as `large or smaller creature`, if every word of it is known. */
export function testOf(description: string): string | undefined {
  const tests: unknown[] = [];
  let rest = description.replace(WILLING, "").replace(/ +/g, " ").trim();
  while (rest !== "") {
    let longest: { match: RegExpExecArray; index: number } | undefined;
    for (const [index, pattern] of PATTERNS.entries()) {
      const match = pattern.exec(rest);
      if (match && match[0].length > (longest?.match[0].length ?? 0)) longest = { match, index };
    }
    if (!longest) return undefined;
    tests.push(QUALITIES[longest.index][1](groupsOf(longest.match)));
    rest = rest.slice(longest.match[0].length);
  }
  return allOf(tests);
}

export const DROPPED = "target.hp <= 0";
const BLOW = `(?:this|the) (?:attack|(?:${DAMAGE_TYPE} )?damage)`;
const ZERO = "to 0 hit points(?: or (?:fewer|less|below))?";

function ofSelf(words: string): string | undefined {
  const test = testOf(words);
  return test && !/ by you|event\.|self\./.test(test) ? test.replaceAll("target.", "self.") : undefined;
}

const simpleCircumstanceOf = table<string>([
  [
    `(?:the attack roll|you) ha(?:d|s|ve) (?:combat )?advantage(?: on the attack roll| against ${TARGET})?`,
    () => "event.advantage",
  ],
  [`you (?:is|are) (grappl|grabb)ing ${TARGET}`, ([held]) => `target.${held}ed by you`],
  ["you (?:has|have) half (?:of )?its hit points or (?:fewer|less)|bloodied", () => "self.bloodied"],
  [
    `you moved (?:at least )?(\\d+)\\+? (?:ft|feet) straight toward ${TARGET} immediately before the hit`,
    ([feet]) => `self.moved >= ${feet}`,
  ],
  [
    `(?:${BLOW}|you|this) (?:reduces? ${TARGET} ${ZERO}|drops? ${TARGET}(?: ${ZERO})?)|(?:${TARGET} is )?reduced ${ZERO} by ${BLOW}`,
    () => DROPPED,
  ],
  [`(?:${BLOW}|you) do(?:esn't| not) (?:reduce|drop) ${TARGET} ${ZERO}`, () => `not (${DROPPED})`],
  [`(?:${BLOW}|you|this) kills? ${TARGET}|the target (?:drops|is reduced) ${ZERO}`, () => DROPPED],
  [`you ((?:do not|don't) )?ha(?:s|ve) momentum`, ([no]) => `${no && "not "}self.has-momentum`],
  [
    `${TARGET} (?:is|(isn't)) adjacent to (?:an ally(?: of yours)?|(?:one|any|at least one) of your allies)|(?:an ally|one of your allies) is adjacent to the target`,
    ([no]) => `count(each ally within 5 ft of target) ${no ? "=" : ">"} 0`,
  ],
  [
    `(?:you|it) move[sd] at least (\\d+) ft (?:straight )?toward ${TARGET} before the attack`,
    ([feet]) => `self.moved >= ${feet}`,
  ],
  [
    "you (?:have )?moved (?:at least (\\d+) squares?|(\\d+) or more squares) (?:on |during )?(?:this|your) turn",
    ([one, other]) => `self.moved >= ${one + other}`,
  ],
  ["you have (?:any )?temporary hit points", () => "self.tempHp > 0"],
  ["you (?:have not|haven't) moved (?:on |during )?(?:this|your) turn", () => "self.moved = 0"],
  [`you are adjacent to ${TARGET}|${TARGET} is adjacent to you`, () => "event.adjacent"],
  [
    `${TARGET} (?:has not|hasn't) (?:yet )?(?:acted|taken a turn)(?: yet)?(?: (?:in |during )?(?:this|the) encounter)?`,
    () => "target.turns = 0",
  ],
  ["(you are (?:wielding|using) .+)", ([words]) => gearOf(words)],
  ["(?:the|this) attack (?:is|was) made with advantage", () => "event.advantage"],
  [
    "you (?:charged|(?:is|are|was) charging)|(?:this power is )?used (?:as part of|on|during) a charge",
    () => "self.affected.charge",
  ],
  [`you (?:is|are) flanking ${TARGET}|${TARGET} is flanked`, () => "event.flanking"],
  ["the first round of (?:each |a )?combat", () => "round = 1"],
  ["you (?:is|are) (.+)", ([words]) => ofSelf(words)],
  [
    `(?:${TARGET}|your target) ((?:is|are|was(?= already)|isn't|has|doesn't|grants?|can) .+)`,
    ([words]) => testOf(words.replace(/^(?:is|are|was) /, "")),
  ],
]);

/** The test for what follows "if" or "while". */
export function circumstanceOf(words: string): string | undefined {
  const simple = simpleCircumstanceOf(words);
  if (simple !== undefined) return simple;
  const [, first, joint, second] = /^(.+?) (and|or) ((?:you|the|it) .+)$/.exec(words) ?? [];
  const [one, other] = joint ? [simpleCircumstanceOf(first), circumstanceOf(second)] : [];
  if (one === undefined || other === undefined) return undefined;
  return joint === "and" ? allOf([one, other]) : one && other && `${one} or ${other}`;
}
