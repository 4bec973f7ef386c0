// Figures as people read them: as many digits as the interval supports, and the interval beside them.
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

/** `5.951 ±0.008` */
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
  if (reach === 0) return `${Number(mean.toFixed(decimalsToTell(mean, 3, ends)))}${unit} ±0`;

  // One digit of the interval, or two where the first is a 1.
  const supported = Math.min(MOST_DECIMALS, Math.max(0, -Math.floor(Math.log10(reach / 2) + SLACK)));
  const decimals = decimalsToTell(mean, supported, ends);
  const steps = 10 ** decimals;
  const show = (value: number) => value.toFixed(ends.includes(value) ? 0 : decimals);
  // An interval is rounded outwards: it never claims more than was measured.
  const up = (value: number) => show(Math.ceil(value * steps - SLACK) / steps);
  const down = (value: number) => show(Math.floor(value * steps + SLACK) / steps);
  const lopsided = Math.abs(high - mean - (mean - low)) > reach / 5;
  return `${show(mean)}${unit} ${lopsided ? `(${down(low)}${between}${up(high)})` : `±${up(reach)}`}`;
}

/** Enough decimals that something rare is not shown as never, nor its opposite as always. */
function decimalsToTell(value: number, atLeast: number, ends: number[]): number {
  let decimals = atLeast;
  while (decimals < MOST_DECIMALS && !ends.includes(value) && ends.includes(Number(value.toFixed(decimals))))
    decimals++;
  return decimals;
}
