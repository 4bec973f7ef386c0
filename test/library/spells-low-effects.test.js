// What the spells of levels 0 to 3 do besides their first damage. The caster's DC is 18, and each d20 shows 10.
import { describe, expect, test } from "vitest";
import { expectNear, figures } from "../support/battle.js";
import { playFixed, stage } from "./spell-support.js";

const using = (act, keys) => ({ powers: { act }, tactics: [{ use: "act" }], ...keys });
const club = { keywords: ["weapon"], attack: 5, hit: "10 bludgeoning" };
const fighter = using(club);
const armed = { caster: { powers: { club } }, next: ["club"] };
const idle = (hp, keys) => ({ hp, ac: 10, tactics: [], ...keys });
const against = (creatures) => ({
  creatures,
  sides: { a: { caster: 1 }, b: Object.fromEntries(Object.keys(creatures).map((name) => [name, 1])) },
});
const casting = (level, effect, keys) => using({ level, usage: "9/day", range: "ranged 60 ft", effect }, keys);
const edges = (log) => log.rolls("attack").map(({ modifiers }) => modifiers.map(({ effect }) => effect).join());

describe.each(["5e", "5e-2024"])("in %s", (rules) => {
  const cast = (spell, options, dice) => playFixed(stage(rules, spell, options), dice);
  const pick = (old, revised) => (rules === "5e" ? old : revised);

  test("acid arrow burns again at the end of the next turn, once", () => {
    expect(cast("acid-arrow", { slot: 3, maxRounds: 3 }, { high: true }).damage("foe")).toEqual([20, 12]);
  });

  test("aid adds 5 hit points for each level above the first", () => {
    const log = cast("aid", { slot: 4, friend: {} });
    expect([log.hp("caster"), log.hp("friend"), log.hp("foe")]).toEqual([1015, 1015, 1000]);
  });

  test.each([
    ["barkskin", pick(16, 17)],
    ["haste", 12],
    ["mage-armor", 13],
    ["shield-of-faith", 12],
  ])("%s makes AC 10 into %i", (spell, ac) => {
    expect(cast(spell, { foe: fighter }).rolls("attack")[0].needed).toBe(ac);
  });

  test("bless and bane move an attack by 1d4", () => {
    const bonus = (spell, who, high) => cast(spell, who, { high }).rolls("attack")[0].bonus;
    expect([bonus("bless", { friend: fighter }, true), bonus("bane", { foe: fighter })]).toEqual([9, 1]);
  });

  test("beacon of hope makes the lowest roll heal the most", () => {
    const caster = { spells: ["beacon-of-hope", "cure-wounds"], resources: { slot1: 1, slot3: 1 } };
    const foe = using({ usage: "daily", effect: { lose: 100 } });
    const log = cast("beacon-of-hope", { caster, foe, next: ["cure-wounds"], maxRounds: 2 });
    expect(log.hp("caster")).toBe(900 + pick(8, 16) + 4);
  });

  test("blink keeps attacks off on a high roll", () => {
    const blows = (dice) => cast("blink", { foe: fighter }, dice).damage("caster");
    expect([blows({ d20: 10 }), blows({ d20: 11 })]).toEqual([[10], []]);
  });

  test("bestow curse and stinking cloud waste each action that follows a failed save", () => {
    for (const spell of ["bestow-curse", "stinking-cloud"]) {
      const log = cast(spell, { slot: 3, foe: fighter, maxRounds: 3 });
      expect([log.damage("caster"), log.rolls().length]).toEqual([[], spell === "bestow-curse" ? 4 : 3]);
    }
  });

  test("call lightning, heat metal and spiritual weapon strike again in each later round", () => {
    const blows = (spell, again) => cast(spell, { slot: 4, next: [again], maxRounds: 3 }, { high: true }).damage("foe");
    expect(blows("call-lightning", "call-another-bolt")).toEqual([40, 40, 40]);
    expect(blows("heat-metal", "reheat-metal")).toEqual([32, 32, 32]);
    expect(blows("spiritual-weapon", "spiritual-strike")).toEqual(Array(3).fill(pick(20, 28)));
  });

  test("command costs one turn, and leaves its target prone", () => {
    const log = cast("command", { foe: fighter, maxRounds: 2 });
    expect([log.damage("caster"), log.gains("foe").includes("prone")]).toEqual([[10], true]);
  });

  test("dispel magic ends a spell of its slot's level, and a higher one on a check", () => {
    const lasts = (level, d20) => {
      const foe = using({ level, usage: "daily", effect: { modifier: { add: 1, to: "ac" } } }, { initiative: 200 });
      return cast("dispel-magic", { slot: 4, foe }, { d20 }).ends("foe").length === 0;
    };
    expect([lasts(4, 1), lasts(5, 10), lasts(5, 11)]).toEqual([false, true, false]);
  });

  test("entangle and web hold a creature until it tears free", () => {
    for (const spell of ["entangle", "web"]) {
      const frees = (str) =>
        cast(spell, { foe: { abilities: { str }, tactics: [{ use: "tear-free" }] } })
          .ends("foe")
          .includes("restrained");
      expect([frees(24), frees(26)]).toEqual([false, true]);
    }
  });

  test("faerie fire gives advantage, even against the invisible", () => {
    expect(edges(cast("faerie-fire", { friend: fighter, foe: { conditions: ["invisible"] } }))).toEqual(["advantage"]);
  });

  test("fear takes a creature's actions, unless it cannot be frightened", () => {
    const blows = (immune) => cast("fear", { foe: { ...fighter, immune }, maxRounds: 2 }).damage("caster");
    expect([blows([]), blows(["frightened"])]).toEqual([[], [10, 10]]);
  });

  test("fly keeps its target out of melee, and lets it fall when concentration is lost", () => {
    expect(cast("fly", { foe: fighter, maxRounds: 2 }).damage("caster")).toEqual([]);
    expect(cast("fly", { foe: using({ range: "ranged 60 ft", effect: 50 }) }).damage("caster")).toEqual([50, 3]);
  });

  test("fog stops a spell that needs sight, and silence stops any, round after round", () => {
    const blows = (spell, keywords) => {
      const foe = using({ level: 0, keywords, range: "ranged 60 ft", effect: 1 });
      return cast(spell, { slot: 2, foe, maxRounds: 3 }).damage("caster").length;
    };
    expect([blows("fog-cloud", []), blows("fog-cloud", ["sight"]), blows("silence", [])]).toEqual([3, 0, 0]);
  });

  test("haste gives one more attack in a turn, and costs a turn when it ends", () => {
    const friend = { hero: true, weapons: { axe: { damage: "1d1 slashing" } }, stats: { extraAttacks: 1 } };
    const foe = using({ usage: "daily", target: "weakest enemy", effect: 50 });
    const log = cast("haste", {
      at: "strongest ally",
      friend: { ...friend, tactics: "auto" },
      caster: { hp: 99 },
      foe,
      maxRounds: 3,
    });
    expect(log.damage("foe")).toHaveLength(3 + 0 + 2);
  });

  test("heroism gives the casting modifier in temporary hit points each turn", () => {
    expect(cast("heroism", { foe: using({ effect: 5 }), maxRounds: 3 }).hp("caster")).toBe(1000 - 5 - 1 - 1);
  });

  test("hideous laughter gives a save with advantage after damage", () => {
    const saves = cast("hideous-laughter", { friend: fighter }).rolls("wis save");
    expect(saves.map(({ modifiers }) => modifiers.some(({ effect }) => effect === "advantage"))).toEqual([
      false,
      true,
      false,
    ]);
  });

  test("the player moves hunter's mark when its bearer drops", () => {
    const caster = { powers: { club }, tactics: "auto" };
    const log = cast(
      "hunters-mark",
      { slot: 1, caster, foes: 2, foe: { ...fighter, hp: 32, powers: { act: { effect: 1 } } }, maxRounds: 9 },
      { high: true },
    );
    expect([log.damage("foe 1"), log.damage("foe 2")]).toEqual([
      [16, 16],
      [16, 16],
    ]);
  });

  test("hypnotic pattern lasts until damage or an ally's shake, and spares those who cannot be charmed", () => {
    const saves = { wis: -30 };
    const blows = (second) =>
      cast("hypnotic-pattern", {
        ...against({ one: idle(50, { ...fighter, saves, initiative: -50 }), two: idle(50, { saves, ...second }) }),
      }).damage("caster");
    const immune = ["charmed"];
    expect([blows({}), blows({ ...fighter, immune }), blows({ immune, tactics: [{ use: "shake-awake" }] })]).toEqual([
      [],
      [10],
      [10],
    ]);
    expect(cast("hypnotic-pattern", { friend: fighter, foe: fighter }).ends("foe")).toContain("entranced");
  });

  test("invisibility ends with the first attack", () => {
    expect(edges(cast("invisibility", { ...armed, maxRounds: 3 }))).toEqual(["advantage", ""]);
  });

  test("lesser restoration ends one condition, the worst", () => {
    expect(cast("lesser-restoration", { caster: { conditions: ["poisoned", "blinded"] } }).ends("caster")).toEqual([
      "blinded",
    ]);
  });

  test("magic weapon grows with its slot", () => {
    const bonus = (slot) => cast("magic-weapon", { ...armed, slot }).damage("foe")[0] - 10;
    expect([2, 3, 4, 5, 6, 9].map(bonus)).toEqual(pick([1, 1, 2, 2, 3, 3], [1, 2, 2, 2, 3, 3]));
  });

  test("mirror image takes three hits at most, and the first at the book's odds", () => {
    expect(cast("mirror-image", { foe: using({ ...club, times: 5 }) }).damage("caster")).toEqual([10, 10]);
    const sure = using({ attack: 50, hit: 1 });
    const { damageTaken } = figures(stage(rules, "mirror-image", { foe: sure }), 4000).sides.a.creatures.caster;
    expectNear(damageTaken, 0.95 * pick(5 / 20, 1 / 27));
  });

  test("a moonbeam or a sphere that is moved is still one, and ends with concentration", () => {
    const count = (spell, move, foe) => cast(spell, { slot: 2, next: [move], foe, maxRounds: 3 }).damage("foe").length;
    expect(count("moonbeam", "move-moonbeam")).toBe(pick(3, 6));
    expect(count("flaming-sphere", "ram-sphere")).toBe(6);
    expect(count("flaming-sphere", "ram-sphere", using({ effect: 50 }))).toBe(1);
  });

  test("protection from evil and good hinders only such creatures, and throws off their fear", () => {
    const foe = (type) => ({ foe: { ...fighter, keywords: [type] } });
    const spell = "protection-from-evil-and-good";
    expect([edges(cast(spell, foe("fiend"))), edges(cast(spell, foe("giant")))]).toEqual([["disadvantage"], [""]]);
    const ends = (type) =>
      cast(spell, { foe: using({ save: "wis vs 30", fail: { apply: "frightened" } }, { keywords: [type] }) }).ends(
        "caster",
      );
    expect([ends("undead"), ends("dragon")]).toEqual([["frightened"], []]);
  });

  test.each([
    ["protection-from-energy", "fire"],
    ["protection-from-poison", "poison"],
    ["gaseous-form", "slashing"],
  ])("%s halves %s", (spell, type) => {
    expect(cast(spell, { foe: using({ effect: `8 ${type}` }) }).damage("caster")).toEqual([4]);
  });

  test("ray of enfeeblement weakens a blow", () => {
    expect(cast("ray-of-enfeeblement", { foe: fighter }).damage("caster")).toEqual([pick(5, 2)]);
  });

  test("sacred flame needs the same roll behind cover", () => {
    const [{ needed, bonus }] = cast("sacred-flame", {
      foe: { saves: { dex: 0 }, conditions: ["half-cover"] },
    }).rolls();
    expect(needed - bonus).toBe(18);
  });

  test("sanctuary stops attacks until its bearer makes one", () => {
    expect(cast("sanctuary", { foe: fighter }).damage("caster")).toEqual([]);
    expect(cast("sanctuary", { ...armed, foe: fighter }).damage("caster")).toEqual([10]);
  });

  test("shatter is harder on a construct", () => {
    expect(cast("shatter", { foe: { keywords: ["construct"] } }).rolls()[0].modifiers).toMatchObject([
      { effect: "disadvantage" },
    ]);
  });

  test("shield turns a hit by 4 but is kept from one by 5, and stops magic missile", () => {
    const shielded = (foe) => cast("shield", { foe });
    expect(shielded(using({ ...club, attack: 4 })).damage("caster")).toEqual([]);
    expect(shielded(fighter).uses("caster")).toEqual([]);
    expect(
      shielded({ resources: { slot2: 1 }, spells: ["magic-missile"], tactics: [{ use: "magic-missile" }] }).hp(
        "caster",
      ),
    ).toBe(1000);
  });

  test("shillelagh strikes with the casting ability", () => {
    const log = cast("shillelagh", { next: ["shillelagh-strike"] }, { high: true });
    expect([log.rolls("attack")[0].bonus, log.damage("foe")]).toEqual([10, [pick(8, 12) + 4]]);
  });

  test("sleet storm breaks concentration", () => {
    const foe = using(
      { level: 1, usage: "daily", effect: { apply: "invisible", until: "concentration" } },
      { initiative: 200 },
    );
    expect(cast("sleet-storm", { foe, maxRounds: 2 }).ends("foe")).toContain("invisible");
  });

  test("slow leaves one attack of three, and takes 2 from AC", () => {
    const log = cast("slow", { foe: using({ ...club, times: 3 }), friend: { ...fighter, hp: 2000 } });
    expect([log.damage("caster"), log.rolls("attack")[0].needed]).toEqual([[10], 8]);
  });

  test("silence holds one who steps about inside it, until it walks out", () => {
    const blows = (feet) => {
      const powers = {
        walk: { action: "move", range: "personal", effect: { move: feet, direction: "away" } },
        zap: { level: 0, range: "ranged 200 ft", effect: 1 },
      };
      const foe = { powers, tactics: [{ use: "walk" }, { use: "zap" }] };
      const sides = { a: { caster: { at: "C" } }, b: { foe: { at: "F" } } };
      return cast("silence", { foe, sides, map: `C${".".repeat(24)}F${".".repeat(14)}\n` }).damage("caster").length;
    };
    expect([blows(5), blows(60)]).toEqual([0, 1]);
  });

  test("spike growth hurts one who walks through it", () => {
    const log = cast("spike-growth", { foe: { ...fighter, speed: 10 }, map: { apart: "100 ft" } }, { high: true });
    expect(log.damage("foe").map((blow) => blow % 8)).toEqual([0]);
  });

  test("spirit guardians strike once in each of an enemy's turns", () => {
    expect(cast("spirit-guardians", { slot: 3, maxRounds: 2 }).damage("foe")).toEqual(pick([3, 3], [3, 3, 3]));
  });

  test("vampiric touch heals half of what it deals", () => {
    const foe = using({ usage: "daily", effect: { lose: 100 } }, { initiative: 200 });
    expect(
      cast("vampiric-touch", { slot: 3, foe, next: ["vampiric-strike"], maxRounds: 2 }, { high: true }).hp("caster"),
    ).toBe(918);
  });

  test("warding bond halves a blow, and the caster takes as much", () => {
    const log = cast("warding-bond", { friend: { hp: 50 }, foe: fighter });
    expect([log.damage("friend"), log.damage("caster")]).toEqual([[5], [5]]);
  });
});

