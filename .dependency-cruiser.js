// The import boundaries of docs/architecture.md. Type-only imports count.

/** What each folder of src/ may import besides itself and util/. node/ and cli/ have rules of their own. */
const MAY_IMPORT = {
  util: [],
  dice: [],
  library: [],
  scenario: ["dice/", "library/"],
  space: [],
  engine: ["dice/", "space/"],
  play: ["engine/", "dice/"],
  compile: ["space/", "scenario/", "engine/", "dice/"],
  stats: ["engine/"],
  run: ["play/", "compile/", "engine/", "stats/", "dice/", "scenario/problem\\.ts$"],
  study: ["run/", "stats/", "compile/", "engine/", "scenario/", "dice/", "library/"],
  import: ["scenario/", "dice/"],
  report: ["stats/", "engine/replay/log\\.ts$"],
  api: [
    "study/",
    "run/",
    "stats/",
    "report/",
    "import/",
    "compile/",
    "play/",
    "engine/",
    "scenario/",
    "dice/",
    "library/",
  ],
};

/** The devDependencies that the build puts into dist/. The source may import no others. */
const BUNDLED = `commander csv-parse csv-stringify env-paths fastest-levenshtein picocolors seedrandom simple-statistics
  htmlparser2 markdown-it string-width wrap-ansi yaml zod`.split(/\s+/);

const rule = (name, from, to) => ({ name, severity: "error", from, to });
const layers = Object.keys(MAY_IMPORT).join("|");

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      rule(
        `${folder}-boundary`,
        { path: `^src/${folder}/` },
        { path: "^src/", pathNot: [`${folder}/`, "util/", ...allowed].map((path) => `^src/${path}`) },
      ),
    ),
    rule(
      "report-takes-only-types",
      { path: "^src/report/" },
      { path: "^src/(stats|engine)/", dependencyTypesNot: ["type-only"] },
    ),
    // Rules that really call each other share one folder.
    rule(
      "no-circle-across-folders",
      { path: "^(src/.+)/[^/]+$" },
      { circular: true, pathNot: "^$1/[^/]+$", viaOnly: { dependencyTypesNot: ["type-only"] } },
    ),
    rule("nothing-imports-the-cli", { pathNot: "^src/cli/" }, { path: "^src/cli/" }),
    rule("folder-without-a-boundary", { path: "^src/[^/]+/", pathNot: `^src/(${layers}|node|cli)/` }, {}),
    rule("node-modules-only-in-node-and-cli", { pathNot: "^src/(node|cli)/" }, { dependencyTypes: ["core"] }),
    rule("pool-only-in-node", { pathNot: "^src/node/" }, { path: "node_modules/piscina/" }),
    rule(
      "source-needs-only-bundled-dev-dependencies",
      {},
      { dependencyTypes: ["npm-dev", "npm-no-pkg"], pathNot: `node_modules/(@types|${BUNDLED.join("|")})/` },
    ),
    rule("bundled-is-no-dependency", {}, { dependencyTypes: ["npm"], path: `node_modules/(${BUNDLED.join("|")})/` }),
    rule("unresolved", {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
