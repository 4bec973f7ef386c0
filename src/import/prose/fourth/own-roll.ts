// What a Special or Weapon line says of a 4e power's own attack.
import type { Data } from "../../block.js";
import { amountOf, damageOf } from "../amounts.js";
import { type Clause, clause } from "../clause.js";
import type { Draft } from "../draft.js";
import { listAt } from "../steps.js";
import { circumstanceOf } from "../tests.js";
import { AMOUNT, DAMAGE } from "../words.js";
import { gearOf } from "./gear.js";

const LEAD = "(?:special|weapon): (?:(?:if|when|while) ([^,]{1,120}(?:, [^,]{1,30}){0,4}?), )?";
const THIS = "(?:th(?:is|e) (?:attack|power))";

/** A clause of a whole line, with the test that it may open with. With a secondary attack, nobody can tell which is meant. */
function line(pattern: string, read: (words: string[], striker: Data, test: Data, draft: Draft) => unknown): Clause {
  return clause(`${LEAD}(?:${pattern})$`, ([when, ...words], draft) => {
    const test = when && (gearOf(when) ?? circumstanceOf(when));
    const [striker, other] = [draft.power, ...Object.values(draft.powers)].filter(({ attack }) => attack);
    if (!striker || other || test === undefined || test.includes("hp <= 0")) return false;
    return read(words, striker, test ? { if: test } : {}, draft);
  });
}

const modify = (striker: Data, modifier: Data) => listAt(striker, "modifiers").push(modifier);

export const ownRollClauses: Clause[] = [
  line("you takes? an? (-\\d+) penalty (?:to|on) (?:the|this) attack(?: roll)?", ([add], striker, test) =>
    modify(striker, { add: Number(add), to: "attack", ...test }),
  ),
  line(
    `(?:you|${THIS}) (?:gains?|gets?|has|have) a (?:\\+(\\d+) )?(power )?bonus (?:to|on) (?:the|this) attack(?: roll)?(?: equal to (${AMOUNT}))?`,
    ([fixed, type, amount], striker, test, draft) =>
      Boolean(fixed) !== Boolean(amount) &&
      modify(striker, { add: amountOf(fixed + amount, draft), to: "attack", ...(type && { type: "power" }), ...test }),
  ),
  line(
    `(?:you|${THIS}) (?:deals?|does|do) (an (?:extra|additional) |\\+)?(${DAMAGE})(?: on a hit)?`,
    ([more, words], striker, test, draft) => {
      const steps = listAt(striker, "hit");
      // Beside the other damage, and so before what the hit itself does to the target.
      const at = steps.findLastIndex(({ damage, target }) => damage && !target);
      const isExtra = more !== "" || /extra|additional/.test(words);
      return isExtra && at >= 0 && steps.splice(at + 1, 0, { damage: damageOf(words, draft), ...test });
    },
  ),
  line(
    `(?:${THIS} (?:can )?scores? a critical hit|you (?:can )?scores? a critical hit with ${THIS}) on a (?:natural )?(?:roll of )?(1[5-9])(?:, 1[6-9])*(?:,? or | ?- ?)20`,
    ([least], striker, test) => modify(striker, { add: 20 - Number(least), to: "critRange", ...test }),
  ),
  line(
    "(?:you )?(?:can )?(?:roll the attack(?: roll)? twice|make (?:the attack roll twice|two attack rolls)),? and (?:use|take|keep) (?:the (?:higher|better|best)|either)(?: result| roll)?",
    (_, striker, test) => modify(striker, { advantage: "attack", ...test }),
  ),
  line(`(?:using )?${THIS} doesn't provoke (?:an )?opportunity attacks?`, (_, striker, test, { power }) => {
    for (const each of [power, striker]) each.provokes = false;
    return !test.if;
  }),
  clause("special: this (?:isn't|is not) an opportunity attack$", (_, { power }) => power.action !== "opportunity"),
];
