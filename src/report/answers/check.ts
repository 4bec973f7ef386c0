// Whether the expectations hold, and which do not.
import type { Checked, CheckedFigure } from "../../stats/checked.js";
import { plain } from "../escape.js";
import { countText, kindOf, typedPercent, valueText } from "../numbers.js";
import { capitalised, figureName } from "../words.js";

const MOST_NAMED = 3;

const OF_VARIANT = /^(?:variants\.([^.]+)\.(difference|result)\.|([^.:]+): *|baseline\.)?(.*)$/s;
/** The paths that can be told apart at their dots. */
const PLAIN_PATH =
  /^(encounters\.[^.]+\.)?(sides\.[^.]+\.(creatures\.[^.]+\.((powers|resources)\.[^.]+\.)?)?)?[a-z][a-zA-Z]*$/;

function partsOf({ figure }: CheckedFigure) {
  const [, long, part, short, path = ""] = OF_VARIANT.exec(figure) ?? [];
  return { variant: long ?? short, isChange: part === "difference" || short !== undefined, path };
}

/** `the change in the heroes' win rate with tough`, or the key as it was written. */
export function expectedName(expectation: CheckedFigure): string {
  const { variant, isChange, path } = partsOf(expectation);
  if (!PLAIN_PATH.test(path)) return plain(expectation.figure);
  return `${isChange ? "the change in " : ""}${figureName(path.split("."))}${variant ? ` with ${plain(variant)}` : ""}`;
}

export function rangeText({ range: { low, high, strict }, share }: CheckedFigure): string {
  const bound = (value: number) => (share ? `${typedPercent(value)}%` : `${value}`);
  if (low !== null && high !== null) return low === high ? bound(low) : `${bound(low)} to ${bound(high)}`;
  if (low !== null) return `${strict ? "over" : "at least"} ${bound(low)}`;
  return high === null ? "anything" : `${strict ? "under" : "at most"} ${bound(high)}`;
}

export function foundText({ value, share }: CheckedFigure): string | null {
  return value && valueText(value, kindOf({ share }));
}

export function findingText(expectation: CheckedFigure): string {
  const found = expectation.value ? `is ${foundText(expectation)}` : "had no value";
  return `${expectedName(expectation)} ${found}; expected ${rangeText(expectation)}`;
}

export function checkHeadline({ files, holds }: Checked): string[] {
  const all = files.flatMap(({ file, expectations }) => expectations.map((each) => ({ ...each, file })));
  if (all.length === 1) {
    const verdict = all[0].verdict === "cannot tell" ? "is undecided" : all[0].verdict;
    return [`The expectation ${verdict}: ${findingText(all[0])}.`];
  }
  if (holds) return [`All ${all.length} expectations hold.`];
  const [failed, open, held] = ["fails", "cannot tell", "holds"].map((verdict) =>
    all.filter((each) => each.verdict === verdict),
  );
  const counts = [
    failed.length > 0 && `${failed.length} ${failed.length === 1 ? "fails" : "fail"}`,
    open.length > 0 && `${open.length} ${open.length === 1 ? "is" : "are"} undecided`,
    held.length > 0 && `${held.length} ${held.length === 1 ? "holds" : "hold"}`,
  ].filter(Boolean);
  const lines = (failed.length > 0 ? failed : open).slice(0, MOST_NAMED).map((each) => {
    const finding = findingText(each);
    return `${files.length > 1 ? `In ${plain(each.file)}, ${finding}` : finding.replace(/^the /, capitalised)}.`;
  });
  return [
    all.length > 0 ? `Of ${countText(all.length, "expectation")}, ${counts.join(", ")}.` : "Nothing was checked.",
    ...lines,
  ];
}
