import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { rules } from "../../../src/library/library.generated.js";
import { jsonSchemas } from "../../../src/scenario/json-schema.js";
import { rulesFileSchema, scenarioFileSchema } from "../../../src/scenario/schema/index.js";
import { rulesShape, Shape, scenarioShape } from "../../../src/scenario/shape.js";
import { open } from "./helpers.js";

const REST = "\nsides: {a: {orc: 1}}\ncreatures: {orc: {}}";

test.each([...rules])("the built-in %s is what its text gives as a user's rule file", (name, { text }) => {
  const builtIn = open(`rules: ${name.toUpperCase()}${REST}`).resolve();
  const copy = open(`rules: copy.yaml${REST}`, { "copy.yaml": text }).resolve();
  expect(builtIn.scenario).toEqual(copy.scenario);
  expect(builtIn.locate(["rules", "name"])).toEqual({
    ...copy.locate(["rules", "name"]),
    file: `library/rules/${name}.yaml`,
  });
});

describe("the JSON Schemas", () => {
  const ajv = new Ajv({ allowUnionTypes: true, inlineRefs: false });
  const schemas = jsonSchemas();
  const [scenario, ruleFile] = [ajv.compile(schemas.scenario), ajv.compile(schemas.rules)];
  const files = ["scenarios", "test/conformance"].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".yaml"))
      .map((name) => `${folder}/${name}`),
  );

  test.each([...files, "src/library/starter.yaml"])("accept %s", (file) => {
    const schema = /^scenarios.rules./.test(file) ? ruleFile : scenario;
    schema(parse(readFileSync(file, "utf8")));
    expect(schema.errors).toBeNull();
  });

  test.each([...rules])("accept the rule system %s", (_, { json }) => {
    ruleFile(JSON.parse(json));
    expect(ruleFile.errors).toBeNull();
  });

  test("offer the keys that loading knows", () => {
    const offered = new Shape([scenarioFileSchema]);
    for (const path of [[], ["creatures", "x"], ["powers", "x"], ["traits", "x"], ["conditions", "x"]]) {
      expect(offered.at(path).keys.sort()).toEqual(scenarioShape.at(path).keys.sort());
    }
    expect(new Shape([rulesFileSchema]).keys.sort()).toEqual(rulesShape.keys.sort());
  });

  test("accept what is merged later, and refuse unknown keys", () => {
    const creatures = { chief: { extends: "orc", ac: null, powers: ["bite"] } };
    expect(scenario({ include: ["a.yaml"], rules: { extends: "5e", d20: "2d10" }, creatures })).toBe(true);
    expect(scenario({ creatures: { orc: { hpp: 3 } } })).toBe(false);
    expect(ruleFile({ extends: "5e", criticalDamage: "triple" })).toBe(false);
  });
});
