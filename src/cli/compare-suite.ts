import { compareSuite, type SuiteOptions } from "../api/compare-suite.js";
import { suitManyFights } from "../node/jit.js";
import { plain } from "../report/escape.js";
import { suiteWarnings } from "../report/suite/names.js";
import type { SharedFlags } from "./options.js";
import { reported } from "./reports.js";
import { played } from "./watch.js";

export async function onSuite(file: string, flags: SharedFlags & SuiteOptions): Promise<void> {
  suitManyFights();
  await reported("compare", [file], flags, {
    answer: () => played(compareSuite, file, flags),
    text: async (comparison, screen) => (await import("../report/suite/text.js")).suiteText(comparison, screen),
    csv: async (comparison) => (await import("../report/suite/csv.js")).suiteCsv(comparison),
    warnings: (comparison) => [...suiteWarnings(comparison), ...comparison.notes.map(plain)],
  });
}
