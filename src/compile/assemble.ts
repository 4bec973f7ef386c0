// From the creatures on the sides to a whole program, taking in whatever they lead to.

import type { GroupPlan, Program, Rules } from "../engine/program.js";
import { MAX_POOL } from "../scenario/limits.js";
import type { Build } from "./build.js";
import { settlePoolModifiers } from "./bundle/modifiers.js";
import { mention } from "./bundle/places.js";
import { choicesOf } from "./choices.js";
import { baseStat, groupStat } from "./formula/stats.js";
import { beginGroup, finishGroup } from "./groups.js";
import { checkPointBuy } from "./point-buy.js";
import { settleFacts } from "./power/facts.js";
import { outcome } from "./power/outcomes.js";
import { addSingleSwings } from "./power/single-swings.js";
import { compileRules, finishRules, reachOf } from "./rules.js";
import { fightScope } from "./scope.js";
import { ownOrShared } from "./sheet.js";
import { writtenTactics } from "./tactics.js";
import { byKey, field, keyOf } from "./written.js";

const MOST_POOLS = 6;
const MOST_DAMAGE_TYPES = 31;

/** Gives every group the powers of the conditions that can come to it, and those that conditions and rules use. */
function spreadPowers(build: Build): void {
  const { catalogue, problems } = build;
  const givers = [...build.applied]
    .sort(byKey)
    .map((condition) => [build.inPlay.get(condition) ?? -1, field(condition, "powers")] as const);
  const grants = [...givers, ...build.inlinePowers].flatMap(([bundle, powers]) =>
    ownOrShared(catalogue, powers, "power", catalogue.powers).map((power) => ({ bundle, ...power })),
  );
  for (const builder of [...build.builders]) {
    const fresh = grants.filter(({ key }) => !builder.sheet.powers.has(key) && !builder.granted.has(key));
    for (const power of fresh) {
      const twin = builder.granted.get(power.key);
      if (twin && !build.scratch)
        problems.add(power.path, `Two conditions give a power called "${power.name}"`, "Rename one of them.");
      if (!twin) builder.granted.set(power.key, power);
    }
    const used = build.sharedUses.flatMap(({ name }) => builder.find(keyOf(name.value)) ?? []);
    problems.each([...builder.granted.values(), ...used], (power) => builder.reach(power));
  }
}

/** The `onEnd` of a condition is compiled apart from the rest, since two conditions may each leave the other behind. */
function finishBundles(build: Build): void {
  for (let next = build.unfinished.pop(); next; next = build.unfinished.pop())
    for (const key of ["onEnd", "onDrop", "onStop"] as const)
      build.bundles[mention(build, next)][key] = outcome(fightScope(build), field(next, key));
}

/** Each thing that comes into play may bring more, so this goes round until nothing is new. */
function gather(build: Build): { groups: GroupPlan[]; rules: Rules } {
  const groups: GroupPlan[] = [];
  const progress = () =>
    JSON.stringify([
      build.builders.length,
      build.applied.size,
      build.inlinePowers.size,
      build.sharedUses.length,
      build.unfinished.length,
      reachOf(build),
    ]);
  let compiled: { reach: string; rules: Rules } | undefined;
  for (;;) {
    while (groups.length < build.builders.length) groups.push(beginGroup(build.builders[groups.length]));
    const reach = reachOf(build);
    if (compiled?.reach !== JSON.stringify(reach))
      compiled = { reach: JSON.stringify(reach), rules: compileRules(build, reach) };
    finishBundles(build);
    const before = progress();
    spreadPowers(build);
    if (progress() === before && compiled.reach === JSON.stringify(reachOf(build)))
      return { groups, rules: compiled.rules };
  }
}

function linkSharedUses(build: Build): string[] {
  const shared = [...new Set(build.sharedUses.map(({ name }) => keyOf(name.value)))].sort();
  for (const { step, name } of build.sharedUses) {
    const key = keyOf(name.value);
    step.power = shared.indexOf(key);
    if (!build.catalogue.vocabulary.powers.has(key))
      build.problems.attempt(name.path, undefined, () => build.builders[0].unknown(name));
  }
  return shared;
}

function poolsOf(build: Build): Program["pools"] {
  const { catalogue, problems } = build;
  if (!build.scratch && build.pools.names.length > MOST_POOLS)
    problems.add(
      ["rules", "pools"],
      `This fight uses ${build.pools.names.length} pools of actions, past the limit of ${MOST_POOLS}`,
      "Make some of them resources, such as 1/round.",
    );
  return [...build.pools.keys()].map((key, index) => {
    for (const { sheet } of build.builders) {
      const size = baseStat(build, sheet, key);
      if (size.op === "number" && (size.value < 0 || size.value > MAX_POOL))
        problems.add(
          (sheet.written.get(key) ?? catalogue.pools.get(key))?.path ?? [],
          `A pool of actions cannot hold ${size.value}`,
          `Use a number from 0 to ${MAX_POOL}.`,
        );
    }
    const pool = catalogue.pools.get(key)?.value;
    return {
      name: build.pools.names[index],
      stat: build.stat(key),
      refresh: typeof pool === "object" ? pool.refresh : "start of turn",
    };
  });
}

export function assemble(
  build: Build,
  heading: Pick<Program, "name" | "sides" | "maxRounds" | "isDay" | "encounters">,
): Program {
  const { builders, problems } = build;
  const { groups, rules } = gather(build);
  const shared = linkSharedUses(build);
  const tactics = builders.map(writtenTactics);
  const own = builders.map((builder, index) => finishGroup(builder, groups[index], shared, tactics[index]));
  builders.forEach(checkPointBuy);
  settlePoolModifiers(build);
  // A stat's formula may name more stats, which this loop then comes to.
  for (const key of build.stats.keys())
    builders.forEach(({ sheet }, index) => void groups[index].stats.push(groupStat(build, sheet, key)));
  finishRules(build, rules);
  if (!build.scratch && build.damageTypes.names.length > MOST_DAMAGE_TYPES)
    problems.add(
      ["rules", "damageTypes"],
      `This fight uses more than ${MOST_DAMAGE_TYPES - 1} damage types`,
      "Use fewer.",
    );
  const { stats, damageTypes, tags, counters, bundles } = build;
  const program = {
    ...heading,
    rules,
    stats: stats.names,
    damageTypes: damageTypes.names,
    tags: tags.names,
    counters: counters.names,
    pools: poolsOf(build),
    bundles,
    groups,
  };
  if (problems.any) return program;
  for (const [index, builder] of builders.entries()) {
    const group = groups[index];
    if (builder.isPlayed) group.player = { style: builder.style, choices: choicesOf(group, own[index]) };
    group.avoidsHarm = builder.isPlayed && builder.style !== "reckless" && builder.style !== "random";
    addSingleSwings(builder, group);
  }
  if (!build.scratch) settleFacts(program);
  return program;
}
