// What the variants change, from what to what, and for whom.
import type { Comparison, Figure, Fortune, VariantResult } from "../../stats/result.js";
import { boundText } from "../change.js";
import { plain } from "../escape.js";
import { changeWords, fromToText } from "../numbers.js";
import { valueIn } from "../rows.js";
import { capitalised, figureName, listText, sentences, the } from "../words.js";
import { costLines, figureTexts, isAbove, movesText, signOf, timesText } from "./claims.js";

export type ComparedVariant = VariantResult & { name: string };

const MOST_NAMED = 3;
/** A smaller change in the length of a fight is not worth a sentence. */
const LEAST_LENGTH = 0.05;

export const variantsOf = ({ variants }: Comparison): ComparedVariant[] =>
  Object.entries(variants).map(([name, variant]) => ({ name: plain(name), ...variant }));

/** 1 or -1 where its verdict is that the figure rose or fell, and otherwise 0. */
export const movedWay = ({ verdict: { kind, change } }: VariantResult): number =>
  change && kind !== "unclear" && kind !== "same" ? Math.sign(change.mean) : 0;

const namesOf = (variants: ComparedVariant[]) =>
  listText(
    variants.map(({ name }) => name),
    MOST_NAMED,
  );
const changeOf = ({ verdict }: ComparedVariant) => verdict.change as Figure;

export function comparisonHeadline(comparison: Comparison): string[] {
  const variants = variantsOf(comparison);
  const moved = variants.filter(movedWay).sort((a, b) => Math.abs(changeOf(b).mean) - Math.abs(changeOf(a).mean));
  const cutShort = variants.filter(({ verdict }) => verdict.cutShort);
  const [only] = variants.length === 1 ? variants : [];
  return [
    moved.length > 0 && sentences(movedText(comparison, moved), favourText(comparison, moved)),
    moved.length > 1 && new Set(moved.map(movedWay)).size === 1 && rankText(moved),
    ...unmovedLines(comparison, variants, moved.length > 0),
    ...costLines(comparison.figure.onCost),
    cutShort.length > 0 &&
      `With ${namesOf(cutShort)} that misleads: the day that spends less is lost more often, and a lost day stops spending.`,
    only && fortunesText(only),
    only && sentences(riskText(comparison, only), lengthText(comparison, only)),
  ].flatMap((line) => line || []);
}

function movedText({ baseline, figure: { path, kind } }: Comparison, moved: ComparedVariant[]): string {
  // The smallest change comes last, and so decides the digits.
  const figures = [baseline, ...moved.map(({ result }) => result)].map((result) => valueIn(result, path) as Figure);
  const [from, ...to] = figureTexts(figures, kind);
  const [first] = moved;
  if (moved.length === 1) {
    const change = changeWords(changeOf(first), kind);
    return `With ${first.name}, ${figureName(path)} ${movesText(movedWay(first))} from ${from} to ${to[0]} (${change}).`;
  }
  const clauses = [movedWay(first), -movedWay(first)].flatMap((way, index) => {
    const ends = moved.flatMap((variant, at) => (movedWay(variant) === way ? `${to[at]} with ${variant.name}` : []));
    const start = `${movesText(way)}${index === 0 ? ` from ${from}` : ""}`;
    if (ends.length > MOST_NAMED) return `${start} with ${ends.length} variants, as far as ${ends[0]}`;
    return ends.length > 0 ? `${start} ${listText(ends.map((end) => `to ${end}`))}` : [];
  });
  return `${capitalised(figureName(path))} ${clauses.join(", and ")}.`;
}

function unmovedLines({ baseline, figure: { path, kind } }: Comparison, variants: ComparedVariant[], isNamed: boolean) {
  const ofKind = (verdict: string) => variants.filter((variant) => variant.verdict.kind === verdict);
  const [unclear, same, unknown] = [ofKind("unclear"), ofKind("same"), ofKind("unknown")];
  const isExact = (some: ComparedVariant[]) => some.map(changeOf).every(({ low, high }) => low === high);
  const level = valueIn(baseline, path);
  const subject = isNamed || !level ? "it" : `${figureName(path)} (${figureTexts([level], kind)[0]})`;
  const widest = { mean: 0, low: 0, high: Math.max(...unclear.map(changeOf).flatMap(({ low, high }) => [-low, high])) };
  return [
    unclear.length > 0 &&
      (isExact(unclear)
        ? `With ${namesOf(unclear)}, ${subject} does not change.`
        : `With ${namesOf(unclear)}, ${subject} shows no clear change: any difference is under ${boundText(widest, kind)}.`),
    same.length > 0 && `With ${namesOf(same)}, nothing ${isExact(same) ? "changes" : "changed in these combats"}.`,
    unknown.length > 0 && `With ${namesOf(unknown)}, ${figureName(path)} cannot be compared: one version has none.`,
  ];
}

/** The one side that clearly wins more often with it. */
function favouredBy({ difference: { sides = {} } }: ComparedVariant): string | undefined {
  const favoured = Object.keys(sides).filter((side) => signOf(sides[side]?.win) > 0);
  return favoured.length === 1 ? the(plain(favoured[0])) : undefined;
}

