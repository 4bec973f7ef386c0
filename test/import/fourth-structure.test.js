// What a printed 4e power says of its own attack and of the one that set it off, imported and played.
import { describe, expect, it } from "vitest";
import { ATTACK, clubbing, HIT, MELEE, playing, printed, withOthers } from "./printed-power.js";

const bonuses = (fight) => fight.rolls("attack").map(({ bonus }) => bonus);

describe("a power that changes the triggering attack", () => {
  const follow = (effect) => [
    "Free Action Self",
    "Trigger: You hit an enemy.",
    `Effect: The target takes 1[W] extra damage from the triggering attack and ${effect}.`,
  ];

  it("knocks prone after the shot has hit", () => {
    // 6 + 4 only just hits AC 10, and the prone have +2 against a shot.
    const own = { powers: ["trick"], tactics: [{ use: "bow" }] };
    const fight = playing(follow("is knocked prone"), [6, 5, 3], {
      own,
      target: { ac: 10 },
      ...withOthers({}, "H...T"),
    });
    expect([fight.damage("target"), fight.gains("target")]).toEqual([[5 + 3], expect.arrayContaining(["prone"])]);
  });

  it("leaves a weakness that the blow itself does not meet", () => {
    const lines = follow("gains vulnerable 5 to all damage until the end of your next turn");
    const more = withOthers({ ally: clubbing() });
    const fight = playing(lines, [15, 6, 3, 15], { own: { tactics: [{ use: "sword" }] }, ...more });
    expect(fight.damage("target")).toEqual([6 + 3, 10 + 5]);
  });

  it.each([
    ["you gain", [0, 2]],
    ["one ally within 5 squares gains", [2, 0]],
  ])("gives a later bonus to whom it names: %s", (who, [ally, own]) => {
    const lines = [
      "Free Action Self",
      "Trigger: You hit an enemy.",
      `Effect: The triggering attack deals 3 extra damage, and ${who} a +2 bonus to damage rolls until the end of your next turn.`,
    ];
    const club = { ...clubbing(), powers: { club: { attack: "+0 vs ac", hit: "1d6" } } };
    const twice = { tactics: [{ use: "sword" }, { use: "jab" }], powers: ["trick", "jab"] };
    const jab = { action: "minor", usage: "encounter", attack: "+0 vs ac", hit: "1d6" };
    const more = withOthers({ ally: club });
    const { powers } = printed(lines);
    const fight = playing(lines, [15, 6, 15, 1, 15, 1], { own: twice, ...more, powers: { ...powers, jab } });
    expect(fight.damage("target")).toEqual([6 + 3, 1 + own, 1 + ally]);
  });

  it("pushes from its user, after the blow", () => {
    const more = withOthers({}, "HT.....");
    const fight = playing(follow("is pushed 2 squares"), [15, 6, 3], { own: { tactics: [{ use: "sword" }] }, ...more });
    const types = fight.entries.map(({ is }) => is).filter((type) => /^(?:damage|move)$/.test(type));
    expect([types, fight.at("target")]).toEqual([
      ["damage", "move"],
      [3, 0],
    ]);
  });

  it.each([
    [13, []],
    [14, [10]],
  ])("gives it a penalty (%i)", (roll, damage) => {
    const lines = [
      "Immediate Interrupt Melee weapon",
      "Trigger: An enemy makes an attack against you.",
      "Effect: Make a basic attack against the target. The target takes a -4 penalty to the triggering attack roll.",
    ];
    const fight = playing(lines, [1, roll], { own: { ac: 10, tactics: [] }, target: clubbing() });
    expect(fight.damage("attacker")).toEqual(damage);
  });

  it("is the attack that a Hit line makes miss", () => {
    const lines = [
      "No Action Melee weapon",
      "Trigger: An enemy hits you.",
      ATTACK,
      "Hit: 3 damage, and the attack misses.",
    ];
    const fight = playing(lines, [15, 15], { own: { tactics: [] }, target: clubbing() });
    expect([fight.damage("attacker"), fight.damage("target")]).toEqual([[], [3]]);
  });
});

it("shoots at a neighbour of one whom a shot missed", () => {
  const lines = [
    "Free Action Self",
    "Trigger: Your ranged attack misses an enemy.",
    "Effect: Make a ranged basic attack against an enemy within 2 squares of the triggering target.",
  ];
  const own = { tactics: [{ use: "bow", target: "nearest enemy" }] };
  const fight = playing(lines, [1, 15, 10 + 3], { own, ...withOthers({ orc: {} }, "H...T.O") });
  expect([fight.damage("target"), fight.damage("orc")]).toEqual([[], [10 + 3]]);
});

