// The expert: it tries its best few options by playing the fight on from a saved state, with dice of its own.

import type { Key } from "../dice/stream.js";
import { mix } from "../dice/stream.js";
import type { Battle } from "../engine/battle.js";
import type { Fighter } from "../engine/fighter.js";
import type { Option } from "../engine/options/option.js";
import { Saved } from "../engine/state/save.js";
import { tryOut } from "../engine/turns/combat.js";
import { chooseByWorth } from "./player.js";
import type { Weighed } from "./shortlist.js";
import { copyOf } from "./shortlist.js";

const OPTIONS = 4;
/** Each option is tried this often, and the two best as often again. */
const TRIES = 16;
/** It leaves the player's choice only for an option that is better by this many standard errors. */
const SURE = 1.3;
/** What each side's remaining hit points count for beside the win, which tells options apart when the winner is plain. */
const MARGIN = 0.5;

/** The battles in which an expert is trying an option just now. Everyone plays plainly in those. */
const trying = new WeakSet<Battle>();

export const chooseByTrying = (b: Battle, f: Fighter): Option | null => {
  if (trying.has(b)) return chooseByWorth(b, f, null);
  const all: Weighed[] = [];
  const chosen = chooseByWorth(b, f, all);
  if (chosen === null || chosen.aim === null) return chosen;
  const others = all
    .filter(({ option }) => option.aim !== chosen.aim || option.target !== chosen.target)
    .sort((x, y) => y.total - x.total);
  const options = [copyOf(chosen), ...others.slice(0, OPTIONS - 1).map(({ option }) => option)];
  if (options.length === 1) return chosen;

  const saved = new Saved(b);
  const { log } = b;
  const key: Key = [(b.dice.whim(f.keyLow) * 2 ** 24) | 0, mix(f.keyHigh + 64 * f.turns + b.steps)];
  const scoresOf = (option: Option, first: number) =>
    Array.from({ length: TRIES }, (_, i) => {
      const score = tryOption(b, f, option, key, first + i);
      saved.restore();
      return score;
    });
  trying.add(b);
  b.log = null;
  try {
    const scores = options.map((option) => scoresOf(option, 0));
    const totals = scores.map((own) => own.reduce((sum, score) => sum + score));
    const rival = totals.lastIndexOf(Math.max(...totals.slice(1)));
    if (totals[rival] <= totals[0]) return options[0];
    // The rival was picked for its luck, so it has to show itself again.
    const [again, plain] = [rival, 0].map((index) => [
      ...scores[index],
      ...scoresOf(options[index], TRIES),
      ...scoresOf(options[index], 2 * TRIES),
    ]);
    if (!isSurelyPositive(again.map((score, i) => score - plain[i]))) return options[0];
    options[rival].why = `did better in trials than ${options[0].aim?.power.plan.name}`;
    return options[rival];
  } finally {
    trying.delete(b);
    b.log = log;
  }
};

const tryOption = (b: Battle, f: Fighter, option: Option, key: Key, attempt: number): number => {
  b.dice.hook = null;
  b.dice.enter(key, attempt, 0);
  b.dice.open(f.keyLow, f.keyHigh, f.opened);
  // What happens in a trial is not counted. Restoring puts the ledgers back.
  for (const { ledger } of b.groups) for (const power of ledger.powers) power.series = b.unreported;
  tryOut(b, option);
  const share = (isOwn: boolean) => {
    const all = b.roster.filter(({ side }) => (side === f.side) === isOwn);
    return (
      all.reduce((sum, { hp }) => sum + Math.max(0, hp), 0) /
      all.reduce((sum, { maxHp }) => sum + Math.max(1, maxHp), 0)
    );
  };
  return +(f.side.beaten === 0 && b.over === 1) + MARGIN * (share(true) - share(false));
};

const isSurelyPositive = (values: number[]): boolean => {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return mean > SURE * Math.sqrt(variance / values.length);
};
