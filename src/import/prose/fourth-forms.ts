import { type Data, keyOf } from "../block.js";
import { addStep, type Clause, clause, type EntryReader, stepsOf } from "./draft.js";
import { find } from "./fourth-uses.js";
import { AMOUNT, CONDITION, formulaOf, isUser, NAME } from "./fourth-words.js";
import { plain } from "./sentences.js";

const FLYBY = new RegExp(
  `^${NAME} (?:flies|moves|swims) (?:up to )?(?:(\\d+) squares|its speed)` +
    "(?: and makes (?:a|one) (?:basic melee|melee basic) attack at any point during (?:the|that) move(?:ment)?" +
    "|\\. at one point during the movement, (?:they|it) can make one (?:basic melee|melee basic) attack)" +
    "(?: without provoking an opportunity attack from the target" +
    "|\\. moving away from the target of the attack does not provoke opportunity attacks)$",
);

/** It strikes as its flight begins, and the target gets no swing at it as it leaves. */
const readFlyby: EntryReader = (entry, context) => {
  const [, who, far] = FLYBY.exec(plain(entry.text)) ?? [];
  const isPlain = entry.tags.action === "standard" && entry.tags.usage === "at-will";
  const found = who && isPlain && isUser(who, context) ? find("basic melee", context) : undefined;
  if (!found) return undefined;
  const effect = [
    { apply: { name: "flying-by" }, target: "self", until: "end of turn" },
    { use: found.key },
    { remove: "flying-by", target: "self" },
    { apply: { name: "passed-by", cannot: ["react"] }, until: "end of turn", if: "map" },
    { move: far ? Number(far) : "speed", direction: "away", target: "self", if: "map" },
    { remove: "passed-by", if: "map" },
  ];
  const { range } = found.power;
  return { power: { ...(range ? { range } : {}), effect }, unmodelled: [], averages: [], kind: "other" };
};

/** Damage that is different when the attack is part of a charge or a flyby. */
export const withinClause: Clause = clause(
  `\\((?:or )?${AMOUNT} damage (?:(on a charge|when charging|while charging)|with ([a-z ]+))\\)`,
  ([amount = "", charge, name = ""], draft, context) => {
    const other = context.block.entries.find((entry) => keyOf(entry.name) === keyOf(name));
    const step = stepsOf(draft.current, draft.outcome).at(-1) as Data | undefined;
    if (!step?.damage || step.if || /[a-z]{4}/.test(String(step.damage))) return false;
    if (!charge && !(other && readFlyby(other, context))) return false;
    const test = `self.affected.${charge ? "charge" : keyOf(name)}`;
    step.if = `not ${test}`;
    return addStep(draft, { damage: formulaOf(amount), if: test });
  },
);

const ON_CHARGE =
  /^On a charge, if the (?:basic melee |melee basic )?attack hits, make a secondary attack\.\s+Secondary Attack:? /i;
const OPTION = `(?:(?:pushed|pulled|shunted|slid) \\d+(?: squares?)?|knocked prone|${CONDITION})`;
const CHOICE = new RegExp(`((?:and|;) the target is )(${OPTION}) or (${OPTION})(?=\\.?$)`, "i");

/** Readers for entries that are another shape around what `read` understands. */
export function formReaders(read: EntryReader): EntryReader[] {
  const whole: EntryReader = (entry, context) => {
    const reading = read(entry, context);
    return reading?.power && reading.unmodelled.length === 0 ? reading : undefined;
  };
  const readOnCharge: EntryReader = (entry, context) => {
    if (entry.section !== "trait" || !ON_CHARGE.test(entry.text)) return undefined;
    const reading = whole({ ...entry, section: "action", text: entry.text.replace(ON_CHARGE, "") }, context);
    if (!reading?.power || reading.power.requires) return undefined;
    const requires = `self.affected.charge and event.melee and not using.${keyOf(entry.name)}`;
    // The bonus of a charge is for its first attack alone.
    const modifiers = [{ add: -1, to: "attack" }];
    return { ...reading, power: { action: "none", trigger: "you hit", requires, modifiers, ...reading.power } };
  };
  // Each option is a power of its own, so the choice falls to the tactics.
  const readChoice: EntryReader = (entry, context) => {
    const second = CHOICE.exec(entry.text)?.[3];
    if (!second) return undefined;
    const name = `${entry.name} ${second}`;
    const one = whole({ ...entry, text: entry.text.replace(CHOICE, "$1$2") }, context);
    const other = whole({ ...entry, name, text: entry.text.replace(CHOICE, "$1$3") }, context);
    if (!one || !other?.power || other.power.usage || other.power.trigger || other.trait) return undefined;
    return { ...one, powers: { ...one.powers, ...other.powers, [keyOf(name)]: other.power } };
  };
  return [readFlyby, readOnCharge, readChoice];
}
