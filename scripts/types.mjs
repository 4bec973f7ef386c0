// Gathers the public types into one file, which leaves out the inner ones and the packages that they name.
import { writeFileSync } from "node:fs";
import { generateDtsBundle } from "dts-bundle-generator";

const entry = {
  filePath: "dist/types/index.d.ts",
  output: { noBanner: true, exportReferencedTypes: false, inlineDeclareGlobals: true },
};
writeFileSync("dist/index.d.ts", generateDtsBundle([entry])[0]);
