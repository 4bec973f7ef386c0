// Each kind of line of the 4e power block, imported and played.
import { describe, expect, it } from "vitest";
import { ATTACK, clubbing, HIT, MELEE, playing, printed, withOthers } from "./printed-power.js";

const hitting = (hit, ...more) => [MELEE, ATTACK, `Hit: ${hit}`, ...more];
const bonuses = (fight) => fight.rolls("attack").map(({ bonus }) => bonus);
const needed = (fight) => fight.rolls("attack").map((roll) => roll.needed);
const hurt = (fight, ...names) => names.map((name) => fight.damage(name));
const OPENS = { ...clubbing(), initiative: 200 };

describe("a Trigger line", () => {
  const guard = (action) => [
    `${action} Ranged 5`,
    "Trigger: An ally in range is hit by an attack",
    "Target: The triggering ally",
    "Effect: The target gains a +3 power bonus to AC until the end of your next turn.",
  ];

  it.each([
    ["Immediate Interrupt", []],
    ["Immediate Reaction", [10]],
  ])("comes before or after an ally is hit: %s", (action, damage) => {
    const fight = playing(guard(action), [11], { target: OPENS, ...withOthers({ ally: { hp: 50 } }) });
    expect([fight.uses("attacker"), fight.damage("ally")]).toEqual([["trick"], damage]);
  });

  it("does not reach an ally out of range", () => {
    const fight = playing(guard("Immediate Interrupt"), [11], {
      target: OPENS,
      ...withOthers({ ally: { hp: 50 } }, "H......AT"),
    });
    expect([fight.uses("attacker"), fight.damage("ally")]).toEqual([[], [10]]);
  });

  it.each([
    ["HT....", [10, 5], [5]],
    ["H.T...", [], []],
  ])("answers an enemy that leaves its side (%s)", (map, rolls, damage) => {
    const lines = ["Immediate Interrupt Melee weapon", "Trigger: An adjacent enemy moves away from you", ATTACK, HIT];
    const hop = { range: "personal", effect: { shift: 1, direction: "away" } };
    const target = { powers: { hop }, tactics: [{ use: "hop" }], initiative: 200 };
    expect(playing(lines, rolls, { target, own: { speed: 0 }, ...withOthers({}, map) }).damage("target")).toEqual(
      damage,
    );
  });

  it("tells hitting from being hit", () => {
    const trigger = (words) => printed(["Free Action Melee 1", `Trigger: ${words}`, ATTACK, HIT]).powers.trick.trigger;
    expect(["You hit with an attack", "You are hit by an attack"].map(trigger)).toEqual(["you hit", "you are hit"]);
  });
});

describe("what a power asks of its user", () => {
  it("keeps a prerequisite as a description", () => {
    const lines = [MELEE, "Prerequisite: You must be trained in Athletics.", ATTACK, HIT];
    expect(printed(lines).powers.trick.description).toBe("Prerequisite: You must be trained in Athletics.");
    expect(playing(lines, [10, 5]).damage("target")).toEqual([5]);
  });

  it.each([
    ["a light blade", { weapons: ["dagger"] }, true],
    ["a light blade", { weapons: ["longsword", "dagger"] }, false],
    ["an axe, a hammer, or a mace", { weapons: ["maul"] }, true],
    ["a shield", { armour: ["light-shield"] }, true],
    ["a shield", {}, false],
  ])("needs %s (%j)", (gear, own, isUsed) => {
    const fight = playing([MELEE, `Requirement: You must be wielding ${gear}.`, ATTACK, HIT], isUsed ? [1] : [], {
      own,
    });
    expect(fight.uses("attacker")).toEqual(isUsed ? ["trick"] : []);
  });
});

