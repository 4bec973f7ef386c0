import { expect, test } from "vitest";
import { lines, mapIn, toHit } from "../support.js";

const onMap = mapIn("3e");
const guard = (range) => ({ initiative: 900, tactics: [], powers: { spear: { range, attack: 0, hit: 1 } } });
const powers = { sword: { attack: 0, hit: 1 } };

test("a charge's -2 to AC holds against an attack on the way", () => {
  const log = onMap("A....T", { A: { powers, ...lines("charge") } }, { T: guard("melee 10 ft") });
  expect([log.uses("T"), log.rolls("attack")[0].needed]).toEqual([["spear"], 8]);
});

test("standing up provokes an attack on one who is still prone", () => {
  const log = onMap("AT", { A: { conditions: "prone", tactics: [] } }, { T: guard("melee") });
  expect([log.uses("T"), toHit(log), log.ends("A").at(-1)]).toEqual([["spear"], 6, "prone"]);
});

test("the first square of a double move does not provoke", () => {
  const log = onMap("A.T", { A: { powers, ...lines("double-move") } }, { T: guard("melee 10 ft") });
  expect(log.uses("T")).toEqual([]);
});

test("its later squares do", () => {
  const flee = { action: "full-round", range: "personal", effect: { move: "2 * speed", direction: "away" } };
  const struck = (reach) => onMap("TA......", { A: { powers: { flee }, ...lines("flee") } }, { T: guard(reach) });
  expect([struck("melee").uses("T"), struck("melee 10 ft").uses("T")]).toEqual([[], ["spear"]]);
});

test("closing in with no line to use is a double move too", () => {
  const idle = { powers, tactics: [{ use: "sword", if: "round > 5" }] };
  const log = onMap("A.T", { A: idle }, { T: guard("melee 10 ft") });
  expect([log.entries.some(({ is }) => is === "move"), log.uses("T")]).toEqual([true, []]);
});

test.each(["disarm", "grapple"])("a %s provokes only its target", (use) => {
  const log = onMap("TAU", { A: lines(use) }, { T: guard("melee"), U: guard("melee") });
  expect([...log.uses("T"), ...log.uses("U")].filter((power) => power === "spear")).toHaveLength(1);
});
