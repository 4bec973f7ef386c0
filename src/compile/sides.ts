import { MAX_CREATURES } from "../scenario/limits.js";
import type { Build } from "./build.js";
import { whole } from "./formulas.js";
import { Roster } from "./roster.js";
import { setupScope } from "./scope.js";
import { baseStat } from "./stats.js";
import { at, entries, field } from "./written.js";

/** Puts each side's creatures in `build.rosters`, and gives the sides' names. */
export function enlist(build: Build, surprised: Set<number>): string[] {
  const { root } = build.catalogue;
  const { problems } = build;
  const sides = [...problems.index(entries(field(root, "sides"))).values()];
  let [total, manned] = [0, 0];
  sides.forEach((written, index) => {
    const side = { index, key: written.key };
    const members = [...problems.index(entries(written)).values()];
    const counts = members.map(({ name, value, path }) => {
      const amount = typeof value === "object" ? field(at(value, path), "count") : at(value, path);
      const count = amount ? whole(setupScope(build), amount, "A count", 0, MAX_CREATURES) : 1;
      problems.attempt(path, undefined, () => {
        const sheet = build.catalogue.sheet(at(name, path));
        if (count === 0) return;
        if (typeof value === "object" && value.surprised)
          build.setting.surprise = surprised.add(build.rosters.length).size > 0;
        build.rosters.push(Object.assign(new Roster(build, sheet, side), { count, lasts: true }));
      });
      return count;
    });
    total += counts.reduce((sum, count) => sum + count, 0);
    if (counts.some((count) => count > 0)) manned++;
  });
  if (manned < 2)
    problems.add(
      ["sides"],
      "A fight needs at least two sides with creatures",
      "Write, say, sides: {heroes: {knight: 1}, monsters: {orc: 2}}.",
    );
  if (total > MAX_CREATURES)
    problems.add(
      ["sides"],
      `These ${total.toLocaleString("en")} creatures pass the limit of ${MAX_CREATURES.toLocaleString("en")}`,
      "Use fewer.",
    );
  return sides.map(({ name }) => name);
}

export function checkPointBuy({ build, sheet }: Roster): void {
  const { rules, stats } = build.catalogue;
  const { pointBuy, abilityScores } = rules.value;
  const written = field(sheet.creature, "abilities");
  if (pointBuy === "none" || !sheet.creature.value.hero || !written) return;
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