describe("a range", () => {
  const STILL = { speed: 0 };
  const reaches = (range, squares, own) => {
    const lines = [`Standard Action ${range}`, "Target: One creature", "Effect: The target takes 5 damage."];
    const map = `H${".".repeat(squares - 1)}T`;
    return playing(lines, [], { own: { ...STILL, ...own }, ...withOthers({}, map) }).damage("target").length > 0;
  };

  it.each([
    ["Melee weapon", 1],
    ["Melee weapon", 2, { weapons: ["halberd"] }],
    ["Melee 1", 1],
    ["Melee touch", 1],
    ["Ranged weapon", 20],
    ["Ranged 5", 5],
    ["Close burst 2", 2],
    ["Close burst 2 (4 at 11th level)", 4, { level: 11 }],
    ["Close blast 3", 3],
    ["Area burst 1 within 5 squares", 6],
    ["Melee or Ranged weapon", 1],
    ["Melee or Ranged weapon", 30, { weapons: ["shortbow", "dagger"] }],
  ])("%s ends at %i squares", (range, squares, own) => {
    expect([reaches(range, squares, own), reaches(range, squares + 1, own)]).toEqual([true, false]);
  });

  it("goes as far as sight", () => expect(reaches("Ranged sight", 40)).toBe(true));

  it("lays a wall", () => {
    const lines = ["Standard Action Area wall 3 within 10 squares", "Effect: The target takes 5 damage."];
    const fight = playing(lines, [], { own: STILL, ...withOthers({ second: {}, far: {} }, "H...TS.......F") });
    expect(hurt(fight, "target", "second", "far")).toEqual([[5], [5], []]);
  });

  it.each([
    [["longsword"], 1 + 4 + 3, 8 + 4],
    [["longbow"], 1 + 3 + 2, 10 + 3],
  ])("gives Strength to a melee weapon and Dexterity to a ranged one (%s)", (weapons, bonus, damage) => {
    const either = "Strength (melee) or Dexterity (ranged)";
    const lines = [
      "Standard Action Melee or Ranged weapon",
      `Attack: ${either} vs. AC`,
      `Hit: 1[W] + ${either} modifier damage.`,
    ];
    const fight = playing(lines, [10, damage], { own: { weapons } });
    expect([bonuses(fight), fight.damage("target")]).toEqual([[bonus], [damage]]);
  });
});

describe("a Target line", () => {
  const CROWD = withOthers({ ally: {}, second: {}, more: {}, far: {} }, "AT.\nSHM\n...\n...\n..F");
  const aimed = (range, whom) => {
    const fight = playing([`Standard Action ${range}`, whom, "Effect: The target takes 5 damage."], [], {
      own: { speed: 0 },
      ...CROWD,
    });
    return ["ally", "target", "second", "more", "far"].filter((name) => fight.damage(name).length > 0);
  };

  it.each([
    ["Melee weapon", "Target: One creature", ["target"]],
    ["Melee weapon", "Targets: One or two creatures", ["target", "second"]],
    ["Close burst 5", "Targets: One, two, or three creatures", ["target", "second", "more"]],
    ["Close burst 1", "Target: Each enemy in burst", ["target", "second", "more"]],
    ["Close burst 1", "Target: Each creature in burst", ["ally", "target", "second", "more"]],
  ])("%s, %s", (range, whom, names) => expect(aimed(range, whom)).toEqual(names));

  it("holds two enemies in reach where there is no map", () => {
    const lines = ["Standard Action Melee weapon", "Target: Each enemy in reach", ATTACK, "Hit: 5 damage."];
    const fight = playing(lines, [10, 10], withOthers({ second: {}, more: {} }));
    expect(hurt(fight, "target", "second", "more").flat()).toEqual([5, 5]);
  });

  it.each(["You or one ally", "One creature"])("gives a benefit to its own side: %s", (whom) => {
    const lines = ["Minor Action Ranged 5", `Target: ${whom}`, "Effect: The target gains 4 temporary hit points."];
    expect(playing(lines, [15], { target: clubbing() }).hp("attacker")).toBe(400 - 6);
  });

  it("aims at a square only with what needs no creature", () => {
    const lines = (effect) => ["Minor Action Ranged 5", "Target: One object or unoccupied square", `Effect: ${effect}`];
    expect(playing(lines("You gain 4 temporary hit points."), [15], { target: clubbing() }).hp("attacker")).toBe(394);
    expect(printed(lines("The target takes 5 damage.")).powers).toEqual({});
  });
});

