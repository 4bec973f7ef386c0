// Gathers the public types into one file, which leaves out the inner ones and the packages that they name.
import { build } from "rolldown";
import { dts } from "rolldown-plugin-dts";

await build({
  input: "./dist/types/index.d.ts",
  external: /^[^./\\](?!:\\)/,
  treeshake: { moduleSideEffects: false },
  checks: { pluginTimings: false },
  plugins: [dts({ dtsInput: true })],
  output: { dir: "dist" },
});
