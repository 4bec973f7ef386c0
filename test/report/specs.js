import { createRequire } from "node:module";
import Ajv from "ajv";
import { logger, parse, Warn } from "vega";
import { compile } from "vega-lite";
import { expect } from "vitest";
import { themed } from "../../src/report/charts/theme.js";

const schema = createRequire(import.meta.url)("vega-lite/vega-lite-schema.json");
const ajv = new Ajv({
  strict: false,
  validateFormats: false,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
});
const isValid = ajv.compile(schema);

/** Fails unless the spec fits the Vega-Lite schema and compiles without a warning. */
export function checkSpec(spec) {
  const whole = JSON.parse(JSON.stringify(themed(spec, "light", 600)));
  expect(isValid(whole) ? [] : isValid.errors.slice(0, 5)).toEqual([]);
  const warnings = [];
  const listener = logger(Warn, undefined, (_method, _level, words) => warnings.push([...words].join(" ")));
  parse(compile(whole, { logger: listener }).spec);
  expect(warnings).toEqual([]);
}
