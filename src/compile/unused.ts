// A mistake in something that no side uses today would otherwise wait for the day that one does.
import type { Weapon, WrittenPower } from "../scenario/schema/index.js";
import { assemble } from "./assemble.js";
import { Build } from "./build.js";
import { applied } from "./bundle/bundles.js";
import type { Catalogue } from "./catalogue.js";
import { param, tableRows } from "./formula/names.js";
import { GroupBuilder } from "./group-builder.js";
import { inBundle, setupScope } from "./scope.js";
import { CreatureSheet } from "./sheet.js";
import { keyOf, type Named } from "./written.js";

/** Enough for any of these powers to find the weapon that it asks for. */
function standInWeapons(powers: Named<WrittenPower>[]): Record<string, Weapon> {
  const names = new Set([
    "main",
    "off-hand",
    ...powers.flatMap(({ value }) => (value.weapon ? keyOf(value.weapon) : [])),
  ]);
  return Object.fromEntries([...names].map((name) => [name, { damage: "1d6", keywords: "thrown" }]));
}

/** Compiles them into a program that is thrown away. */
export function checkUnused(catalogue: Catalogue): void {
  const { isBuiltIn } = catalogue.loaded;
  const { problems, checked } = catalogue;
  const unused = <T>(index: Map<string, Named<T>>) =>
    [...index.values()].filter((each) => !checked.has(each) && !checked.has(each.value) && !isBuiltIn(each.path));
  const build = new Build(catalogue);
  build.scratch = build.setting.map = build.setting.noMap = true;
  problems.each(unused(catalogue.params), (each) => param(setupScope(build), each));
  const sheets = [...catalogue.sheets.values()].filter(
    (sheet) => !checked.has(sheet) && !isBuiltIn(sheet.creature.path),
  );
  const [powers, bundles, tables] = [
    [...unused(catalogue.powers), ...unused(catalogue.spells)],
    [...unused(catalogue.conditions), ...unused(catalogue.traits)],
    unused(catalogue.tables),
  ];
  if (sheets.length + powers.length + bundles.length + tables.length === 0) return;
  const side = { index: 0, key: "" };
  const nobody = new GroupBuilder(
    build,
    new CreatureSheet(catalogue, {
      name: "a creature",
      key: "",
      value: { hp: 1, weapons: standInWeapons(powers), tactics: [] },
      path: [],
    }),
    side,
  );
  nobody.scope.anyone = true;
  build.builders.push(nobody, ...sheets.map((sheet) => new GroupBuilder(build, sheet, side)));
  problems.each(tables, (table) => problems.inside(table, () => tableRows(inBundle(nobody.scope), table)));
  problems.each(bundles, (bundle) => applied(build, bundle));
  problems.each(powers, (power) => nobody.reach(power));
  assemble(build, { name: "", sides: [], maxRounds: 1, isDay: false, encounters: [] });
}
