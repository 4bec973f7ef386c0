import { baseStat } from "./formula/stats.js";
import type { GroupBuilder } from "./group-builder.js";
import { field } from "./written.js";

export function checkPointBuy({ build, sheet }: GroupBuilder): void {
  const { rules, stats } = build.catalogue;
  const { pointBuy, abilityScores } = rules.value;
  const written = field(sheet.creature, "abilities");
  if (pointBuy === "none" || !sheet.creature.value.hero || !written) return;
  if (!pointBuy.costs) {
    const path = ["rules", "pointBuy", "points"];
    if (!build.catalogue.loaded.isBuiltIn(path))
      build.problems.add(path, "These points buy nothing", "Add each score's cost, as in costs: {-1: 0, 0: 1, 1: 2}.");
    return;
  }
  const costs = new Map(Object.entries(pointBuy.costs).map(([score, cost]) => [Number(score), cost]));
  let spent = 0;
  for (const ability of stats.abilities) {
    const key = abilityScores ? `${ability}.score` : ability;
    const score = baseStat(build, sheet, key);
    const cost = score.op === "number" ? costs.get(score.value) : undefined;
    spent += cost ?? 0;
    if (cost === undefined)
      build.problems.add(
        sheet.written.get(key)?.path ?? written.path,
        `A hero cannot buy this ${ability}`,
        `The choices are ${[...costs.keys()].sort((a, b) => a - b).join(", ")}. To allow any, set the rule pointBuy to none.`,
      );
  }
  if (spent > pointBuy.points)
    build.problems.add(
      written.path,
      `These abilities cost ${spent} points, and a hero has ${pointBuy.points}`,
      "Lower one, or set the rule pointBuy to none.",
    );
}
