import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { rules, shelves } from "../../../src/library/library.generated.js";
import { SECTIONS } from "../../../src/scenario/include.js";
import { jsonSchemas } from "../../../src/scenario/json-schema.js";
import { conditionSchema, traitSchema } from "../../../src/scenario/schema/condition.js";
import { creatureSchema } from "../../../src/scenario/schema/creature.js";
import { rulesFileSchema, scenarioFileSchema } from "../../../src/scenario/schema/index.js";
import { powerSchema, weaponSchema } from "../../../src/scenario/schema/power.js";
import { Allowed, rulesShape, scenarioShape } from "../../../src/scenario/shape.js";
import { shelvesOf } from "../../../src/scenario/shelf.js";
import { toData } from "../../../src/scenario/tree.js";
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

// A run takes these on trust.
test.each([...shelves.keys()])("the definitions on the %s shelves need no checking", (system) => {
  const schemas = {
    creatures: creatureSchema,
    powers: powerSchema,
    spells: powerSchema,
    weapons: weaponSchema,
    traits: traitSchema,
    armour: traitSchema,
    conditions: conditionSchema,
  };
  const visit = (holder) => {
    for (const [section, schema] of Object.entries(schemas))
      for (const [name, definition] of Object.entries(Array.isArray(holder[section]) ? {} : (holder[section] ?? {}))) {
        if (typeof definition !== "object" || definition === null) continue;
        visit(definition);
        const isMerged = /"extends":|:null/.test(JSON.stringify(definition));
        if (!isMerged)
          expect([name, schema.safeParse(definition)]).toEqual([name, { success: true, data: definition }]);
      }
  };
  const [shelf] = shelvesOf([system]);
  for (const section of SECTIONS)
    for (const name of shelf.names(section)) {
      if (section !== "tables" && section !== "params") expect(name).toMatch(/^[a-z\d]+(-[a-z\d]+)*$/);
      visit({ [section]: { [name]: toData(shelf.find(section, name)[1]) } });
    }
});

test("a mistake is found in a bundled definition that a change has touched, however often it was sound before", () => {
  const source = open(`rules: 5e${REST}`);
  source.resolve();
  const change = [{ path: "rules.conditions.half-cover.modifiers.0.to", value: null }];
  expect(() => source.resolve(change)).toThrow('"add" needs "to"');
  expect(() => source.resolve(change)).toThrow('"add" needs "to"');
  expect(source.resolve().scenario.rules.conditions["half-cover"].modifiers[0].to).toEqual(["ac", "saves.dex"]);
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
    const offered = new Allowed([scenarioFileSchema]);
    for (const path of [[], ["creatures", "x"], ["powers", "x"], ["traits", "x"], ["conditions", "x"]]) {
      expect(offered.at(path).keys.sort()).toEqual(scenarioShape.at(path).keys.sort());
    }
    expect(new Allowed([rulesFileSchema]).keys.sort()).toEqual(rulesShape.keys.sort());
  });

  test("accept what is merged later, and refuse unknown keys", () => {
    const creatures = { chief: { extends: "orc", ac: null, powers: ["bite"] } };
    expect(scenario({ include: ["a.yaml"], rules: { extends: "5e", d20: "2d10" }, creatures })).toBe(true);
    expect(scenario({ creatures: { orc: { hpp: 3 } } })).toBe(false);
    expect(ruleFile({ extends: "5e", criticalDamage: "triple" })).toBe(false);
  });
});