describe("an Attack line", () => {
  it.each([
    ["Strength vs. AC", 1 + 4, 10],
    ["Charisma vs. Will", 1 + 1, 13],
    ["Constitution vs. Fortitude", 1 + 2, 11],
    ["Intelligence + 2 vs. Reflex", 1 + 5 + 2, 12],
    ["Strength or Wisdom vs. AC", 1 + 6, 10],
  ])("%s", (words, bonus, defence) => {
    const fight = playing([MELEE, `Attack: ${words}`, HIT], [1]);
    expect([bonuses(fight), needed(fight)]).toEqual([[bonus], [defence]]);
  });

  const pair = (words, ...more) => [
    "Standard Action Melee weapon",
    "Targets: One or two creatures",
    `Attack: Dexterity vs. AC, ${words}`,
    ...more,
  ];

  it("rolls once for each target", () => {
    const fight = playing(pair("one attack per target", "Hit: 5 damage."), [10, 10], withOthers({ second: {} }));
    expect(hurt(fight, "target", "second")).toEqual([[5], [5]]);
  });

  it("makes two attacks on each target", () => {
    const fight = playing(
      pair("two attacks per target", "Hit: 5 damage per attack."),
      [10, 10, 10, 10],
      withOthers({ second: {} }),
    );
    expect(hurt(fight, "target", "second").flat()).toEqual([5, 5, 5, 5]);
  });

  it("makes two attacks in all, and has its effect once", () => {
    const lines = pair("two attacks", "Hit: 5 damage.", "Effect: The target takes 1 damage.");
    expect(hurt(playing(lines, [10, 10], withOthers({ second: {} })), "target", "second")).toEqual([[5, 5, 1], []]);
  });

  it.each([
    [
      [10, 10],
      [5, 8],
    ],
    [[1, 10], [5]],
  ])("adds to the second of two hits (%j)", (rolls, damage) => {
    const lines = pair("two attacks", "Hit: 5 damage. If both attacks hit, the target takes 3 extra damage.");
    expect(playing(lines, rolls).damage("target")).toEqual(damage);
  });
});

describe("a Hit line", () => {
  it.each([
    ["2[W] + Strength modifier damage.", 16 + 4],
    ["1[W] + Strength modifier + Constitution modifier damage.", 8 + 4 + 2],
    ["1[W] + Dexterity modifier.", 8 + 3],
    ["2d6 + Wisdom damage.", 12 + 6],
    ["Cold damage equal to twice your Intelligence modifier.", 10],
    ["1d4 + half your level damage.", 4 + 1],
  ])("deals at most what it says: %s", (hit, most) => {
    expect(playing(hitting(hit), [20]).damage("target")).toEqual([most]);
  });

  it.each([
    ["Level 21: 2[W] + Strength modifier damage.", 20, 8 + 4],
    ["Level 21: 2[W] + Strength modifier damage.", 21, 16 + 4],
    ["Increase damage to 2[W] + Strength modifier at 21st level.", 21, 16 + 4],
    ["Level 5: 2[W] damage; Level 11: 3[W] damage.", 10, 16],
    ["Level 5: 2[W] damage; Level 11: 3[W] damage.", 11, 24],
  ])("grows: %s (level %i)", (line, level, most) => {
    const lines = hitting("1[W] + Strength modifier damage, and you push the target 1 square.", line);
    expect(playing(lines, [20], { own: { level } }).damage("target")).toEqual([most]);
  });

  it("dazes until the end of its user's next turn", () => {
    const lines = hitting(
      "2d6 + Intelligence modifier cold damage, and the target is dazed until the end of your next turn.",
    );
    const ends = (maxRounds) => playing(lines, [10, 12], { maxRounds, target: { resist: { cold: 5 } } });
    expect([ends(1).damage("target"), ends(1).ends("target"), ends(2).ends("target")]).toEqual([[7], [], ["dazed"]]);
  });

  it("burns until a save", () => {
    const lines = hitting("2d6 fire damage, and ongoing 5 fire damage (save ends).");
    expect(playing(lines, [10, 7, 9, 10], { maxRounds: 3 }).damage("target")).toEqual([7, 5, 5]);
  });

  it("holds with no damage", () => {
    const fight = playing(hitting("The target is restrained (save ends)."), [10, 10]);
    expect([fight.damage("target"), fight.gains("target"), fight.ends("target")]).toEqual([
      [],
      ["restrained"],
      ["restrained"],
    ]);
  });

  it("ends two effects on one save, and gives combat advantage to its user alone", () => {
    const lines = hitting("5 damage, and the target is weakened and grants combat advantage to you (save ends both).");
    const own = { tactics: [{ use: "trick" }, { use: "sword" }] };
    const more = { own, maxRounds: 3, ...withOthers({ ally: clubbing() }) };
    expect(bonuses(playing(lines, [10, 9, 1, 1, 10, 1, 1, 1], more))).toEqual([5, 0, 7, 0, 5, 0]);
  });

  it("pushes by a formula", () => {
    const lines = hitting("5 damage, and you push the target a number of squares equal to 2 + your Charisma modifier.");
    expect(playing(lines, [10], withOthers({}, "HT......")).at("target")).toEqual([4, 0]);
  });

  const wounded = (hit) => {
    const blast = { target: "each enemy", effect: 150 };
    const target = { initiative: 200, powers: { blast }, tactics: [{ use: "blast" }] };
    const fight = playing(hitting(hit), [10], {
      target,
      own: { resources: { surges: 0 } },
      ...withOthers({ ally: { hero: true } }),
    });
    return [fight.hp("attacker"), fight.hp("ally")];
  };

  it("heals without a surge, or with one", () => {
    expect(wounded("5 damage, and you regain hit points as if you had spent a healing surge.")).toEqual([350, 450]);
    expect(wounded("5 damage, and you and each ally within 5 squares of you can spend a healing surge.")).toEqual([
      250, 600,
    ]);
  });
});

