import { describe, expect, test } from "vitest";
import { play } from "../support/battle.js";
import { aimsOf, fight, hits, SWORD, usesOf, using, watch } from "./support.js";

const healer = (more, action = "action") => ({
  powers: { blow: hits(5), cure: { action, usage: "2/day", effect: { heal: 30 } } },
  ...more,
});
/** An enemy that first deals this much to the weakest. */
const struck = (damage, more) => ({
  first: { brute: using(hits(damage)) },
  allies: { friend: { hp: 60, hero: true } },
  ...more,
});

describe("healing", () => {
  test("the dying come first", () => {
    const log = watch(fight(healer(), struck(60)));
    expect([log.uses("me"), aimsOf(log)]).toEqual([["cure"], ["friend"]]);
  });

  test("the badly hurt are healed, and a scratch is not", () => {
    expect(usesOf(fight(healer(), struck(45)))).toEqual(["cure"]);
    expect(usesOf(fight(healer({}, "bonus"), struck(10)))).toEqual(["blow"]);
  });

  test("a small heal is not worth a great attack", () => {
    const powers = { blow: hits(40), cure: { usage: "2/day", effect: { heal: 3 } } };
    expect(usesOf(fight({ powers }, struck(45)))).toEqual(["blow"]);
  });

  test("the reckless heal only those who are down, and the cautious sooner", () => {
    expect(usesOf(fight(healer({ style: "reckless" }), struck(45)))).toEqual(["blow"]);
    expect(usesOf(fight(healer(), struck(25)))).toEqual(["blow"]);
    expect(usesOf(fight(healer({ style: "cautious" }), struck(25)))).toEqual(["cure"]);
  });
});

describe("lasting effects", () => {
  const boon = (to, until) => ({ range: "personal", effect: { modifier: { add: 10, to }, until } });

  test("it buffs first, and once", () => {
    expect(usesOf(fight({ powers: { sword: SWORD, rage: boon("damage") } }, { maxRounds: 3 }))).toEqual([
      "rage",
      "sword",
      "sword",
    ]);
  });

  test("it does not break its own concentration", () => {
    const powers = { sword: SWORD, might: boon("damage", "concentration"), aim: boon("attack", "concentration") };
    expect(usesOf(fight({ powers }, { maxRounds: 3 }))).toEqual(["might", "sword", "sword"]);
  });

  test("it sustains a zone and does not make a second", () => {
    const cloud = {
      range: "burst 1 within 10",
      sustain: "minor",
      effect: { zone: { startOfTurn: "8 fire" }, until: "sustained" },
    };
    const scenario = fight({ powers: { blow: hits(5), cloud } }, { rules: "4e", maxRounds: 2 });
    expect(usesOf(scenario)).toEqual(["cloud", "sustain cloud", "blow"]);
  });
});

describe("the system's own powers", () => {
  test("a hero takes its second wind and spends its action point, and a monster has neither", () => {
    const scenario = (hero) =>
      fight({ hero, powers: { blow: hits(5) } }, { rules: "4e", first: { brute: using(hits(80)) } });
    expect(usesOf(scenario(true))).toEqual(["second-wind", "action-point", "blow"]);
    expect(usesOf(scenario(false))).toEqual(["blow"]);
  });

  test("two light weapons give an off-hand attack", () => {
    const light = (damage) => ({ damage, keywords: ["light"] });
    const weapons = { shortsword: light("1d6 piercing"), dagger: light("1d4 piercing") };
    expect(usesOf(fight({ weapons }))).toEqual(["shortsword", "off-hand-attack"]);
  });

  test("a master commands its companion", () => {
    const allies = { hound: { companionOf: "me", tactics: undefined, powers: { bite: hits(5) } } };
    const log = watch(fight({ powers: { blow: hits(5) } }, { rules: "action-points", allies }));
    expect([log.uses("me").sort(), log.uses("hound")]).toEqual([["blow", "command"], ["bite"]]);
  });

  test("one that can block raises its shield in place of a third attack", () => {
    const me = { ac: 18, traits: ["shield-block"], powers: { sword: { attack: 7, hit: "1d8+3 slashing" } } };
    const scenario = fight(me, { rules: "pf2e", enemies: { foe: using({ ...SWORD, attack: 9 }, {}, { ac: 18 }) } });
    expect(usesOf(scenario).slice(0, 3)).toEqual(["sword", "sword", "raise-a-shield"]);
  });

  test("it tries to escape a grab with an action that it can spare", () => {
    const first = { squid: using({ effect: { apply: "grabbed" } }) };
    const scenario = fight({ powers: { sword: SWORD } }, { rules: "4e", first, map: { apart: 1 } });
    expect(usesOf(scenario)).toEqual(expect.arrayContaining(["escape", "sword"]));
  });
});

describe("reactions", () => {
  const reaction = (trigger, modifier) => ({
    powers: {
      guard: {
        action: "reaction",
        usage: "daily",
        trigger,
        range: "personal",
        effect: { modifier, until: "end of event" },
      },
    },
  });
  const parry = reaction("you would be hit", { add: 3, to: "ac" });
  const first = { brute: using({ attack: 0, hit: "5 slashing" }) };

  test.each([
    [12, ["guard"]],
    [13, []],
  ])("+3 to AC 10 against a roll of %i", (roll, uses) => {
    expect(play(fight(parry, { first }), [roll]).uses("me")).toEqual(uses);
  });

  test("a daily halving waits for a heavy blow", () => {
    const halving = reaction("you would take damage", { multiply: 0.5, to: "damageTaken" });
    const log = watch(fight(halving, { first: { rat: using(hits(2)), giant: using(hits(40)) } }));
    expect(log.damage("me")).toEqual([2, 20]);
  });
});

describe("a day", () => {
  const day = (style) => {
    const { sides, ...scenario } = fight(
      { style, powers: { blow: hits(10), blast: hits(20, { usage: "3/day" }) } },
      { enemies: { foe: { hp: 60 } } },
    );
    return { ...scenario, maxRounds: 20, sides: { a: sides.a }, encounters: [{ sides: { b: sides.b }, repeat: 3 }] };
  };
  const fightOf = ["blast", "blow", "blow", "blow", "blow"];

  test("three uses go to three fights", () => {
    expect(usesOf(day("focused"))).toEqual([...fightOf, ...fightOf, ...fightOf]);
  });

  test("the reckless spend them all in the first", () => {
    expect(usesOf(day("reckless")).slice(0, 4)).toEqual(["blast", "blast", "blast", "blow"]);
  });
});
