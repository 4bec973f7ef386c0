import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { rulesFileSchema, rulesSchema, scenarioFileSchema } from "../../../src/scenario/schema/index.js";
import { modifierSchema } from "../../../src/scenario/schema/modifier.js";
import { stepsSchema } from "../../../src/scenario/schema/step.js";

it("accepts the 5e rule file, as written and as merged", () => {
  const rules = parse(readFileSync(new URL("../../../src/library/rules/5e.yaml", import.meta.url), "utf8"));
  expect(rulesSchema.safeParse(rules).error).toBeUndefined();
  expect(rulesFileSchema.safeParse(rules).error).toBeUndefined();
});

it("reads choices in any letter case, and fills in the options that are left out", () => {
  expect(rulesSchema.parse({ criticalDamage: "Double-Dice", confirmCriticals: "Yes" })).toMatchObject({
    criticalDamage: "double-dice",
    confirmCriticals: true,
    d20: "d20",
  });
});

it.each([
  [stepsSchema, { damage: "1d6", apply: "prone" }, "two steps"],
  [stepsSchema, { heal: 5, until: "save ends" }, "does nothing beside"],
  [stepsSchema, [{ target: "self" }], "this step does nothing"],
  [modifierSchema, { add: 2 }, "needs"],
  [modifierSchema, { advantage: "attack", to: "ac" }, "does nothing beside"],
])("refuses a key that would be ignored (%#)", (schema, value, words) => {
  expect(schema.safeParse(value).error?.message).toContain(words);
});

it("lets a file extend, include and remove, but not misspell", () => {
  const file = (orc) => ({ include: ["party.yaml"], rules: { extends: "5e", d20: "2d10" }, creatures: { orc } });
  expect(scenarioFileSchema.safeParse(file({ extends: "raider", powers: { axe: null } })).error).toBeUndefined();
  expect(scenarioFileSchema.safeParse(file({ hitPoints: 5 })).success).toBe(false);
});

it("describes every key in the JSON Schema", () => {
  const schema = z.toJSONSchema(scenarioFileSchema, { io: "input", reused: "ref" });
  const meaning = (property) => property.description ?? schema.$defs[property.$ref?.split("/").at(-1)]?.description;
  const described = new Map();
  JSON.stringify(schema, (key, value) => {
    if (key === "properties")
      for (const [name, property] of Object.entries(value))
        described.set(name, described.get(name) !== false && Boolean(meaning(property)));
    return value;
  });
  expect(described.get("criticalDamage")).toBe(true);
  expect([...described].filter(([, has]) => !has)).toEqual([]);
});