describe("a Miss line", () => {
  it.each([
    ["2d6 cold damage.", "Half damage."],
    ["2d6 cold damage, and ongoing 5 cold damage (save ends).", "Half damage, and no ongoing cold damage."],
    [
      "2d6 damage, and the target is pushed 2 squares and slowed (save ends).",
      "Half damage, and the target is not pushed or slowed.",
    ],
    ["2d6 damage, and ongoing 5 damage (save ends).", "Half damage (no ongoing damage)."],
  ])("halves %s and does no more", (hit, miss) => {
    const fight = playing(hitting(hit, `Miss: ${miss}`), [2, 9], withOthers({}, "HT..."));
    expect([fight.damage("target"), fight.gains("target"), fight.at("target")]).toEqual([[4], [], [1, 0]]);
  });

  it("halves the damage of its user's level", () => {
    const lines = hitting("10 damage.", "Level 11: 30 damage.", "Miss: Half damage.");
    expect([2, 11].map((level) => playing(lines, [1], { own: { level } }).damage("target"))).toEqual([[5], [15]]);
  });

  it("tries once more", () => {
    const lines = hitting("5 damage.", "Miss: Repeat the attack.");
    expect([playing(lines, [1, 10]).damage("target"), playing(lines, [1, 1]).damage("target")]).toEqual([[5], []]);
  });
});

describe("a secondary attack", () => {
  const chain = (whom, call = "Hit: 5 damage. Make a secondary attack.", range = "Melee weapon") => [
    `Standard Action ${range}`,
    ATTACK,
    call,
    whom,
    "Secondary Attack: Strength vs. AC",
    "Hit: 3 damage.",
  ];
  const FIELD = { own: { speed: 0 }, ...withOthers({ second: { hp: 100 }, more: {}, far: {} }, "HTS.M.........F") };
  const first = { ...FIELD, own: { speed: 0, tactics: [{ use: "trick", target: "nearest enemy" }] } };

  it.each([
    ["Secondary Target: One creature within 2 squares of you", [[5], [3], [], []]],
    ["Secondary Target: The same or a different target", [[5, 3], [], [], []]],
    ["Secondary Target: Each enemy adjacent to the primary target", [[5], [3], [], []]],
    ["Secondary Targets: Two creatures within 5 squares of the primary target", [[5], [3], [3], []]],
  ])("%s", (whom, damage) => {
    const rolls = damage.flat().map(() => 10);
    expect(hurt(playing(chain(whom), rolls, first), "target", "second", "more", "far")).toEqual(damage);
  });

  it.each([
    ["Hit: 5 damage. Make a secondary attack.", [1], []],
    ["Hit: 5 damage.\nMiss: Make a secondary attack.", [1, 10], [3]],
    ["Hit: 5 damage.\nMiss: Make a secondary attack.", [10], [5]],
    ["Hit: 5 damage.\nEffect: Make a secondary attack.", [1, 10], [3]],
    ["Hit: 6 damage. Make a secondary attack.\nMiss: Half damage.", [1], [3]],
    ["Hit: 6 damage. Make a secondary attack.\nMiss: Half damage.", [10, 1], [6]],
  ])("follows the line that calls for it: %j, %j", (call, rolls, damage) => {
    expect(playing(chain("Secondary Target: The same target", call), rolls).damage("target")).toEqual(damage);
  });
});

it("does not guess when a secondary attack comes", () => {
  const lines = hitting("6 damage.", "Miss: Half damage.", "Secondary Attack: Strength vs. AC", "Hit: 3 damage.");
  const { miss, unmodelled } = printed(lines).powers.trick;
  expect([miss, unmodelled]).toEqual(["half", ["Secondary Attack: Strength vs. AC", "Hit: 3 damage."]]);
});

