import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { link } from "../../src/engine/link.js";
import { playCombat } from "../../src/engine/turns/combat.js";
import { PLAY } from "../../src/play/policy.js";
import { emptyCaches, reserve, track } from "../../src/util/caches.js";
import { KEY, programOf } from "../support/battle.js";
import { crypt, threeSides } from "./fights.js";

const rowsOf = (b, first) =>
  [0, 1, 2].map((i) => {
    playCombat(b, KEY, first + i);
    return [...b.row];
  });

it.each([
  ["effects, triggers and dying", crypt],
  ["summons, zones and surprise", threeSides],
  ["a map", readFileSync("bench/battle.yaml", "utf8")],
  ["the 4e party", "rules: 4e\nparams: {level: 5}\nsides: {a: party, b: {ogre: 3}}\nmap: {apart: 6}"],
])("emptying every cache at random rolls changes nothing in a fight with %s", (_, scenario) => {
  const program = programOf(scenario);
  const [undisturbed, b] = [link(program, PLAY), link(program, PLAY)];
  const draw = b.dice.draw.bind(b.dice);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e6 }), fc.integer({ min: 3, max: 40 }), (first, every) => {
      let draws = 0;
      b.dice.draw = () => {
        if (++draws % every === 0) emptyCaches();
        return draw();
      };
      expect(rowsOf(b, first)).toEqual(rowsOf(undisturbed, first));
    }),
    { seed: 1, numRuns: 5 },
  );
});

it("empties all caches together once they come to 12 MB", () => {
  const caches = [{ forget: vi.fn() }, { forget: vi.fn() }];
  emptyCaches();
  for (const cache of caches) track(cache);
  reserve(12e6);
  expect(caches.map(({ forget }) => forget.mock.calls.length)).toEqual([0, 0]);
  reserve(1);
  expect(caches.map(({ forget }) => forget.mock.calls.length)).toEqual([1, 1]);
});