describe("what grows with level", () => {
  it.each([
    [20, [1]],
    [21, [1, 1]],
  ])("is the number of attacks (%i)", (level, damage) => {
    const lines = [MELEE, ATTACK, "Hit: 1 point of damage.", "Special: At 21st level, you can make two attacks."];
    expect(
      playing(
        lines,
        damage.map(() => 15),
        { own: { level } },
      ).damage("target"),
    ).toEqual(damage);
  });

  it.each([
    [20, 5 + 3],
    [21, 7 + 6],
  ])("is the damage for each ally beside the target (%i)", (level, damage) => {
    const blow = (base, each) => `${base} damage, +${each} for every ally adjacent to the target.`;
    const lines = [MELEE, ATTACK, `Hit: ${blow(5, 3)}`, `Level 21: ${blow(7, 6)}`];
    const fight = playing(lines, [15], { own: { level }, ...withOthers({ ally: {} }, "HTA") });
    expect(fight.damage("target")).toEqual([damage]);
  });
});

describe("an option", () => {
  const taking = (use) => ({ own: { powers: [use], tactics: [{ use }] } });

  it.each([
    ["trick", [6, 6]],
    ["trick-option-2", [8]],
  ])("is one of two attacks: %s", (use, wanted) => {
    const attack = "Attack: Strength + 1 vs. AC (two attacks) or Strength + 3 vs. AC (one attack)";
    const lines = ["Standard Action Melee weapon", "Target: One or two creatures", attack, HIT];
    const fight = playing(
      lines,
      wanted.map(() => 1),
      { ...taking(use), ...withOthers({ orc: {} }) },
    );
    expect(bonuses(fight)).toEqual(wanted);
  });

  it("trades accuracy for damage", () => {
    const trade = "Effect: For each -1 penalty you take to this attack (maximum -2), the attack deals +1[W] damage.";
    const fight = playing([MELEE, ATTACK, HIT, trade], [15, 4, 9], taking("trick-option-3"));
    expect([bonuses(fight), fight.damage("target")]).toEqual([[5 - 2], [4 + 9]]);
  });
});

it.each([
  ["the target is subject to one of the following until the end of your next turn.", "Dazed."],
  ["one of the following based on your [flux]:", "Dazed (end of your next turn)."],
])("takes one entry of a list after: %s", (lead, entry) => {
  const lines = [MELEE, ATTACK, `Hit: 4 [flux] damage, and ${lead}`, "● Cold: Slowed.", `● Fire: ${entry}`];
  expect(printed(lines).powers.trick.hit).toEqual(["4 fire", { apply: "dazed", until: "end of your next turn" }]);
});

it("adds its user's modifier to the attack that an ally is given", () => {
  const lines = [
    "Standard Action Close burst 5",
    "Target: One ally",
    "Effect: The target makes a basic attack and gains a bonus to the damage roll for that attack equal to your Wisdom modifier.",
  ];
  const ally = { powers: { "basic-attack": { attack: "+0 vs ac", hit: "1d10" } } };
  expect(playing(lines, [15, 10], withOthers({ ally })).damage("target")).toEqual([10 + 6]);
});

it("lets each chosen ally attack the target", () => {
  const effect =
    "Effect: Choose two allies. Each ally chooses one: they can charge the target or make a basic attack against it.";
  const ally = { powers: { "basic-attack": { attack: "+0 vs ac", hit: 10 } } };
  const more = withOthers({ ally, aide: ally, archer: ally });
  const fight = playing(["Standard Action Ranged 10", "Target: One enemy", effect], [15, 15], more);
  expect(fight.damage("target")).toEqual([10, 10]);
});

it("writes a quicker action as the power of that level", () => {
  const { powers } = printed([MELEE, ATTACK, HIT, "Level 11: Use as a minor action instead."]);
  expect([powers.trick.action, powers["trick-level-11"].action]).toEqual([undefined, "minor"]);
  expect(powers.trick.description).toContain("trick-level-11");
});

it("gives one Miss line to both attacks", () => {
  const lines = [
    MELEE,
    ATTACK,
    "Hit: 8 damage.",
    "Miss: Half damage with each attack.",
    "Effect: Make a secondary attack.",
    "Secondary Attack: Strength vs. AC; 6 damage.",
  ];
  expect(playing(lines, [1, 1]).damage("target")).toEqual([4, 3]);
});

it.each([
  [[15, 7], [10 + 7]],
  [[1, 15, 3], [10 + 3]],
  [[1, 1], []],
])("lets an ally close in, strike, and try once more (%j)", (rolls, damage) => {
  const lines = [
    "Standard Action Close burst 10",
    "Target: One ally",
    "Effect: The target can shift 3 squares. The target can make a basic attack after the shift, dealing 2d6 extra damage on a hit. If it misses, it can make another basic attack, dealing 1d4 extra damage on a hit.",
  ];
  const ally = { powers: { "basic-attack": { attack: "+0 vs ac", hit: 10 } } };
  expect(playing(lines, rolls, withOthers({ ally }, "HA...T")).damage("target")).toEqual(damage);
});

it.each([
  ["H.T", []],
  ["H..T", [5]],
])("keeps to a minimum range (%s)", (map, damage) => {
  const lines = ["Standard Action Ranged 5 (minimum 3)", ATTACK, "Hit: 5 damage."];
  const fight = playing(
    lines,
    damage.map(() => 15),
    { own: { speed: 0 }, ...withOthers({}, map) },
  );
  expect(fight.damage("target")).toEqual(damage);
});