describe("an Effect line", () => {
  it("weakens the target's attacks on its user alone, hit or miss", () => {
    const effect =
      "Effect: Until the end of your next turn, the target’s attack rolls against you take a penalty equal to your Dexterity modifier.";
    const on = (whom) =>
      bonuses(
        playing(hitting("5 damage.", effect), [1, 1], { target: clubbing(whom), ...withOthers({ ally: {} }) }),
      )[1];
    expect([on("weakest enemy"), on("strongest enemy")]).toEqual([-3, 0]);
  });

  it("hides and moves its user", () => {
    const effect =
      "Effect: You become invisible and then teleport 3 squares. The invisibility lasts until the start of your next turn.";
    const fight = playing(["Move Action Personal", effect], [], {
      maxRounds: 2,
      own: { speed: 0 },
      ...withOthers({}, "H.......T"),
    });
    expect([fight.gains("attacker"), fight.ends("attacker"), fight.at("attacker")]).toEqual([
      ["invisible"],
      ["invisible"],
      [3, 0],
    ]);
  });

  it("makes difficult terrain", () => {
    const effect =
      "Effect: The power’s area is difficult terrain until the end of your next turn. You can end this effect as a minor action.";
    const lines = ["Standard Action Close burst 9", ATTACK, HIT, effect];
    const fight = playing(lines, [1], {
      own: { speed: 0 },
      target: { speed: 4, tactics: [{ use: "advance", if: "self.standard > 0 and self.move > 0" }] },
      ...withOthers({}, "H........T"),
    });
    expect(fight.path("target").slice(0, 3)).toEqual([
      [8, 0],
      [7, 0],
    ]);
  });

  it("gives temporary hit points by dice", () => {
    const lines = [
      "Minor Action Personal",
      "Effect: You gain temporary hit points equal to 1d6 + your Constitution modifier.",
    ];
    expect(playing(lines, [8, 15], { target: clubbing() }).hp("attacker")).toBe(400 - 2);
  });
});

describe("a Sustain line", () => {
  const ZONE = [
    "Standard Action Area burst 1 within 10 squares",
    "Effect: The burst creates a zone that lasts until the end of your next turn. A creature that starts its turn in the zone takes 5 cold damage.",
  ];

  it("keeps a zone", () => {
    const burns = (lines) => playing(lines, [], { maxRounds: 3 }).damage("target");
    expect([burns(ZONE), burns([...ZONE, "Sustain Minor: The zone persists."])]).toEqual([[5], [5, 5, 5]]);
  });

  it("slides the target on each later turn, even after a miss", () => {
    const lines = [
      "Standard Action Ranged 10",
      ATTACK,
      "Hit: 5 damage.",
      "Sustain Minor: You slide the target 2 squares, whether you hit or miss.",
    ];
    const fight = playing(lines, [1], {
      maxRounds: 3,
      own: { speed: 0 },
      target: { speed: 0 },
      ...withOthers({}, "H..T........"),
    });
    expect(fight.path("target")).toHaveLength(4);
  });

  it("makes a secondary attack on each later turn", () => {
    const lines = hitting(
      "5 damage.",
      "Sustain Minor: When you sustain the power, you make a secondary attack.",
      "Secondary Attack: Wisdom vs. Will",
      "Hit: 3 damage.",
    );
    expect(playing(lines, [10, 10, 10], { maxRounds: 3 }).damage("target")).toEqual([5, 3, 3]);
  });

  it("lasts for 5 minutes at most", () => {
    const lines = [
      "Minor Action Personal",
      "Effect: You gain a +2 power bonus to AC until the end of your next turn.",
      "Sustain Move: You can sustain this power until the end of the encounter or for 5 minutes.",
    ];
    const ends = (maxRounds) => playing(lines, [], { maxRounds }).ends("attacker").length;
    expect([ends(50), ends(51)]).toEqual([0, 1]);
  });

  it("keeps its user unseen until it attacks", () => {
    const lines = [
      "Standard Action Personal",
      "Effect: You become invisible until the end of your next turn.",
      "Sustain Minor: You remain invisible as long as you don’t make an attack.",
    ];
    const own = { tactics: [{ use: "trick" }, { use: "sword", if: "round >= 4" }] };
    expect(bonuses(playing(lines, [1, 1], { maxRounds: 5, own }))).toEqual([5 + 2, 5]);
  });

  it("repeats the attack until it misses", () => {
    const lines = hitting(
      "5 damage.",
      "Maintain Standard: Repeat the attack against the same target. You cannot maintain if you miss.",
    );
    expect(playing(lines, [10, 10, 1], { maxRounds: 5 }).damage("target")).toEqual([5, 5]);
    expect(playing(lines, [1], { maxRounds: 5 }).damage("target")).toEqual([]);
  });
});
