// What every form of report says first.
import type { Figure, Figures, Result, RunFigures } from "../stats/result.js";
import { budgetText, difficultyText } from "./difficulty.js";
import { plain } from "./escape.js";
import { partyIndex, partyOf, type RankedPower, riskiestFirst, strongestFirst } from "./leaders.js";
import { amountText, countText, percentText, roughText } from "./numbers.js";
import { type CreatureRow, encounterRows, type OutcomeRow, outcomeRows, spanOf, unitOf } from "./rows.js";
import { figureIn } from "./tables.js";
import { capitalised, isPlural, listText, possessive, sentences, the } from "./words.js";

const MOST_NAMED = 3;
/** Draws that are rarer than this are left to the tables. */
const NOTABLE_DRAWS = 0.05;

export const INTERVAL_NOTE = "± and (low–high) are 95% intervals.";

/** In a day, what the figures of creatures and powers are counted over. */
export function spanNotes({ lastingSides }: RunFigures): string[] {
  return lastingSides
    ? [`Figures are per day for ${lastingSides.map(plain).join(" and ")}, and per fight for the rest.`]
    : [];
}

export function likeliestFirst(result: Figures): OutcomeRow[] {
  return outcomeRows(result).sort((a, b) => b.share.mean - a.share.mean);
}

/** Who wins and how soon, and how hard that is. */
export function runHeadline(result: Result): string {
  const span = spanOf(result);
  const [[side, { win }]] = Object.entries(result.sides).sort(([, a], [, b]) => b.win.mean - a.win.mean);
  const often = (share: number) =>
    share === 1 ? `all ${countText(result.combats, span)}` : `${roughText(share, "share")} of ${span}s`;
  const rounds = roughText(result.rounds.mean, "mean");
  const wins = `${capitalised(the(plain(side)))} ${isPlural(side) ? "win" : "wins"} ${often(win.mean)}`;
  const length = `${rounds} round${rounds === "1" ? "" : "s"}`;
  const draws = result.draw.mean;
  const drawn = draws === 1 ? `${capitalised(often(draws))} end in a draw.` : `Nobody wins ${often(draws)}.`;
  const outcome =
    draws > win.mean
      ? [drawn, win.mean > 0 && `${wins}.`, `A ${span} lasts ${length} on average.`]
      : [`${wins}, which last ${length} on average.`, draws >= NOTABLE_DRAWS && drawn];
  const { difficulty } = result;
  return sentences(...outcome, difficulty && difficultyText({ ...difficulty, budget: undefined }));
}

/** What follows the headline, a sentence or two to each. */
export function leadLines(result: Result): string[] {
  const budget = result.difficulty?.budget;
  const costs = [budget ? budgetText(budget) : "", costText(result), tollText(result)];
  return [...costs, riskText(result), ...powerTexts(result)].filter(Boolean);
}

function costText(result: Result): string {
  const side = partyOf(result);
  const { hpSpent, resourcesSpent, anyDropped, anyDied } = result.sides[side];
  const percent = ({ mean }: Figure) => roughText(mean, "share");
  const spent = [
    ...(hpSpent ? [`${percent(hpSpent)} of their hit points`] : []),
    ...(resourcesSpent ? [`${percent(resourcesSpent)} of their resources`] : []),
  ];
  const deaths = anyDied?.mean ? `someone dies in ${percent(anyDied)}` : "nobody died";
  return sentences(
    spent.length > 0 && `Cost to ${the(plain(side))}: ${listText(spent)}.`,
    anyDropped?.mean ? `Someone drops in ${percent(anyDropped)} of ${spanOf(result)}s, and ${deaths}.` : "",
  );
}

/** In a day, the encounter that takes the most hit points in one play. */
function tollText(result: Result): string {
  const tolls = encounterRows(result).flatMap((encounter) => {
    const toll = figureIn(encounter, partyOf(result), "hpSpent");
    return toll ? [{ ...encounter, toll }] : [];
  });
  const [worst, ...others] = tolls.sort((a, b) => b.toll.mean - a.toll.mean);
  if (others.length === 0 || worst.toll.mean === 0) return "";
  const toll = `${roughText(worst.toll.mean, "share")} of their hit points${worst.figures.played ? " each time" : ""}`;
  const close = others.filter(({ toll }) => toll.high >= worst.toll.low);
  const rivals = close.length > MOST_NAMED ? `${close.length} others` : listText(close.map(({ name }) => name));
  return `Costliest encounter: ${worst.name}, at ${toll}${close.length > 0 ? `, though not clearly above ${rivals}` : ""}.`;
}

function riskText(result: Result): string {
  const party = riskiestFirst(result).filter(({ sideIndex }) => sideIndex === partyIndex(result));
  if (party.length === 0) return "";
  const who = ({ name, figures }: CreatureRow) => (figures.count > 1 ? `each ${name}` : the(name));
  const chance = ({ figures }: CreatureRow) => roughText(figures.dropped.mean, "share");
  const [first, ...next] = party.filter(({ figures }) => figures.dropped.mean > 0).slice(0, MOST_NAMED);
  if (!first) {
    const isHurt = party.length > 1 && party[0].figures.damageTaken.mean > 0;
    const most = isHurt ? `; ${who(party[0])} takes the most damage` : "";
    return `None of ${the(plain(partyOf(result)))} ever dropped${most}.`;
  }
  const others = next.map((creature) => `, ${who(creature)} in ${chance(creature)}`).join("");
  return `Most at risk: ${who(first)} drops in ${chance(first)} of ${spanOf(result)}s${others}.`;
}

/** The party's leading powers, and those of all the others. */
function powerTexts(result: Result): string[] {
  const ranked = strongestFirst(result).filter(({ total }) => total > 0);
  const party = partyIndex(result);
  const named = ({ creature, name, total }: RankedPower, index: number) =>
    `${possessive(creature.name)} ${name} (${roughText(total, "mean")}${index === 0 ? ` a ${spanOf(result)}` : ""})`;
  return [true, false].flatMap((isOwn) => {
    const powers = ranked.filter(({ creature }) => (creature.sideIndex === party) === isOwn).slice(0, MOST_NAMED);
    const whose = `${isOwn ? "for" : "against"} ${the(plain(partyOf(result)))}`;
    return powers.length > 0 ? [`Most damage ${whose}: ${listText(powers.map(named))}.`] : [];
  });
}

export function lengthText(result: RunFigures): string {
  return `Rounds per ${spanOf(result)}: ${amountText(result.rounds)}`;
}

export function runText(result: Result): string {
  return `${countText(result.combats, unitOf(result))}, seed "${plain(result.seed)}"`;
}

/** Ways in which the run is less than what was asked for. */
export function warnings(result: Result): string[] {
  const { partial, precision, combats } = result;
  const cut = partial ? [`PARTIAL RESULT: interrupted after ${countText(combats, unitOf(result))}.`] : [];
  return [...cut, ...precisionWarnings(precision)];
}

export function precisionWarnings(precision: Result["precision"], where = ""): string[] {
  return precision?.reached === false
    ? [`The precision of ±${percentText(precision.target)} was not reached${where}.`]
    : [];
}
