import type { Progress } from "../run/run.js";

const QUIET_MS = 300;
const REDRAW_MS = 100;
const BAR = 24;
const CLEAR_LINE = "\r\x1b[2K";

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

export function progressLine({ unit, played, total }: Progress, seconds: number): string {
  const done = played / total;
  const bar = "█".repeat(Math.floor(done * BAR)).padEnd(BAR, "░");
  const left = duration(seconds / done - seconds);
  return `${bar} ${Math.floor(done * 100)}%  ${left} left  ${played.toLocaleString("en-US")} ${unit}s`;
}

/** Draws only on a terminal, and not at all for a run that is over in a moment. */
export class ProgressBar {
  private readonly stream = process.stderr;
  private readonly start = performance.now();
  private due = this.start + QUIET_MS;
  private drawn = false;

  update(progress: Progress): void {
    const now = performance.now();
    if (!this.stream.isTTY || now < this.due) return;
    this.due = now + REDRAW_MS;
    this.drawn = true;
    // A line that wrapped could not be drawn over.
    const line = progressLine(progress, (now - this.start) / 1000).slice(0, (this.stream.columns || 80) - 1);
    this.stream.write(CLEAR_LINE + line);
  }

  clear(): void {
    if (this.drawn) this.stream.write(CLEAR_LINE);
  }
}
