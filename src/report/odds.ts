// Exact odds for the terminal.
import type { Chance, ExactOdds, Odds, PowerOdds, RollOdds } from "../stats/odds.js";
import { amount, damaging, isTest, oddsHeadline, percent, statName } from "./answers/odds.js";
import { columns, wideTable } from "./columns.js";
import { plain } from "./escape.js";
import type { TextTable } from "./tables.js";

const MOST_ROWS = 40;
const BAR = 30;
/** Where there are too many rows, results this far into either tail share one. */
const TAIL = 5e-4;

/** Neighbouring values share a row where there are too many. A 0 at the start is a miss, and keeps its own. */
function binned(chances: Chance[]): Chance[][] {
  if (chances.length <= MOST_ROWS) return chances.map((chance) => [chance]);
  const body = chances.filter((it) => it.value !== 0 && it.atLeast > TAIL && it.atLeast - it.probability < 1 - TAIL);
  const [low, high] = [body[0]?.value ?? chances[0].value, body.at(-1)?.value ?? chances[0].value];
  const width = Math.ceil((high - low + 1) / (MOST_ROWS - 3));
  const bins = new Map<number, Chance[]>();
  for (const chance of chances) {
    const { value } = chance;
    const inner = value < low ? -1 : value > high ? Infinity : Math.floor((value - low) / width);
    const bin = value === 0 && chance === chances[0] ? -2 : inner;
    if (!bins.has(bin)) bins.set(bin, []);
    bins.get(bin)?.push(chance);
  }
  return [...bins.values()];
}

export function distributionTable(bins: Chance[][], noun: string): TextTable {
  const rows = bins.map((bin) => [
    bin.length === 1 ? `${bin[0].value}` : `${bin[0].value} to ${bin[bin.length - 1].value}`,
    percent(chanceOf(bin)),
    percent(bin[0].atLeast),
  ]);
  return { head: [noun, "Chance", "At least"], rows };
}

export const chanceOf = (bin: Chance[]): number => bin.reduce((sum, { probability }) => sum + probability, 0);

function distributionLines({ distribution }: ExactOdds, noun: string, width: number): string[] {
  const bins = binned(distribution);
  const chances = bins.map(chanceOf);
  const [head, ...lines] = columns(distributionTable(bins, noun), width);
  const step = Math.max(...chances) / Math.max(1, Math.min(BAR, width - head.length - 2));
  const bar = (i: number) => "█".repeat(Math.round(chances[i] / step));
  return [head, ...lines.map((line, i) => `${line.padEnd(head.length)}  ${bar(i)}`.trimEnd())];
}

export function rollLine({ power, number, kind, results }: RollOdds, all: RollOdds[]): string {
  const count = all.filter((roll) => roll.power === power).length > 1 ? ` ${number}` : "";
  const chances = Object.entries(results).map(([result, chance]) => `${result} ${percent(chance)}`);
  return `${plain(power)}, ${kind === "save" ? "the target's save" : kind}${count}: ${chances.join(", ")}`;
}

export function rangeTable({ against }: PowerOdds, stat: string): TextTable {
  const results = Object.keys(against[0].rolls[0]?.results ?? {});
  const rows = against.map((use) => [
    `${use.value}`,
    use.mean.toFixed(2),
    percent(damaging(use)),
    ...results.map((result) => percent(use.rolls[0]?.results[result] ?? 0)),
  ]);
  return { head: [statName(stat), "Mean", "Any damage", ...results], rows };
}

function rangeLines(odds: PowerOdds, width: number): string[] {
  const { against, tests } = odds;
  if (against.length === 0 || tests === null) return [];
  const note = against[0].rolls.length > 1 ? ["The last columns are for the first roll."] : [];
  const { head, rows } = rangeTable(odds, tests.stat);
  return [...wideTable([head, ...rows], width), ...note];
}

export function spreadText({ deviation, distribution, leftOver }: Odds): string {
  const range = `${leftOver > 0 ? "Listed from" : "From"} ${distribution[0].value} to ${distribution.at(-1)?.value}`;
  return `${range}; standard deviation ${amount(deviation)}.`;
}

export function cutLines(odds: Odds): string[] {
  const cut = `Dice that can roll on for ever are cut off: what is not listed has a chance of ${odds.leftOver.toPrecision(2)}.`;
  return odds.leftOver > 0 ? [cut] : [];
}

export function oddsText(odds: Odds, { width = 100 }: { width?: number } = {}): string {
  const assumptions = "power" in odds ? odds.assumptions.map((line) => `- ${plain(line)}`) : [];
  const blocks = [
    [...oddsHeadline(odds), ...(isTest(odds) ? [] : [spreadText(odds)])],
    "power" in odds ? odds.rolls.map((roll) => rollLine(roll, odds.rolls)) : [],
    "power" in odds ? rangeLines(odds, width) : [],
    isTest(odds) ? [] : distributionLines(odds, "power" in odds ? "Damage" : "Result", width),
    cutLines(odds),
    assumptions.length > 0 ? ["This assumes:", ...assumptions] : [],
  ].filter((lines) => lines.length > 0);
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
