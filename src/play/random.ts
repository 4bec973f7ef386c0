// The yardstick: a creature that takes any legal power, each as often, at any legal target.

import { DRAW_BITS } from "../dice/table.js";
import type { Battle } from "../engine/battle.js";
import type { Fighter } from "../engine/fighter.js";
import { listOptions } from "../engine/options/find.js";
import type { Option } from "../engine/options/option.js";

const MOST_USES = 20;

export const chooseAtRandom = (b: Battle, f: Fighter): Option | null => {
  const choices = f.group.plan.player?.choices ?? [];
  const options = b.steps < MOST_USES ? listOptions(b, f) : [];
  const powers = choices.filter((index) => options.some(({ aim }) => aim?.power.index === index));
  if (powers.length === 0) return f.hasActed === 0 ? (options.find(({ aim }) => aim === null) ?? null) : null;
  const anyOf = <T>(items: T[]): T => items[Math.floor((b.dice.draw() / 2 ** DRAW_BITS) * items.length)];
  const power = anyOf(powers);
  const option = anyOf(options.filter(({ aim }) => aim?.power.index === power));
  option.why = "at random";
  return option;
};
