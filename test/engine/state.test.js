import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { link } from "../../src/engine/link.js";
import { listOptions } from "../../src/engine/options/find.js";
import { Saved } from "../../src/engine/state/save.js";
import { playCombat, resumeCombat } from "../../src/engine/turns/combat.js";
import { PLAY } from "../../src/play/policy.js";
import { KEY, programOf } from "../support/battle.js";
import { crypt, threeSides } from "./fights.js";

const FIGHTS = [
  ["effects, triggers and dying", crypt],
  ["summons, zones and surprise", threeSides],
  ["a map", readFileSync("bench/battle.yaml", "utf8")],
  ["a day", readFileSync("bench/day.yaml", "utf8")],
  ["the 4e party", "rules: 4e\nparams: {level: 5}\nsides: {a: party, b: {ogre: 3}}\nmap: {apart: 6}"],
  ["the 3e party", "rules: 3e\nparams: {level: 7}\nsides: {a: party, b: {ogre: 4}}\nmap: {apart: 30 ft}"],
];

/** A battle that calls `before` at each choice on a turn, and `reacting` at each reaction. */
function watched(program) {
  return link(program, {
    ...PLAY,
    choose(b, f) {
      b.before?.(f);
      return PLAY.choose(b, f);
    },
    accepts(b, f, reaction) {
      b.reacting?.();
      return PLAY.accepts(b, f, reaction);
    },
  });
}

const ending = (b) => [...b.row, ...b.order.items.slice(0, b.order.size).flatMap((f) => [f.hp, f.square, f.status])];
function played(b, combat) {
  playCombat(b, KEY, combat);
  return ending(b);
}
const forCombats = (test) =>
  fc.assert(fc.property(fc.integer({ min: 1, max: 1e6 }), fc.nat(1000), test), { seed: 1, numRuns: 8 });

describe.each(FIGHTS)("a fight with %s", (_, scenario) => {
  const program = programOf(scenario);
  const undisturbed = link(program, PLAY);

  it("comes to the same end again from a save at any choice", () => {
    const b = watched(program);
    forCombats((combat, pick) => {
      const saves = [];
      b.before = () => saves.push(new Saved(b));
      const end = played(b, combat);
      b.before = null;
      expect(end).toEqual(played(undisturbed, combat));
      for (const saved of [saves[pick % saves.length], saves[0], saves.at(-1)]) {
        saved.restore();
        resumeCombat(b);
        expect(ending(b)).toEqual(end);
      }
    });
  });

  it("goes on as before from a save at a reaction, after another combat has been played in between", () => {
    const b = watched(program);
    forCombats((combat) => {
      const earlier = [];
      b.before = () => earlier.push(new Saved(b));
      b.reacting = () => {
        const [here, { before, reacting }] = [new Saved(b), b];
        b.before = b.reacting = null;
        earlier[0]?.restore();
        if (earlier.length > 0) resumeCombat(b);
        here.restore();
        Object.assign(b, { before, reacting });
      };
      expect(played(b, combat)).toEqual(played(undisturbed, combat));
    });
  });

  it("is not changed by listing the options", () => {
    const b = watched(program);
    b.before = (f) => listOptions(b, f);
    forCombats((combat) => void expect(played(b, combat)).toEqual(played(undisturbed, combat)));
  });

  it("can be played by taking any listed option", () => {
    let taken = 0;
    const b = link(
      { ...program, maxRounds: 4 },
      {
        choose(b, f) {
          const options = b.steps < 20 ? listOptions(b, f) : [];
          for (const { price } of options) expect(price).toBeLessThanOrEqual(f.budget);
          return options[taken++ % (options.length + 1)] ?? null;
        },
        tend: PLAY.tend,
        standOff: PLAY.standOff,
        accepts: () => taken % 2 === 0,
      },
    );
    forCombats((combat) => {
      playCombat(b, KEY, combat);
      for (const f of b.roster) expect(Math.min(f.budget, ...f.left)).toBeGreaterThanOrEqual(0);
    });
  });
});

it("interleaves two combats on two maps, choice by choice", () => {
  const programs = [FIGHTS[2], FIGHTS[4]].map(([, scenario]) => programOf(scenario));
  forCombats((combat) => {
    const [outer, inner] = programs.map(watched);
    const pause = new Error("paused");
    let [isOver, isFirst, choices] = [false, true, 0];
    // A resumed combat asks again for the choice that it paused at.
    inner.before = () => {
      if (++choices % 2 === 0) throw pause;
    };
    const stepInner = () => {
      try {
        if (isFirst) playCombat(inner, KEY, combat);
        else if (!isOver) resumeCombat(inner);
        isOver = true;
      } catch (error) {
        if (error !== pause) throw error;
      }
      isFirst = false;
    };
    outer.before = stepInner;
    const end = played(outer, combat);
    while (!isOver) stepInner();
    expect([end, ending(inner)]).toEqual(programs.map((program) => played(link(program, PLAY), combat)));
  });
});

it("lists each power once for each target, with the move that it needs", () => {
  const program = programOf(`
    rules: 5e
    maxRounds: 1
    creatures:
      knight:
        hp: 9
        initiative: +50
        powers: {sword: {attack: +5, hit: 1}, bow: {range: ranged 100 ft, attack: +5, hit: 1}, gone: {requires: round > 1, effect: 1}}
        tactics: []
      post: {hp: 9, tactics: []}
    map: "PK...P..........P"
    sides: {a: {knight: {at: K}}, b: {post: {at: P}}}`);
  const b = watched(program);
  let listed;
  b.before = (f) => {
    listed ??= listOptions(b, f).map(
      ({ aim, target, path }) => `${aim?.power.plan.name} ${target.x} after ${path.squares.size}`,
    );
  };
  playCombat(b, KEY, 1);
  expect(listed.sort()).toEqual([
    "bow 1 after 0",
    "bow 17 after 0",
    "bow 6 after 0",
    "sword 1 after 0",
    "sword 6 after 3",
  ]);
});
