// A creature that gives no defence or save has an average one, which a result should say.
import type { GroupPlan } from "../engine/program.js";
import type { Build } from "./build.js";
import { baseStat } from "./formula/stats.js";
import type { CreatureSheet } from "./sheet.js";

function isGuessed({ catalogue }: Build, sheet: CreatureSheet, key: string): boolean {
  const { level, abilities = {}, stats = {} } = sheet.creature.value;
  const formula = catalogue.stats.formulas.get(key);
  const canDerive = level !== undefined || Object.keys({ ...abilities, ...stats }).length > 0;
  // A rule system that gives everyone the same number means it.
  return !sheet.written.has(key) && typeof formula?.value !== "number" && !(canDerive && formula);
}

/** The numbers of the defences and saves that each side's powers are rolled against. */
function rolledBySide(groups: GroupPlan[]): Map<number, Set<number>> {
  const rolled = new Map(groups.map(({ side }) => [side, new Set<number>()]));
  for (const { side, powers } of groups)
    for (const { roll, reported } of powers) {
      if (roll?.kind === "attack") rolled.get(side)?.add(roll.defence);
      // The system's own powers are within everyone's reach, whether or not they ever come up.
      if (roll?.kind === "save" && roll.stat >= 0 && reported) rolled.get(side)?.add(roll.stat);
    }
  return rolled;
}

/** For each group, a sentence for each number that counts in this fight and that nothing on its sheet leads to. */
export function assumptions(build: Build, groups: GroupPlan[]): string[][] {
  const keys = [...build.stats.keys()];
  const rolled = [...rolledBySide(groups)];
  return build.builders.map(({ sheet, side }) => {
    const against = new Set(rolled.flatMap(([other, stats]) => (other === side.index ? [] : [...stats])));
    return [...against]
      .sort((a, b) => a - b)
      .map((stat) => keys[stat])
      .filter((key) => isGuessed(build, sheet, key))
      .map((key) => {
        const base = baseStat(build, sheet, key);
        const value = base.op === "number" ? base.value : 0;
        const name = (build.catalogue.stats.labels.get(key) ?? key).replace(/^saves\.(.*)/, "$1 save");
        const sign = key.startsWith("saves.") && value >= 0 ? "+" : "";
        return `no ${name} is given, so it is ${sign}${value} by the rules`;
      });
  });
}
