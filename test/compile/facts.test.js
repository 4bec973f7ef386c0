import { describe, expect, test } from "vitest";
import { Contents } from "../../src/engine/program.js";
import { compiled, powerOf, withPower } from "./helpers.js";

const factsOf = (power, knight) => powerOf(compiled(withPower(power, knight))).facts;

describe("a power's facts", () => {
  test("an attack that heals its user is no cure", () => {
    expect(factsOf({ attack: 5, hit: [3, { heal: 2, target: "self" }] })).toMatchObject({ hurts: true, heals: false });
  });

  test("a power heals through one that it uses", () => {
    const cure = { target: "one ally", effect: { heal: 5 } };
    const strike = { target: "one ally", effect: { use: "cure" } };
    expect(factsOf(strike, { powers: { strike, cure } })).toMatchObject({ hurts: false, heals: true });
  });

  test("it concentrates and shoves by its steps", () => {
    const fail = [{ pull: 10 }, { apply: "prone", until: "concentration" }];
    expect(factsOf({ save: "str vs 12", fail })).toMatchObject({ concentrates: true, shoves: -1 });
  });

  test("it reads what its tactics line reads", () => {
    const knight = { stats: { nerve: 2 }, tactics: [{ use: "strike", if: "nerve > 1" }] };
    const program = compiled(withPower({ attack: 5, hit: 3 }, knight));
    expect(powerOf(program).facts.stats).toContain(program.stats.indexOf("nerve"));
  });
});

/** Every object in some data. */
const nodesOf = (data) =>
  typeof data === "object" && data !== null ? [data, ...Object.values(data).flatMap(nodesOf)] : [];

// A field that is added to a plan and left out of `Contents` would put a wrong power in the cache.
test.each(["3e", "definition", "lite", "4e", "action-points", "5e", "5e-2024", "pf2e"])(
  "nothing of %s is overlooked",
  (rules) => {
    const map = { apart: rules === "4e" ? 8 : "40 ft" };
    const program = compiled({ rules, map, params: { level: 9 }, sides: { a: "party", b: "party" } });
    const { steps, refs, triggers } = new Contents()
      .addGroups(program.groups)
      .addBundles(program.bundles)
      .addRules(program.rules);
    const listed = new Set([...steps, ...refs, ...triggers]);
    const held = nodesOf(program).filter((node) => "do" in node || "is" in node || "would" in node);
    expect(held.length).toBeGreaterThan(0);
    expect(held.filter((node) => !listed.has(node))).toEqual([]);
  },
);
