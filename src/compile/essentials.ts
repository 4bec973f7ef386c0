// A forgotten hp or ac would otherwise become that of a level 1 commoner, and the run would look sound.
import type { Group } from "../engine/program.js";
import type { Build } from "./build.js";
import type { Sheet } from "./sheet.js";

function lacks({ catalogue }: Build, sheet: Sheet, key: string): boolean {
  const { level, size, abilities = {}, stats = {} } = sheet.creature.value;
  const isDescribed = level !== undefined || Object.keys({ ...abilities, ...stats }).length > 0;
  const canDerive = isDescribed || (key === "ac" && size !== undefined);
  // A rule system that gives everyone the same number means it.
  const isFixed = typeof catalogue.stats.formulas.get(key)?.value === "number";
  return !sheet.written.has(key) && !isFixed && !(canDerive && catalogue.stats.formulas.has(key));
}

export function checkEssentials(build: Build, groups: Group[]): void {
  // A creature that does not fight may be a mere template for others to extend.
  if (build.scratch) return;
  const attacksAc = ({ powers }: Group) =>
    powers.some(({ roll }) => roll?.kind === "attack" && build.stats.names[roll.defence] === "ac");
  const attackers = groups.filter(attacksAc);
  build.rosters.forEach(({ sheet }, index) => {
    const report = (cause: string, example: string) =>
      build.problems.add(
        sheet.creature.path,
        `${sheet.name} ${cause}`,
        `Add a line such as ${example}, or give it a level and abilities for the rules to work it out from.`,
      );
    if (lacks(build, sheet, "hp")) report("has no hp", "hp: 20");
    if (lacks(build, sheet, "ac") && attackers.some(({ side }) => side !== groups[index].side))
      report("can be attacked but has no ac", "ac: 13");
  });
}
