// Figures as people read them: the digits that matter and that the interval supports, and the interval beside them.
import type { Figure, Kind } from "../stats/result.js";

const MOST_DECIMALS = 12;
/** Absorbs the error of binary fractions, so that 0.3 is not rounded up to 0.4. */
const SLACK = 1e-6;

/** Marks a change that may be noise. */
export const NOISE = "~";

export const spansZero = ({ low, high }: Figure): boolean => low <= 0 && high >= 0;

/** `57.3% ±0.3`, or `0.002% (0–0.008)` where the interval is lopsided. */
export function shareText(figure: Figure | null): string {
  return figure ? figureText(figure, 100, "%") : "–";
}

/** `5.95 ±0.01` */
export function amountText(figure: Figure | null): string {
  return figure ? figureText(figure, 1, "") : "–";
}

export const kindOf = ({ share }: { share: boolean }): Kind => (share ? "share" : "mean");

export function valueText(figure: Figure | null, kind: Kind): string {
  return kind === "share" ? shareText(figure) : amountText(figure);
}

/** A difference: `+5.2 ±0.3`. That of a share is in percentage points. */
export function changeText(figure: Figure | null | undefined, kind: Kind): string {
  if (!figure) return "–";
  const text = figureText(figure, kind === "share" ? 100 : 1, "", " to ");
  return figure.mean > 0 ? `+${text}` : text;
}

/** A difference that stands in a sentence: `+5.2 ±0.3 points`. */
export function changeWords(figure: Figure | null | undefined, kind: Kind): string {
  return changeText(figure, kind) + (kind === "share" ? " points" : "");
}

/** A share that the user typed, in percent, without the error of binary fractions. */
export const typedPercent = (share: number): number => Number((share * 100).toPrecision(12));

/** A bare share, for an axis, a bin or a target. */
export function percentText(share: number): string {
  return `${Number((share * 100).toFixed(decimalsToTell(share * 100, 2, [0, 100])))}%`;
}

// Loading a locale would take a twentieth of a small run.
export const wholeText = (count: number): string => count.toFixed(0).replace(/\B(?=(\d{3})+$)/g, ",");

export function countText(count: number, noun: string): string {
  return `${wholeText(count)} ${noun}${count === 1 ? "" : "s"}`;
}

function figureText(figure: Figure, scale: number, unit: string, between = "–"): string {
  const [mean, low, high] = [figure.mean * scale, figure.low * scale, figure.high * scale];
  const reach = Math.max(mean - low, high - mean);
  const ends = unit ? [0, 100] : [0];
  if (reach === 0)
    return `${Number(mean.toFixed(decimalsToTell(mean, decimalsThatMatter(mean, unit, scale), ends)))}${unit} ±0`;

  // One digit of the interval, or two where the first is a 1.
  const supported = Math.min(MOST_DECIMALS, Math.max(0, -Math.floor(Math.log10(reach / 2) + SLACK)));
  // Of something that never or always happened, only the interval has digits to show.
  const wanted = ends.includes(mean) ? Math.max(0, -magnitude(reach)) : decimalsThatMatter(mean, unit, scale);
  const decimals = decimalsToTell(mean, Math.min(supported, wanted), ends);
  const steps = 10 ** decimals;
  const show = (value: number) => value.toFixed(ends.includes(value) ? 0 : decimals);
  // An interval is rounded outwards: it never claims more than was measured.
  const up = (value: number) => show(Math.ceil(value * steps - SLACK) / steps);
  const down = (value: number) => show(Math.floor(value * steps + SLACK) / steps);
  const skew = Math.abs(high - mean - (mean - low));
  const lopsided = skew > reach / 5 && (reach * steps > 1 || ends.includes(low) || ends.includes(high));
  return `${show(mean)}${unit} ${lopsided ? `(${down(low)}${between}${up(high)})` : `±${up(reach)}`}`;
}

const magnitude = (value: number): number => Math.floor(Math.log10(Math.abs(value) || 1) + SLACK);

/** Three digits of an amount and a tenth of a percentage point, but two digits of what is under 1 or within 1 of 100%. */
function decimalsThatMatter(value: number, unit: string, scale: number): number {
  const size = magnitude(unit ? Math.min(value, 100 - value) : value);
  return size < 0 ? 1 - size : scale === 100 ? 1 : Math.max(0, 2 - size);
}

const roughDecimals = (value: number, kind: Kind): number =>
  kind === "share" ? decimalsToTell(value, 0, [0, 100]) : Math.min(MOST_DECIMALS, Math.max(0, 1 - magnitude(value)));

const scaled = (value: number, kind: Kind): number => (kind === "share" ? value * 100 : value);
const unitOf = (kind: Kind): string => (kind === "share" ? "%" : "");

/** For a sentence, without its interval: `59%`, `99.7%`, `2.7`, `14`. */
export function roughText(mean: number, kind: Kind): string {
  const value = scaled(mean, kind);
  return `${Number(value.toFixed(roughDecimals(value, kind)))}${unitOf(kind)}`;
}

/** Several, with enough decimals that the step from the first to the last is about right. */
export function roughTexts(means: number[], kind: Kind): string[] {
  const values = means.map((mean) => scaled(mean, kind));
  const step = values[values.length - 1] - values[0];
  const finest = Math.max(...values.map((value) => roughDecimals(value, kind)));
  // One more decimal lets neighbours read alike; a tiny neighbour must not give 4.8760.
  const decimalsOf = (value: number) =>
    Math.min(MOST_DECIMALS, Math.max(-magnitude(step / 2), Math.min(finest, roughDecimals(value, kind) + 1)));
  const isWhole = values.every((value) => Math.abs(value - Math.round(value)) < 1e-9);
  return values.map((value) => `${value.toFixed(isWhole || value === 0 ? 0 : decimalsOf(value))}${unitOf(kind)}`);
}

/** `from 59% to 71%` */
export const fromToText = (from: number, to: number, kind: Kind): string =>
  `from ${roughTexts([from, to], kind).join(" to ")}`;

/** Enough decimals that something rare is not shown as never, nor its opposite as always. */
function decimalsToTell(value: number, atLeast: number, ends: number[]): number {
  let decimals = atLeast;
  while (decimals < MOST_DECIMALS && !ends.includes(value) && ends.includes(Number(value.toFixed(decimals))))
    decimals++;
  return decimals;
}