describe("in 5e alone", () => {
  const cast = (spell, options, dice) => playFixed(stage("5e", spell, options), dice);

  test.each([
    ["sleep", "magical-slumber", 40],
    ["color-spray", "blinded", 60],
  ])("%s takes the weakest first, as far as its dice go", (spell, condition, most) => {
    const taken = (last) => {
      const foes = against({ big: idle(last), small: idle(10) });
      const log = cast(spell, { slot: 1, ...foes }, { high: true });
      return ["small", "big"].filter((name) => log.gains(name).includes(condition));
    };
    expect([taken(most - 10), taken(most - 9)]).toEqual([["small", "big"], ["small"]]);
  });

  test("sleep passes over the undead and those who cannot be charmed", () => {
    for (const keys of [{ keywords: ["undead"] }, { immune: ["charmed"] }])
      expect(cast("sleep", { foe: { hp: 1, ...keys } }).gains("foe")).not.toContain("magical-slumber");
  });

  test("counterspell stops a spell of its slot's level, and a higher one on a check", () => {
    const lands = (level, d20) =>
      cast("counterspell", { slot: 3, foe: casting(level, 1) }, { d20 }).damage("caster").length;
    expect([lands(0, 20), lands(3, 1), lands(5, 10), lands(5, 11)]).toEqual([1, 0, 1, 0]);
  });

  test("conjure animals brings twice as many from a fifth-level slot, and three times from a seventh", () => {
    const count = (slot) => cast("conjure-animals", { slot }).creatures.length - 2;
    expect([3, 4, 5, 7].map(count)).toEqual([2, 2, 4, 6]);
  });

  test("a shapechanger saves against moonbeam with disadvantage", () => {
    const [{ modifiers }] = cast("moonbeam", { foe: { keywords: ["shapechanger"] } }).rolls();
    expect(modifiers).toMatchObject([{ effect: "disadvantage" }]);
  });

  test("branding smite adds to one hit", () => {
    expect(cast("branding-smite", { slot: 2, ...armed, maxRounds: 2 }).damage("foe")).toEqual([12, 10]);
  });
});

