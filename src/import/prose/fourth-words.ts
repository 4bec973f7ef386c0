import type { Block, Data } from "../block.js";
import type { Context, Draft } from "./draft.js";
import { ABILITY, DAMAGE_TYPE, COUNT as NUMBER, countOf as numberOf } from "./words.js";

const SAME =
  "blinded dazed deafened dominated grabbed helpless immobilized invisible marked petrified prone restrained slowed stunned unconscious weakened";
/** The system's conditions, by their 4e and Orcus names. */
const CONDITIONS = new Map([
  ...SAME.split(" ").map((name) => [name, name] as const),
  ["grappled", "grabbed"],
  ["immobile", "immobilized"],
  ["blind", "blinded"],
  ["controlled", "dominated"],
]);
export const CONDITION = [...CONDITIONS.keys()].join("|");
export const fourthCondition = (word: string): string | undefined => CONDITIONS.get(word);

/** A pattern's group for a creature's name, which `isSelf` then checks. */
export const NAME = "((?:[a-z'-]+ ){0,4}?[a-z'-]+?)";

/** Whether the words are "you", or the creature's name in full or in part. */
export function isSelf(words: string, { name, head }: Block): boolean {
  const own = `you it they ${name} ${(head.keywords as string[] | undefined)?.join(" ")}`
    .toLowerCase()
    .split(/[^a-z]+/);
  const said = words.replace(/^(?:the|an?) /, "").split(/[^a-z]+/);
  return said.every((word) => word !== "the" && own.includes(word)) || words === name.toLowerCase();
}

export const COUNT = `(an?|${NUMBER})`;
export const countOf = (word: string): number => numberOf(word) || 1;

const TERM = `(?:\\d+ ?\\[w\\]|\\d+dw|\\d*d\\d+|\\d+|(?:your )?(?:${ABILITY}) modifier)`;
/** A pattern's group for `2[W] + Strength modifier` and the like. */
export const AMOUNT = `(${TERM}(?: ?[+-] ?${TERM}){0,4})`;

export function formulaOf(amount: string): string {
  return amount
    .replace(/ ?\[w\]|dw/g, "W")
    .replace(/(?:your )?([a-z]{3})[a-z]+ modifier/g, "$1")
    .replace(/(\d) ?([+-]) ?(?=\d)/g, "$1$2");
}

export function amountOf(amount: string): string | number {
  return /^\d+$/.test(amount) ? Number(amount) : formulaOf(amount);
}

const STATES: [string, (groups: string[], block: Block) => string | false][] = [
  [
    `(?:already )?(${CONDITION})(?: or (${CONDITION}))?`,
    (names) => names.map((name) => `target.${fourthCondition(name)}`).join(" or "),
  ],
  [
    "(?:already )?(?:staggered|bloodied)(?: \\(either by this attack, or already staggered\\))?",
    () => "target.bloodied",
  ],
  [
    `(?:currently |already )?taking (?:persistent|ongoing)(?: (${DAMAGE_TYPE}))? damage`,
    ([type]) => (type ? `target.takesOngoing.${type}` : "target.takesOngoing"),
  ],
  ["(tiny|small|medium|large|huge)(?: size)? or smaller", ([size]) => `target.size <= ${size}`],
  [
    `(grabbed|grappled|marked) by ${NAME}`,
    ([name = "", who = ""], block) => isSelf(who, block) && `target.${fourthCondition(name)} by you`,
  ],
  ["(?:grants|granting) combat advantage(?: to (?:it|you))?|it has combat advantage against", () => "event.advantage"],
];

/** The test for a target that is "prone", "Medium or smaller" and so on. */
export function stateTest(words: string, block: Block): string | undefined {
  for (const [pattern, read] of STATES) {
    const match = new RegExp(`^(?:${pattern})$`).exec(words);
    if (match) return read(match.slice(1).filter(Boolean), block) || undefined;
  }
  return undefined;
}

/** Whom the sentence's verbs are about, as a step says it. */
export const aimOf = ({ notes }: Draft): Data => (notes.who ? { target: notes.who } : {});

/** Whether "it" or the name is the power's user. In a monster's attack, a bare "it" is the target. */
export const isUser = (words: string, { block }: Context): boolean =>
  !/^(?:it|they)$/.test(words) && isSelf(words, block);
