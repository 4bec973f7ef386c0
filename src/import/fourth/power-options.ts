// A power that lets its user choose what it does is a power for each option, so that the choice falls to the tactics.
import { type Data, keyOf } from "../block.js";
import { AS_CHARGE } from "../prose/fourth/charges.js";
import { addTest, append } from "../prose/steps.js";
import { type PrintedPower, readPower } from "./power.js";
import { lineOf, type PowerLine } from "./power-lines.js";

const LIST =
  /choose one of the following(?: benefits| effects| options)?(?: to apply)?( until [a-z ]{1,40})?: ?[●•] ?/i;
/** What both options open with, the two, and what they may both close with. */
const EITHER =
  /\b(you(?: can| may)?|(?:the target|it) is|they are) either ([^.]{1,150}?),? or ([^.]{1,150}?)( \(save ends\)| until [^.]{1,50})?(?: \(your choice\))?(?=\.|$)/i;
const IN_A_CHARGE =
  /^(?:(?:when|while) (?:you are )?charging,|when you charge,|(?=.{1,120}charg))\s?(?:you (?:can|may) use this power|this power (?:can|may) be used)(?: (?:in place of|instead of|as) (?:a|your|the) (?:melee basic|basic melee|basic) attack)?(?: (?:when|while) (?:you are )?charging| when you charge| (?:as part of|at the end of|on|in) a charge)?\.?$/i;
/** Two whole attacks, each with how many times it is made. */
const TWO_ATTACKS = /^([^()]{1,60} \(\w+ attacks?\)),? or ([^()]{1,60} \(\w+ attacks?\))\.?$/i;
const TRADE =
  /^for (?:every|each) [-−–]([1-9]) penalty you (?:accept|take) (?:on|to) (?:this|the) attack(?: roll)? \(maximum [-−–]([1-9])\),? (?:the|this) attack deals \+(\d)( ?\[W\]|dW|d\d+) damage\.?$/i;
const MOST_OPTIONS = 5;

/** The Special lines for each penalty that may be taken in exchange for damage. */
function tradesIn({ text, printed }: PowerLine): PowerLine[][] {
  const [, step, most, dice, die] = TRADE.exec(text) ?? [];
  const steps = Number(most) / Number(step);
  if (!Number.isInteger(steps) || steps >= MOST_OPTIONS) return [];
  const trade = (times: number) => [
    lineOf("Special", `You take a -${times * Number(step)} penalty to the attack roll.`, printed),
    lineOf("Special", `The attack deals +${times * Number(dice)}${die} damage.`, printed),
  ];
  return [[], ...Array.from({ length: steps }, (_, at) => trade(at + 1))];
}

/** What stands for a line in each option, in each way that they may be meant. */
function waysOf(line: PowerLine): PowerLine[][][] {
  const worded = (texts: string[]) => texts.map((text) => (text ? [{ ...line, text }] : []));
  if (TRADE.test(line.text)) return [tradesIn(line)].filter((options) => options.length > 0);
  if (line.label === "attack")
    return TWO_ATTACKS.test(line.text) ? [worded(TWO_ATTACKS.exec(line.text)?.slice(1) ?? [])] : [];
  if (line.label === "special") return IN_A_CHARGE.test(line.text) ? [worded(["", AS_CHARGE])] : [];
  return /^(?:hit|miss|effect)$/.test(line.label) ? optionsIn(line.text).map(worded) : [];
}

/** The texts of the options, in each way that they may be meant. */
function optionsIn(printed: string): string[][] {
  const text = printed.replace(/\s+/g, " ");
  const list = LIST.exec(text);
  if (list) {
    const [before, until] = [text.slice(0, list.index), list[1] ? `U${list[1].slice(2)}, ` : ""];
    const items = text.slice(list.index + list[0].length).split(/(?:[;,.](?: or)?)? ?[●•] ?/);
    return items.length > MOST_OPTIONS ? [] : [items.map((item) => before + until + item)];
  }
  const [either, lead, first, second, end = ""] = EITHER.exec(text) ?? [];
  if (!either || /(?:its|their) choice/i.test(text)) return [];
  const put = (words: string) => text.replace(either, () => `${lead} ${words}`);
  return [end, ""].map((shared) => [put(first + shared), put(second + end)]);
}

/** The options of a power, if each of them is read in full, and else the power itself. */
export function optionsOf(printed: PrintedPower): PrintedPower[] {
  const { lines } = printed;
  const changed = lines.find((line) => waysOf(line).length > 0);
  if (!changed) return [printed];
  const ways = waysOf(changed).map((options) =>
    options.map((instead, at) => ({
      ...printed,
      name: at === 0 ? printed.name : `${printed.name} option ${at + 1}`,
      lines: lines.flatMap((each) => (each === changed ? instead : [each])),
    })),
  );
  const isFull = ({ power, unmodelled }: ReturnType<typeof readPower>) =>
    // A use that can come back is already counted by a condition of its own.
    power && unmodelled.length === 0 && !/-used\b/.test(String(power.requires));
  return ways.find((options) => options.every((option) => isFull(readPower(option)))) ?? [printed];
}

/** Using one option of a limited power uses them all. */
export function shareUse(power: Data, name: string): void {
  if (!power.usage) return;
  const spent = `${keyOf(name)}-spent`;
  const until = { encounter: "short rest", daily: "end of day" }[String(power.usage)] ?? "start of your next turn";
  addTest(power, "requires", `not self.${spent}`);
  // A reliable power is spent only by a hit.
  append(power, [power.keywords].flat().includes("reliable") ? "hit" : "effect", {
    apply: { name: spent },
    target: "self",
    until,
  });
}
