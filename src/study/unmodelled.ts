import type { Compiled } from "../compile/compile.js";
import { keyOf } from "../compile/written.js";
import type { Loaded } from "../scenario/load.js";
import type { Condition, Creature, WrittenPower } from "../scenario/schema/index.js";
import type { Gaps } from "../stats/about.js";

const keyed = <T>(...maps: Record<string, T>[]) =>
  new Map(maps.flatMap((map) => Object.entries(map).map(([name, value]) => [keyOf(name), value] as const)));

/** A list of shared names, or a map of definitions and shared names, as pairs of name and definition. */
function held<T extends object>(written: string | string[] | Record<string, string | T> = [], shared: Map<string, T>) {
  const pairs: [string, string | T][] =
    typeof written === "string" || Array.isArray(written)
      ? [written]
          .flat()
          .flatMap((names) => names.split(","))
          .map((name) => [name.trim(), name.trim()])
      : Object.entries(written);
  return pairs.flatMap(([name, value]): [string, T][] => {
    const definition = typeof value === "string" ? shared.get(keyOf(value)) : value;
    return definition ? [[name, definition]] : [];
  });
}

class TextsByCreature {
  private readonly texts = new Map<string, Set<string>>();

  add(creature: string, found: string[]): void {
    if (found.length > 0) this.texts.set(creature, new Set([...(this.texts.get(creature) ?? []), ...found]));
  }

  list() {
    return [...this.texts].map(([creature, texts]) => ({ creature, texts: [...texts] }));
  }
}

/** Gathers what is not modelled, or is assumed, of the creatures in every version of a scenario that a study plays. */
export class Unmodelled {
  private readonly features = new TextsByCreature();
  private readonly numbers = new TextsByCreature();

  add({ scenario }: Loaded, { groups, assumed, bundles: plans }: Compiled): void {
    const creatures = keyed<Creature>(scenario.creatures);
    const powers = keyed<WrittenPower>(scenario.rules.powers, scenario.powers);
    const traits = keyed<Condition>(
      scenario.rules.conditions,
      scenario.rules.traits,
      scenario.conditions,
      scenario.traits,
    );
    for (const [index, group] of groups.entries()) {
      const creature = creatures.get(keyOf(group.name)) ?? {};
      const bundles = [...held(creature.traits, traits), ...held(creature.conditions, traits)].map(([, each]) => each);
      // What it has not reached the level for is not missed.
      const has = (names: { name: string }[], [name]: [string, unknown]) => names.some((each) => each.name === name);
      const features = held(creature.traits, traits).filter((trait) =>
        has(
          group.traits.map((at) => plans[at]),
          trait,
        ),
      );
      const own = [creature, ...bundles]
        .flatMap((holder) => held<WrittenPower>(holder.powers, powers))
        .filter((power) => has(group.powers, power));
      // Steps and tactics may reach shared powers that the creature does not list.
      const reached = group.powers
        .map(({ name }) => name)
        .filter((name) => !own.some(([each]) => keyOf(each) === keyOf(name)));
      const found = [
        ...[creature, ...features.map(([, trait]) => trait)].flatMap(({ unmodelled = [] }) => unmodelled),
        ...[...own, ...held(reached, powers)].flatMap(([name, { unmodelled = [] }]) =>
          [unmodelled].flat().map((text) => `${name}: ${text}`),
        ),
      ];
      this.features.add(group.name, found);
      this.numbers.add(group.name, assumed[index]);
    }
  }

  gaps(): Gaps {
    return { notModelled: this.features.list(), assumed: this.numbers.list() };
  }
}
