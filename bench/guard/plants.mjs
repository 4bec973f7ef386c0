import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "../bundle.mjs";

const SITE = "const startCombat = ";

/** What is done before each combat, by the fault that the guard must then find. */
export const PLANTS = {
  slower: {
    what: "half as much work again",
    code: "if (combat % 2 === 0) { unplanted(b, key, combat + 1e6); while (!playOn(b)); }",
  },
  allocates: { what: "one small object a combat", code: "globalThis.planted = { combat };" },
};

/** A copy of the bundle with the code in its hot path. */
export function plant(probe, code) {
  const parts = readFileSync(probe, "utf8").split(SITE);
  if (parts.length !== 2) throw new Error(`The bundle must have "${SITE}" once, to plant a fault there.`);
  const copy = join(scratch(), "planted.mjs");
  writeFileSync(
    copy,
    parts.join(`${SITE}(b, key, combat) => { ${code} unplanted(b, key, combat); };\nconst unplanted = `),
  );
  return copy;
}
