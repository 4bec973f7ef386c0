// Saves and defences that a scenario has and its rules do not.
import { perObject } from "../scenario/memo.js";
import { didYouMean } from "../scenario/problem.js";
import type { Catalogue } from "./catalogue.js";
import { readAttack, readVersus } from "./formula/phrases.js";
import type { Rolled } from "./formula/stat-names.js";
import { at, quietly, walk } from "./written.js";

const rollsIn = perObject((definition: object): Record<Rolled, string[]> => {
  const rolls: Record<Rolled, string[]> = { save: [], defence: [] };
  walk(definition, (key, value) => {
    const kind = /(^|\.)save$/.test(key) ? "save" : /(^|\.)attack$/.test(key) ? "defence" : undefined;
    if (kind) rolls[kind].push(...[value].flat().filter((text) => typeof text === "string"));
  });
  return rolls;
});

/** The words that the scenario's saves or attacks are against, in its variants too. */
function rolledAgainst(catalogue: Catalogue, kind: Rolled): string[] {
  const { creatures, powers, spells, conditions, traits, variants } = catalogue.root.value;
  const definitions = [creatures, powers, spells, conditions, traits, variants].flatMap((each) =>
    Object.values(each ?? {}),
  );
  const texts = definitions.flatMap((each) => (typeof each === "object" && each ? rollsIn(each)[kind] : []));
  const against = (text: string) =>
    kind === "save" ? readVersus(catalogue, at(text, [])).name : readAttack(catalogue, at(text, [])).defence;
  return [...new Set(texts)].flatMap((text) => quietly(() => [against(text) ?? []].flat()));
}

/** Any ability can be saved with. Any other new name must be both written by a creature and rolled against. */
export function settleOwnRolls(catalogue: Catalogue): void {
  const { stats, problems } = catalogue;
  if (stats.abilities.some((ability) => !stats.save(ability)))
    for (const word of rolledAgainst(catalogue, "save").sort()) {
      const ability = stats.ability(word);
      if (ability && !stats.save(word)) stats.addRolled("save", ability, ability);
    }
  for (const { value: kind, key, name, path } of stats.invented) {
    const rolled = rolledAgainst(catalogue, kind);
    if (rolled.some((word) => stats.findRolled(kind, word) === key)) continue;
    const known = (kind === "save" ? stats.saves : stats.defenses).filter((each) => !key.endsWith(each));
    const fix = `${didYouMean(name, [...new Set([...known, ...rolled])])} A new one needs a power that is rolled against it.`;
    problems.add(path, `Unknown ${kind} "${name}"`, fix);
  }
}
