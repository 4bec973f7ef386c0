import { constant } from "../../dice/formula.js";
import { type IsName, Reader, type Wordings, type Written } from "./reader.js";

export type Period = "turn" | "round" | "encounter" | "short rest" | "day";

export type UsagePhrase =
  | { is: "at-will" }
  | { is: "limited"; count: Written; per: Period }
  /** `least` is the least d6 that gives its one use back. */
  | { is: "recharge"; least: number }
  /** A formula with no period: right for a resource, and a mistake in a power's usage. */
  | { is: "amount"; count: Written };

const HELP =
  "Write `at-will`, `encounter`, `daily`, `recharge 5`, or a number for each turn, round, encounter, short rest or day, as in `3/day`.";

const once = (per: Period): UsagePhrase => ({ is: "limited", count: constant(1), per });

const WORDS: Wordings<UsagePhrase> = [
  [{ is: "at-will" }, "at will|atwill"],
  [once("encounter"), "encounter"],
  [once("short rest"), "short rest|recharge after a short or long rest|recharges after a short or long rest"],
  [once("day"), "daily|long rest|recharge after a long rest|recharges after a long rest"],
];

const PERIODS: Wordings<Period> = [
  ["turn", "turn"],
  ["round", "round"],
  ["encounter", "encounter|combat"],
  ["short rest", "short rest|short or long rest"],
  ["day", "day|long rest|extended rest"],
];

const COUNTS: Wordings<Written> = [
  [constant(1), "once"],
  [constant(2), "twice"],
];

const DIE = 6;

/** `5`, `5-6`, `5+`, or every face, as in `4 5 6`. */
function readRecharge(reader: Reader): UsagePhrase {
  const start = reader.next;
  const least = reader.need(reader.whole());
  let last = least;
  if (reader.skip("-|to")) last = reader.need(reader.whole());
  else if (reader.skip("+") || reader.done) last = DIE;
  else while (last < DIE && reader.skip(`${last + 1}|, ${last + 1}|,${last + 1}|or ${last + 1}`)) last++;
  if (least < 1 || least > DIE || last !== DIE)
    reader.fail("A recharge is a range of a d6 that runs up to 6", "Write, say, `recharge 5-6`.", start);
  return { is: "recharge", least };
}

/** A power's usage, or the size of a resource. */
export function parseUsage(text: string | number, isName?: IsName): UsagePhrase {
  const reader = new Reader(text, "usage", HELP, isName);
  // A param may be called `daily-uses`, so one of the words counts only if it is the whole phrase.
  const word = reader.attempt(() => {
    const found = reader.oneOf(WORDS);
    return reader.sees(/\.? *$/y) ? found : null;
  });
  if (word) return reader.end(word);
  if (reader.skip("recharge|recharges")) return reader.end(readRecharge(reader));
  const period = reader.find(/\/ *(?:turn|round|encounter|combat|day|(?:short|long|extended)[a-z -]*rest)[ .]*$/y);
  const count = reader.oneOf(COUNTS) ?? reader.formula(period);
  if (reader.done) return { is: "amount", count };
  reader.skip("times|uses|use");
  if (!reader.skip("/|per|a|an|each")) reader.unexpected();
  return reader.end({ is: "limited", count, per: reader.need(reader.oneOf(PERIODS)) });
}
