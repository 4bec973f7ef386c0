// Writes the JSON Schemas that give editors completion. Usage: json-schema.mjs [OUT_DIR]
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";

const { output } = await build({
  input: fileURLToPath(new URL("../src/scenario/json-schema.ts", import.meta.url)),
  write: false,
});
const { jsonSchemas } = await import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString("base64")}`);

const folder = process.argv[2] ?? "dist";
mkdirSync(folder, { recursive: true });
for (const [name, schema] of Object.entries(jsonSchemas())) {
  const target = join(folder, `${name}.schema.json`);
  // Builds may overlap, and none may see half a file.
  writeFileSync(`${target}.${process.pid}`, `${JSON.stringify(schema, null, 2)}\n`);
  renameSync(`${target}.${process.pid}`, target);
}
