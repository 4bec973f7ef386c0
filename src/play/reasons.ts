// Why an option was chosen, in a few words for a replay.

import { Status } from "../engine/codes.js";
import type { Forecast } from "../engine/forecast/forecast.js";
import type { Option } from "../engine/options/option.js";
import { nameOf } from "../engine/replay/recorder.js";
import type { Race } from "./race.js";
import type { Weighed } from "./shortlist.js";

export const reasonFor = (race: Race, { aim, target, targets }: Option, { user, other, summons }: Forecast): string => {
  const { me, enemies } = race;
  if (summons.length > 0) return "brings help";
  if (target.side === me.f.side && aim?.enemies === false) {
    const { healing, losses, gains } = target === me.f ? user : other;
    if (healing > 0) return target.status === Status.Standing ? "heals one in danger" : "brings an ally back";
    if (losses.length > 0) return "ends a hindrance";
    return gains.length > 0 ? "pays over the turns to come" : "the most good";
  }
  if (aim?.isSingle === false) return aim.isPlaced && race.ratings.hasMap ? `catches ${targets}` : "catches several";
  if (other.damage === 0 && !other.isMixed) return "pays over the turns to come";
  if (other.damage === 0) return other.lingering > 0 ? "wears it down" : "weakens it for the turns to come";
  const dropping = other.chances.reduce(
    (sum, chance, i) => sum + (other.amounts[i] >= target.hp + target.tempHp ? chance : 0),
    0,
  );
  if (dropping >= 0.4) return "likely to drop it";
  if (enemies.racers.size === 1) return "the most damage";
  return enemies.racers.items[0].f === target ? "the most dangerous for its hit points" : "the best target open to it";
};

/** Adds the best option that differs in its power or its target. */
export const withRunnerUp = (chosen: Option, all: Weighed[]): string => {
  const [next] = all
    .filter(
      ({ option }) => option.aim?.power.plan.name !== chosen.aim?.power.plan.name || option.target !== chosen.target,
    )
    .sort((a, b) => b.total - a.total);
  if (next === undefined) return chosen.why ?? "";
  const { aim, target } = next.option;
  return `${chosen.why}; next best: ${aim?.power.plan.name}${aim?.isSingle && aim.only !== "self" ? ` on ${nameOf(target)}` : ""}`;
};
