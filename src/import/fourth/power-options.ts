// A power that lets its user choose what it does is a power for each option, so that the choice falls to the tactics.
import { type Data, keyOf } from "../block.js";
import { AS_CHARGE } from "../prose/fourth/charges.js";
import { addTest, append } from "../prose/steps.js";
import { type PrintedPower, readPower } from "./power.js";

const LIST =
  /choose one of the following(?: benefits| effects| options)?(?: to apply)?( until [a-z ]{1,40})?: ?[●•] ?/i;
/** What both options open with, the two, and what they may both close with. */
const EITHER =
  /\b(you(?: can| may)?|(?:the target|it) is|they are) either ([^.]{1,150}?),? or ([^.]{1,150}?)( \(save ends\)| until [^.]{1,50})?(?: \(your choice\))?(?=\.|$)/i;
const IN_A_CHARGE =
  /^(?:(?:when|while) (?:you are )?charging,|when you charge,|(?=.{1,120}charg))\s?(?:you (?:can|may) use this power|this power (?:can|may) be used)(?: (?:in place of|instead of|as) (?:a|your|the) (?:melee basic|basic melee|basic) attack)?(?: (?:when|while) (?:you are )?charging| when you charge| (?:as part of|at the end of|on|in) a charge)?\.?$/i;
const MOST_OPTIONS = 5;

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
  const charge = lines.find(({ label, text }) => label === "special" && IN_A_CHARGE.test(text));
  const line = lines.find(({ label, text }) => /^(?:hit|miss|effect)$/.test(label) && optionsIn(text).length > 0);
  const changed = line ?? charge;
  if (!changed) return [printed];
  const ways = (line ? optionsIn(line.text) : [["", AS_CHARGE]]).map((texts) =>
    texts.map((text, at) => ({
      ...printed,
      name: at === 0 ? printed.name : `${printed.name} option ${at + 1}`,
      lines: lines.flatMap((each) => (each !== changed ? [each] : text ? [{ ...changed, text }] : [])),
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
