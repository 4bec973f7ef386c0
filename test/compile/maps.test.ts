import { describe, expect, test } from "vitest";
import { compiled, fight, powerOf, problems } from "./helpers.js";

const sword = { attack: 5, hit: "1d8" };
const bow = { attack: 5, hit: "1d8", range: "ranged 80/320 ft" };
const creatures = {
  knight: { hp: 20, ac: 15, powers: { sword }, tactics: [{ use: "sword" }] },
  archer: { hp: 20, ac: 15, powers: { bow }, tactics: [{ use: "bow" }] },
  ogre: { hp: 50, ac: 11, size: "large" },
};
const on = (map, heroes, monsters, rest = {}) => fight({}, { creatures, map, sides: { heroes, monsters }, ...rest });
const K = { knight: { at: "K" } };
const O = { orc: { at: "O" } };

/** Each kind's top-left squares, as [column, row]. */
function starts(scenario) {
  const { groups, encounters } = compiled(scenario);
  const [{ map, units }] = encounters;
  const place = (square) => [square % map.width, Math.floor(square / map.width)];
  return Object.fromEntries(
    units.map(({ group, count, squares }) => [groups[group].name, squares.slice(0, count).map(place)]),
  );
}

describe("a drawn map", () => {
  test("gives the ground, and a creature for each letter", () => {
    const [{ map, units }] = compiled(on("K~O\n.#O\n", K, O)).encounters;
    expect(map).toEqual({ width: 3, height: 2, ground: [0, 1, 0, 0, 2, 0] });
    expect(units.map(({ count, squares }) => [count, squares])).toEqual([
      [1, [0]],
      [2, [2, 5]],
    ]);
  });

  test("minds letter case only where it has both", () => {
    expect(starts(on("k.o", K, O))).toEqual({ knight: [[0, 0]], orc: [[2, 0]] });
    expect(starts(on("o.O", { knight: { at: "o" } }, O))).toEqual({ knight: [[0, 0]], orc: [[2, 0]] });
  });

  test("puts melee nearest the enemy on a shared letter", () => {
    const party = { archer: { at: "P", count: 1 }, knight: { at: "P", count: 1 } };
    expect(starts(on("PP..O", party, O))).toMatchObject({ archer: [[0, 0]], knight: [[1, 0]] });
  });

  const ogre = { ogre: { at: "O" } };
  test.each([
    [on("K..\n..\n..O", K, O), "Row 2 of this map is 2 squares long, but row 1 is 3"],
    [on("K..\n.?O", K, O), 'Unknown character "?" in row 2, column 2'],
    [on("K.O\n..X", K, O), "Nobody starts at the X in row 2, column 3"],
    [on("K..", K, O), "There is no O on the map"],
    [on("K.O", K, { orc: { at: "Orc" } }), '"Orc" is not one letter'],
    [on("K.O", K, { orc: 1 }), "orc has no place on the map"],
    [on("KOO", K, { orc: { at: "O", count: 3 } }), "The map has 2 of O, but 3 must start there"],
    [on("KOO", K, { ...O, archer: { at: "O" } }), "Several kinds start at O"],
    [on("OO", { knight: { at: "O" } }, O), "Two sides start at O"],
    [on("K.O\n...", K, ogre), "ogre at row 1, column 3 of this map takes 2 by 2 squares, and runs off the edge"],
    [on("KO.\n..#", K, ogre), "runs into a wall"],
    [on(".O.\n..K", K, ogre), "overlaps the knight at row 2, column 3"],
    [on(`K${".".repeat(199)}O`, K, O), "passes the limit of 200 by 200"],
    [on(undefined, { knight: 1 }, O), "There is no drawn map to find O on"],
    [on({ apart: 0 }, { knight: 1 }, { orc: 1 }), "less than a square apart"],
    [on({ apart: 30, order: "close" }, { knight: 1 }, { orc: 1 }), "loose"],
    [on({ apart: 30, order: { monster: "tight" } }, { knight: 1 }, { orc: 1 }), 'No side called "monster"'],
    [on({ apart: "1000 ft" }, { knight: 1 }, { orc: 1 }), "passes the limit of 200 by 200"],
  ])("refuses mistake %#", (scenario, message) => {
    expect(problems(scenario)).toEqual([expect.stringContaining(message)]);
  });
});