describe("in 5e-2024 alone", () => {
  const cast = (spell, options, dice) => playFixed(stage("5e-2024", spell, options), dice);

  test("sleep incapacitates, and after a second failed save brings sleep", () => {
    const log = cast("sleep", { foe: fighter, maxRounds: 3 });
    expect([log.damage("caster"), log.rolls("wis save").length, log.gains("foe").at(-1)]).toEqual([
      [],
      2,
      "magical-slumber",
    ]);
  });

  test("chromatic orb leaps once for each level of its slot, never twice to one creature", () => {
    const struck = (slot, foes, dice) =>
      cast("chromatic-orb", { slot, foes }, dice)
        .entries.filter(({ is }) => is === "damage")
        .map(({ target }) => target);
    expect([new Set(struck(2, 5)).size, struck(4, 2).length, struck(2, 5, { high: true }).length]).toEqual([3, 2, 1]);
  });

  test.each([["none"], [{ apart: "30 ft", order: "tight" }]])(
    "ice knife bursts on its target and a neighbour, with map %j",
    (map) => {
      const log = cast("ice-knife", { slot: 1, foes: 2, map }, { high: true });
      expect([log.damage("foe 1"), log.damage("foe 2")].sort()).toEqual([[10, 12], [12]]);
    },
  );

  test("counterspell stops a spell of any level on a failed save", () => {
    const lands = (con) =>
      cast("counterspell", { slot: 3, foe: casting(9, 1, { saves: { con } }) }).damage("caster").length;
    expect([lands(7), lands(8)]).toEqual([0, 1]);
  });

  test("divine smite adds a die against the undead, and a critical hit doubles it", () => {
    const blow = (d20) =>
      cast("divine-smite", { slot: 1, ...armed, foe: { keywords: ["undead"] } }, { high: true, d20 }).damage("foe");
    expect([blow(10), blow(20)]).toEqual([[10 + 24], [10 + 48]]);
  });

  test("searing smite burns on until a save", () => {
    const blows = (con) =>
      cast("searing-smite", { slot: 2, ...armed, foe: { saves: { con } }, maxRounds: 2 }).damage("foe");
    expect([blows(7), blows(8)]).toEqual([
      [12, 2, 10, 2],
      [12, 2, 10],
    ]);
  });

  test("dissonant whispers sends its target running, past opportunity attacks", () => {
    const log = cast("dissonant-whispers", {
      slot: 1,
      friend: { powers: { club } },
      map: { apart: "5 ft", order: "tight" },
    });
    expect(log.damage("foe")).toEqual([3, 10]);
  });

  test("moonbeam ends a changed shape", () => {
    const powers = {
      polymorph: { usage: "daily", range: "personal", effect: { apply: "dodging", until: "1 minute" } },
    };
    const foe = { initiative: 200, powers, tactics: [{ use: "polymorph" }] };
    expect(cast("moonbeam", { foe }).ends("foe")).toContain("dodging");
  });

  test("resistance takes 1d4 from one blow in a turn", () => {
    const foe = using({ effect: "9 slashing", times: 2 });
    expect(cast("resistance", { foe }).damage("caster")).toEqual([5, 9]);
  });

  test("sorcerous burst rolls again on an 8", () => {
    const { damageDealt } = figures(stage("5e-2024", "sorcerous-burst", { level: 1 }), 20_000).sides.a.creatures.caster;
    // It hits on 4 to 19, and on a 20 for twice the dice.
    expectNear(damageDealt, (18 / 20) * 4.5 * (8 / 7));
  });
});
