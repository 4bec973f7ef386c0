// The creature that is weighed, and the fight with that creature alone changed.

import { Catalogue } from "../../compile/catalogue.js";
import { compile } from "../../compile/compile.js";
import { Problems } from "../../compile/problems.js";
import type { CreatureSheet } from "../../compile/sheet.js";
import { usedIn } from "../../compile/used-words.js";
import { keyOf } from "../../compile/written.js";
import type { GroupPlan, Program } from "../../engine/program.js";
import type { Loaded } from "../../scenario/load.js";
import { didYouMean, type KeyPath, refuseAt } from "../../scenario/problem.js";
import type { Creature, Scenario } from "../../scenario/schema/index.js";

/** No name in a file can clash with one that ends in this. */
const STAND_IN = "\u0000";

function findGroup({ groups, sides }: Program, text: string): GroupPlan {
  const full = (group: GroupPlan) => `${sides[group.side]}.${group.name}`;
  const byName = groups.filter(({ name }) => keyOf(name) === keyOf(text));
  if (byName.length === 1) return byName[0];
  const bySide = groups.find((group) => keyOf(full(group)) === keyOf(text));
  if (bySide) return bySide;
  const known = groups.map((group) => (text.includes(".") ? full(group) : group.name));
  const [message, fix] =
    byName.length > 1
      ? [`"${text}" is on more than one side`, `Write ${byName.map(full).join(" or ")}`]
      : [`No creature called "${text}" is in this fight`, didYouMean(text, known)];
  refuseAt("--creature", message, fix);
}

const mapped = <T>(record: Record<string, T>, change: (name: string, value: T) => [string, T]): Record<string, T> =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => change(name, value)));

export class Subject {
  readonly baseline: Program;
  readonly catalogue: Catalogue;
  readonly group: GroupPlan;
  readonly sheet: CreatureSheet;
  readonly side: string;

  /** `name` is a creature's, or `SIDE.NAME`. */
  constructor(
    private readonly loaded: Loaded,
    name: string,
  ) {
    this.baseline = compile(loaded);
    this.catalogue = new Catalogue(loaded, new Problems(loaded.locate));
    this.group = findGroup(this.baseline, name);
    this.sheet = this.catalogue.sheet({ value: this.group.name, path: [] });
    this.side = this.baseline.sides[this.group.side];
    const namesakes = this.baseline.groups.filter((group) => group.name === this.group.name);
    if (namesakes.length > 1 && namesakes.some(({ summoned }) => summoned)) {
      const message = `${this.group.name} is summoned and is on more than one side, so one side's cannot be changed alone`;
      refuseAt(null, message, "Give one side a creature of its own that extends it");
    }
  }

  groupIn({ groups }: Program): GroupPlan | undefined {
    return groups.find(({ name, side }) => name === this.group.name && side === this.group.side);
  }

  /** The fight with these keys of the creature replaced. */
  changed(changes: Partial<Creature>): Program {
    const { loaded, sheet } = this;
    const scenario = this.withStandIns();
    const original = (path: KeyPath) => path.map((key) => (typeof key === "string" ? key.replace(STAND_IN, "") : key));
    const program = compile({
      scenario: {
        ...scenario,
        creatures: { ...scenario.creatures, [sheet.name]: { ...sheet.creature.value, ...changes } },
      },
      locate: (path) => loaded.locate(original(path)),
      isBuiltIn: (path) => loaded.isBuiltIn(original(path)),
      // Tests elsewhere may still ask about a keyword or a trait that it has lost.
      library: { ...loaded.library, words: [...loaded.library.words, usedIn(sheet.creature.value)] },
    });
    // Stand-ins take back their names, and with them their luck.
    for (const group of program.groups) {
      group.name = group.name.replace(STAND_IN, "");
      const before = this.baseline.groups.find(({ name, side }) => name === group.name && side === group.side);
      group.key = before?.key ?? group.key;
    }
    return program;
  }

  /** Its namesakes on other sides, and their companions, become copies that the change does not reach. */
  private withStandIns(): Scenario {
    const { scenario } = this.loaded;
    const { sheet, group } = this;
    if (!this.baseline.groups.some((other) => other !== group && other.name === group.name)) return scenario;
    const copies = [...this.catalogue.sheets.values()].filter(
      (each) => each === sheet || keyOf(each.creature.value.companionOf ?? "") === sheet.key,
    );
    const standIn = (name: string) => name.trim() + (copies.some(({ key }) => key === keyOf(name)) ? STAND_IN : "");
    const recast = (sides: Scenario["sides"]) =>
      mapped(sides, (side, members) => [
        side,
        keyOf(side) === keyOf(this.side) ? members : mapped(members, (name, member) => [standIn(name), member]),
      ]);
    const creatures = copies.map(({ name, creature: { value } }) => [
      standIn(name),
      { ...value, companionOf: value.companionOf && standIn(value.companionOf) },
    ]);
    return {
      ...scenario,
      creatures: { ...scenario.creatures, ...Object.fromEntries(creatures) },
      sides: recast(scenario.sides),
      encounters: scenario.encounters?.map((encounter) => ({ ...encounter, sides: recast(encounter.sides) })),
    };
  }
}