describe("an open field", () => {
  test.each([5, 30, 35, 60])("starts the front ranks %i ft apart, with archers behind", (feet) => {
    for (const [order, behind] of [
      [undefined, 4],
      ["tight", 1],
    ] as const) {
      const map = { apart: `${feet} ft`, order };
      const { knight, archer, ogre } = starts(on(map, { archer: 2, knight: 2 }, { ogre: 1 }));
      expect(knight.map(([x]) => ogre[0][0] - x)).toEqual([feet / 5, feet / 5]);
      expect(archer.map(([x]) => ogre[0][0] - x)).toEqual([feet / 5 + behind, feet / 5 + behind]);
    }
  });

  const between = ([x, y], [u, v]) => Math.max(Math.abs(x - u), Math.abs(y - v));
  const distances = (squares) => squares.flatMap((a, index) => squares.slice(index + 1).map((b) => between(a, b)));

  test.each([0, 1, 2, 3, 4])("spreads a party of four with %i archers wider than a fireball", (archers) => {
    const { knight = [], archer = [] } = starts(
      on({ apart: 30 }, { archer: archers, knight: 4 - archers }, { orc: 1 }),
    );
    const all = distances([...knight, ...archer]);
    expect(Math.min(...all)).toBe(4);
    // A radius of 20 ft spans 9 squares at most.
    expect(Math.max(...all)).toBeGreaterThan(9);
  });

  test("starts some pair of enemies exactly as far apart as it says", () => {
    const { knight, orc } = starts(on({ apart: 5 }, { knight: 2, archer: 1 }, { orc: 1 }));
    expect(Math.min(...knight.map((square) => between(square, orc[0])))).toBe(1);
  });

  test("puts behind those whose hardest blow is from afar, where no tactics are written", () => {
    const armed = (powers) => ({ hp: 20, ac: 15, powers });
    const cast = {
      knight: armed({ bow: { ...bow, hit: "1d4" }, sword }),
      archer: armed({ sword: { ...sword, hit: "1d4" }, bow }),
    };
    const { knight, archer } = starts(on({ apart: 30 }, { knight: 1, archer: 1 }, { orc: 1 }, { creatures: cast }));
    expect(knight[0][0] - archer[0][0]).toBe(4);
  });

  test("takes an order for each side", () => {
    const { knight, orc } = starts(on({ apart: 30, order: { Monsters: "tight" } }, { knight: 2 }, { orc: 2 }));
    expect([distances(knight), distances(orc)]).toEqual([[4], [1]]);
  });

  test("closes up a crowd, and a side that would not fit", () => {
    expect(Math.min(...distances(starts(on({ apart: 30 }, { knight: 1 }, { orc: 200 })).orc))).toBe(1);
    const { knight, archer } = starts(on({ apart: "990 ft" }, { knight: 1, archer: 1 }, { orc: 1 }));
    expect(between(knight[0], archer[0])).toBe(1);
  });

  test("does not depend on the order of the file", () => {
    const turned = { sides: { monsters: { ogre: 2, orc: 9 }, heroes: { knight: 3, archer: 2 } } };
    const usual = on({ apart: 60 }, { archer: 2, knight: 3 }, { orc: 9, ogre: 2 });
    expect(starts({ ...usual, ...turned })).toEqual(starts(usual));
  });

  test("keeps four sides apart, and nobody overlaps", () => {
    const sides = { a: { ogre: 5 }, b: { orc: 20 }, c: { knight: 1 }, d: { archer: 7 } };
    const spaces = Object.entries(starts(on({ apart: 30 }, {}, {}, { sides }))).map(([name, corners]) =>
      corners.flatMap(([x, y]) =>
        name === "ogre"
          ? [
              [x, y],
              [x + 1, y],
              [x, y + 1],
              [x + 1, y + 1],
            ]
          : [[x, y]],
      ),
    );
    expect(new Set(spaces.flat().map(String)).size).toBe(48);
    const gaps = spaces.flatMap((own, index) =>
      own.flatMap(([x, y]) =>
        spaces
          .slice(index + 1)
          .flat()
          .map(([u, v]) => Math.max(Math.abs(x - u), Math.abs(y - v))),
      ),
    );
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(6);
  });
});

describe("powers on a map", () => {
  const field = { map: { apart: 60 } };

  test("a multiattack reaches as far as the shortest of its parts", () => {
    const dart = { ...bow, range: "ranged 20/60 ft" };
    const powers = { bow, dart, volley: { effect: [{ use: "bow" }, { use: "dart" }] } };
    const program = compiled(fight({ powers, tactics: [{ use: "volley" }] }, field));
    expect(powerOf(program, "volley").range).toMatchObject({ squares: 4, long: 12 });
    expect(program.groups[0].standOff).toBe(4);
  });

  test("the basic attack is a weapon's plain one, and never takes two actions", () => {
    const basic = (knight) => {
      const [group] = compiled(fight(knight, { ...field, rules: "pf2e" })).groups;
      return group.powers[group.basicAttack].name;
    };
    expect(basic({ powers: { sword }, weapons: { axe: { damage: "1d8" } } })).toBe("axe");
    expect(basic({ powers: { slam: { ...sword, action: "2 actions" }, sword } })).toBe("sword");
  });

  test("sustaining a power does not provoke, though using it does", () => {
    const strike = { provokes: true, effect: { apply: "prone", until: "sustained" }, sustain: "bonus" };
    const rules = { extends: "5e", everyPower: { all: { provokes: true } } };
    const program = compiled(fight({ powers: { strike } }, { ...field, rules }));
    expect(["strike", "sustain strike"].map((name) => powerOf(program, name).provokes)).toEqual([true, false]);
  });

  test("a line for a power that only moves falls away without a map", () => {
    const knight = { powers: { sword }, tactics: [{ use: "sword" }, { use: "retreat" }] };
    expect(compiled(fight(knight)).groups[0].tactics).toHaveLength(1);
    expect(compiled(fight(knight, field)).groups[0].tactics).toHaveLength(2);
  });
});
