import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cases, distance, fits, overlap, stepCost } from "../grid/geometry.js";
import { figures, programOf, recorded } from "../support/battle.js";
import { field, SWORD, using } from "../support/field.js";
import { expectAlike } from "./alike.js";
import { days, SYSTEMS, skirmishes } from "./scenarios.js";

/** Follows everyone through a log. A creature may pass through another, so overlaps count between turns. */
function expectLegalMoves({ creatures, entries }) {
  const spaces = new Map();
  let rows = null;
  for (const [index, entry] of entries.entries()) {
    const spaceAt = ([x, y]) => ({ x, y, size: creatures[entry.who].size });
    const where = `entry ${index}: ${JSON.stringify(entry)}`;
    if (entry.is === "encounter") {
      rows = entry.map;
      spaces.clear();
    } else if (entry.is === "enter" && entry.at !== null && entry.hp > 0) {
      spaces.set(entry.who, spaceAt(entry.at));
      expect(fits(rows, spaceAt(entry.at)), where).toBe(true);
    } else if (entry.is === "status" && ["dead", "gone"].includes(entry.status)) spaces.delete(entry.who);
    else if (entry.is === "move" && spaces.has(entry.who)) {
      expect(spaceAt(entry.from), where).toEqual(spaces.get(entry.who));
      for (const to of entry.path.map(spaceAt)) {
        const from = spaces.get(entry.who);
        expect(fits(rows, to), where).toBe(true);
        // One that is stopped in another's space goes back to its last free square.
        const wasSharing = [...spaces].some(([who, other]) => who !== entry.who && overlap(from, other));
        if (entry.how !== "teleport" && !wasSharing) {
          expect(distance({ ...from, size: 1 }, { ...to, size: 1 }), where).toBe(1);
          expect(stepCost(rows, from, to), where).toBeLessThan(Infinity);
        }
        spaces.set(entry.who, to);
      }
    } else if (entry.is === "turn" || entry.is === "end") {
      const all = [...spaces.values()];
      expect(
        all.filter((space, i) => all.slice(0, i).some((other) => overlap(space, other))),
        where,
      ).toEqual([]);
    }
  }
}

describe.each(SYSTEMS)("in %s", (system) => {
  it.each([skirmishes, days].map((kind) => [kind.name, kind]))(
    "nobody in random %s goes through a wall or stops on another creature",
    (_, kind) => {
      let moves = 0;
      fc.assert(
        fc.property(kind(system), (scenario) => {
          const program = programOf(scenario);
          for (const combat of [1, 2, 3, 4]) {
            const { log } = recorded(program, combat);
            expectLegalMoves(log);
            moves += log.entries.filter(({ is }) => is === "move").length;
          }
        }),
        cases(process.env.PROPERTY_QUICK ? 1 : 4),
      );
      expect(moves).toBeGreaterThan(0);
    },
  );
});

const TURNS = {
  "mirrored left to right": (rows) => rows.map((row) => [...row].reverse().join("")),
  "mirrored top to bottom": (rows) => rows.toReversed(),
  transposed: (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).join("")),
};

it.each(Object.entries(TURNS))("gives the same figures, within noise, on a map %s", (_, turn) => {
  const rows = ["K..#....O", "K.~~..#..", ".M.~....O", "...#..O..", "......#.O"];
  const blade = { attack: 5, hit: ["1d8+2", { push: "5 ft" }] };
  const fight = (map) =>
    field(
      map,
      {
        knight: using(blade, { hp: 20, initiative: 0 }, { from: "flank" }),
        mage: using({ range: "cone 15 ft", effect: "1d6 fire" }, { hp: 12, initiative: 0 }),
      },
      { orc: using({ attack: 4, hit: "1d6+1" }, { hp: 11, initiative: 0 }) },
      { rules: { flanking: "advantage" }, maxRounds: 30 },
    );
  expectAlike(figures(fight(rows), 3000), figures(fight(turn(rows)), 3000));
});

it.each(["A.#.B", "A.# .#. #.B"])("is a draw where walls part the sides: %s", (map) => {
  const armed = using(SWORD, { powers: { bow: { ...SWORD, range: "ranged 100 ft" } } });
  const both = { ...armed, tactics: [{ use: "act" }, { use: "bow" }] };
  const { draw, rounds, sides } = figures(field(map, { a: both }, { b: both }, { maxRounds: 20 }), 20);
  expect([draw.mean, rounds.mean, sides.a.creatures.a.damageTaken.mean]).toEqual([1, 20, 0]);
});
