import { describe, expect, test } from "vitest";
import { link } from "../../src/engine/link.js";
import { playCombat } from "../../src/engine/turns/combat.js";
import { PLAY } from "../../src/play/policy.js";
import { emptyCaches } from "../../src/util/caches.js";
import { KEY, programOf, recorded } from "../support/battle.js";

const mirror = (rules, more) => ({
  rules,
  params: { level: 3 },
  sides: { a: { fighter: 1, wizard: 1 }, b: { rogue: 1, cleric: 1 } },
  ...more,
});
const map = { apart: "30 ft" };
const COMBATS = [1, 2, 3];

const rowOf = (b, combat) => {
  playCombat(b, KEY, combat);
  return [...b.row];
};

describe.each([
  ["3e on a map", mirror("3e", { map })],
  ["4e on a map", mirror("4e", { map })],
  ["5e, spread out", mirror("5e", { styles: { a: "spread-out" } })],
  ["action-points", mirror("action-points")],
  ["definition", mirror("definition")],
  ["lite on a map", mirror("lite", { map })],
  ["pf2e", mirror("pf2e")],
  ["a day", mirror("5e", { sides: { a: "party" }, encounters: [{ sides: { b: { orc: 3 } }, repeat: 2 }] })],
  ["an expert", mirror("5e", { sides: { a: { cleric: { count: 1, style: "expert" } }, b: { orc: 2 } } })],
])("with the player on both sides, a combat of %s is the same", (_, scenario) => {
  const program = programOf(scenario);
  let rows;
  const inOrder = () => {
    const b = link(program, PLAY);
    rows ??= COMBATS.map((combat) => rowOf(b, combat));
    return rows;
  };

  test("alone, and before or after the others", () => {
    const b = link(program, PLAY);
    expect(COMBATS.toReversed().map((combat) => rowOf(b, combat))).toEqual(inOrder().toReversed());
  });

  test("when it is recorded", () => {
    expect(recorded(program, 2).row).toEqual(inOrder()[1]);
  });

  test("with the caches emptied at any roll", () => {
    const b = link(program, PLAY);
    const draw = b.dice.draw.bind(b.dice);
    let emptied = 0;
    b.dice.draw = () => {
      const value = draw();
      if (value % 11 === 0 && emptied++ < 8) emptyCaches();
      return value;
    };
    expect(COMBATS.map((combat) => rowOf(b, combat))).toEqual(inOrder());
    expect(emptied).toBeGreaterThan(0);
  });
});
