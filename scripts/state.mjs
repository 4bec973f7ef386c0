// Writes the functions that reset a combat, from the classes that list its state. A loop over the fields would
// take longer than a short combat does.
import { renameSync, writeFileSync } from "node:fs";
import { build } from "rolldown";

const FOLDER = "src/engine/state";
/** By file, the classes whose own fields go back to their first values. */
const RESET = {
  fighter: ["FighterOnMap", "FighterInFight", "FighterInDay"],
  battle: ["BattleInFight", "BattleInDay", "SideInFight"],
};

function statement([field, first]) {
  const at = `state.${field}`;
  if (ArrayBuffer.isView(first)) return `for (let i = 0; i < ${at}.length; i++) ${at}[i] = 0;`;
  return first?.size === 0 ? `${at}.size = 0;` : `${at} = ${first};`;
}

const lines = [];
for (const [file, names] of Object.entries(RESET)) {
  const { output } = await build({ input: `${FOLDER}/${file}.ts`, write: false });
  const classes = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
  lines.unshift(`import type { ${names.join(", ")} } from "./${file}.js";`);
  for (const name of names) {
    const Parent = Object.getPrototypeOf(classes[name]);
    const inherited = Parent.prototype ? new Parent() : {};
    const body = Object.entries(new classes[name]())
      .filter(([field]) => !(field in inherited))
      .map(statement);
    lines.push(`export const reset${name} = (state: ${name}): void => {\n  ${body.join("\n  ")}\n};`);
  }
}

// Builds may overlap.
const draft = `${FOLDER}/reset.${process.pid}.tmp`;
writeFileSync(draft, `// Written by scripts/state.mjs.\n${lines.join("\n")}\n`);
renameSync(draft, `${FOLDER}/reset.generated.ts`);