/** Whose side the variants are on, unless a win rate that rises has said so already. */
function favourText({ figure }: Comparison, moved: ComparedVariant[]): string {
  const sides = new Set(moved.map(favouredBy));
  const [side] = sides.size === 1 && figure.path.at(-1) === "win" && movedWay(moved[0]) < 0 ? sides : [];
  const [verdict, ...others] = new Set(moved.map((variant) => variant.verdict.kind));
  const cost = figure.onCost && others.length === 0 && `${verdict} for ${the(plain(figure.onCost.side))}`;
  if (moved.length === 1) return side ? `That favours ${side}.` : cost ? `That is ${cost}.` : "";
  const all = moved.length === 2 ? "Both" : `All ${moved.length}`;
  return side ? `${all} favour ${side}.` : cost ? `${all} are ${cost}.` : "";
}

/** Which does the most, of variants in order of size. */
function rankText(moved: ComparedVariant[]): string {
  const [first, second] = moved;
  const [large, small] = [first, second].map((variant) => unsigned(changeOf(variant)));
  const times = timesText(large, small);
  if (!isAbove(large, small)) return `The changes with ${first.name} and ${second.name} are too close in size to rank.`;
  if (moved.length > 2) return `The largest change is with ${first.name}.`;
  return `The change with ${first.name} is ${times ? `${times} as large` : "the larger"}, so ${second.name} stays nearer to the scenario as written.`;
}

const unsigned = (change: Figure): Figure =>
  change.mean < 0 ? { mean: -change.mean, low: -change.high, high: -change.low } : change;

const riskChange = ({ changes }: Fortune) => Math.abs(changes.dropped.change?.mean ?? 0);

const HOW = {
  dropped: ["drops less", "drops more"],
  damageDealt: ["deals less damage", "deals more damage"],
  hpLeft: ["keeps fewer hit points", "keeps more hit points"],
};

function howText({ changes }: Fortune): string {
  const keys = (Object.keys(HOW) as (keyof typeof HOW)[]).filter((key) => changes[key].clear);
  return listText(keys.map((key) => HOW[key][Number((changes[key].change as Figure).mean > 0)]));
}

/** Who gains and who loses, those whose risk moves furthest first. A side that fares alike is named as one. */
function fortunesText({ fortunes }: ComparedVariant): string {
  const isShared = ({ creature }: Fortune) => fortunes.filter((other) => other.creature === creature).length > 1;
  const nameOf = (each: Fortune) => the(plain(each.creature)) + (isShared(each) ? ` (${plain(each.side)})` : "");
  const isWholeSide = ({ side, kind }: Fortune) => {
    const members = fortunes.filter((each) => each.side === side);
    return members.length > 1 && members.every((each) => each.kind === kind);
  };
  const clauses = ["gain", "lose"].flatMap((verb) => {
    const alike = fortunes.filter(({ kind }) => kind === `${verb}s`).sort((a, b) => riskChange(b) - riskChange(a));
    const names = new Set(alike.map((each) => (isWholeSide(each) ? `all of ${the(plain(each.side))}` : nameOf(each))));
    return alike.length > 0
      ? `${listText([...names], MOST_NAMED + 1)} ${verb}${alike.length === 1 ? `s (${howText(alike[0])})` : ""}`
      : [];
  });
  return clauses.length > 0 ? `${clauses.join("; ").replace(/^(the|all) /, capitalised)}.` : "";
}

/** Of the side that is judged, the creature whose chance of dropping moves furthest. */
function riskText({ baseline, figure }: Comparison, { fortunes, result }: ComparedVariant): string {
  const side = figure.onCost?.side ?? (figure.path[0] === "sides" ? figure.path[1] : Object.keys(baseline.sides)[0]);
  const [top] = fortunes
    .filter((each) => each.side === side && each.changes.dropped.clear)
    .sort((a, b) => riskChange(b) - riskChange(a));
  if (!top) return "";
  const path = ["sides", side, "creatures", top.creature, "dropped"];
  const [before, after] = [baseline, result].map((version) => valueIn(version, path));
  if (!before || !after || figure.path.join() === path.join()) return "";
  const [from, to] = figureTexts([before, after], "share");
  return `${capitalised(figureName(path))} ${movesText(after.mean - before.mean)} from ${from} to ${to}.`;
}

function lengthText({ baseline, figure }: Comparison, { result, difference: { rounds } }: ComparedVariant): string {
  const isAlike = Boolean(result.encounters) === Boolean(baseline.encounters);
  if (figure.path[0] === "rounds" || !isAlike || !rounds || !signOf(rounds)) return "";
  if (Math.abs(rounds.mean) < LEAST_LENGTH * baseline.rounds.mean) return "";
  const span = fromToText(baseline.rounds.mean, result.rounds.mean, "mean");
  return `${baseline.encounters ? "The day" : "A fight"} gets ${rounds.mean > 0 ? "longer" : "shorter"}, ${span} rounds.`;
}
