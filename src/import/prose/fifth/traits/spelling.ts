// Traits are shortened more than actions are: "Advantage: smell Wis (Percept) checks". Rules are written for them in full.
import type { Context } from "../../draft.js";
import { inOwnWords } from "../features.js";

const VERBS = "can|can't|doesn't|has|is|regains|takes|senses|ignores|sheds|adds|deals|makes|dies";
const CHANGES = (
  [
    ["\\bwith o\\b", "without"],
    ["^\\[\\+\\][a-z ]+\\[/\\+\\] ", ""],
    ["\\bpercept\\b", "perception"],
    ["\\b(?:str|dex|int|wis|cha)[a-z]* \\(([a-z ]+)\\)(?: checks?)?", "$1 checks"],
    ["(?<=[a-z])/(?=[a-z])", " or "],
    ["\\bsaves\\b", "saving throws"],
    ["\\bmagic effect", "magical effect"],
    ["\\b(\\d+ ft)\\+", "at least $1"],
    [
      " (?:the )?target (?:is )?knocked prone \\(dc (\\d+) strength negates\\)",
      " the target must make a dc $1 strength saving throw or be knocked prone",
    ],
    ["^if the target (?:is )?prone,? [a-z]+ (?=can make)", "if the target is prone, it "],
    ["^an enemy who\\b", "a creature that"],
    ["\\btheir\\b", "its"],
    ["\\bthey (hit|add|take|gain)\\b", "it $1s"],
    ["\\bthey have\\b", "it has"],
    ["\\bthem\\b(?=$|\\. )", "it"],
    ["\\bdoes(?= an extra| double)", "deals"],
    ["\\(included (?:above|below)\\)", "(included in the attack)"],
    ["^advantage: (.{1,40}) saving throws$", "advantage on saving throws against $1"],
    ["^advantage: ([a-z ]{1,30}?) (perception) checks$", "advantage on $2 checks that rely on $1"],
    ["^advantage(?::| on)", "it has advantage on"],
    ["^immune(?::| to)", "it is immune to"],
    ["^(?:move|communicate)\\b", "it can $&"],
    ["^(?=(?:weapon attacks|long jump) )", "its "],
    [`^(?=(?:${VERBS}) )`, "it "],
    ["^\\+ ?(?=\\d+ to its ac)", "it adds "],
  ] as const
).map(([pattern, words]) => [new RegExp(pattern, "g"), words] as const);

/** Some copies have lost the apostrophe of "the kobold's allies". */
function withOwner(text: string, { block }: Context): string {
  const title = block.name.toLowerCase().split(/[^\p{L}]+/u);
  return text.replace(/\bthe ([a-z]+)s(?= (?:allies|target|darkvision|heads|ac|intentions|weapon)\b)/g, (all, name) =>
    title.includes(name) ? "its" : all,
  );
}

export const inTraitWords = (sentence: string, context: Context): string =>
  CHANGES.reduce(
    (text, [pattern, words]) => text.replace(pattern, words),
    withOwner(inOwnWords(sentence, context), context),
  );
