// Effects of a hero's power that hold only for some creatures, some attacks or some time.
import { describe, expect, it } from "vitest";
import { ATTACK, clubbing, HIT, MELEE, playing, printed, withOthers } from "./printed-power.js";

const NEXT = "until the end of your next turn";
const QUICK = "Move Action Melee 1\nTarget: One creature";
const SUSTAIN = "Sustain Minor: The effect persists. You can sustain it until you damage the target or it damages you.";
const jabbing = (hit) => ({
  powers: { trick: "trick", jab: { attack: "+0 vs ac", hit } },
  tactics: [{ use: "trick" }, { use: "jab" }],
});
const read = (...lines) => printed([MELEE, ATTACK, ...lines]);
const bonuses = (log) => log.rolls("attack").map(({ bonus }) => bonus);

describe("a longer wording", () => {
  it.each([
    [
      [HIT, `Effect: You score a critical hit on an 18, 19 as well as on a 20 ${NEXT}.`],
      [HIT, `Effect: You score a critical hit on a 18-20 ${NEXT}.`],
    ],
    [
      ["Hit: Each enemy in a burst 2 centered on the target takes 4 damage."],
      ["Hit: The target and each enemy within 2 squares of the target take 4 damage."],
    ],
    [
      [`Hit: 6 damage, and the target is dazed ${NEXT}.`, "Miss: Half damage, but enemies are not dazed."],
      [`Hit: 6 damage, and the target is dazed ${NEXT}.`, "Miss: Half damage."],
    ],
    [
      [HIT, "Effect: One ally may immediately shift 1."],
      [HIT, "Effect: One ally can shift 1."],
    ],
    [[`${HIT} You know the target's attack bonuses and all defense values.`], [HIT]],
    [[`Effect: The target is slowed ${NEXT}.`], [`Hit: The target is slowed ${NEXT}.`]],
    [
      [`Hit: The target is slowed ${NEXT}.`, "Sustain Minor: The slowed condition persists."],
      [`Hit: The target is slowed ${NEXT}.`, "Sustain Minor: The target remains slowed."],
    ],
  ])("reads %j as the plain one", (long, plain) => {
    const { powers } = read(...long);
    expect(powers.trick.unmodelled).toBeUndefined();
    expect(powers).toEqual(read(...plain).powers);
  });
});

describe("a push by a speed", () => {
  const more = { ...withOthers({}, "############\n#HT........#\n############"), target: { speed: 4 } };
  it.each([
    ["its", 6],
    ["half your", 5],
  ])("goes %s speed, though the target cannot move", (whose, column) => {
    const text = `Hit: The target is stunned ${NEXT}, and you push it ${whose} speed.`;
    expect(playing([MELEE, ATTACK, text], [15], more).at("target")).toEqual([column, 1]);
  });
});

describe("one who is helpless against the hero", () => {
  const lines = [QUICK, ATTACK, `Hit: The target is slowed and helpless against your attacks ${NEXT}.`];

  it("takes a crit from the hero and a plain hit from an ally", () => {
    const log = playing(lines, [15, 12, 12], { own: jabbing("1d6"), ...withOthers({ ally: clubbing() }) });
    expect([bonuses(log).slice(1), log.damage("target")]).toEqual([
      [2, 0],
      [6, 10],
    ]);
  });

  it("dies of a blow for half its hit points", () => {
    expect(playing(lines, [15, 12], { own: jabbing(250) }).hp("target")).toBe(0);
  });
});

describe("a penalty to attacks that include the hero", () => {
  const hit = `Hit: The target takes a -3 penalty to attacks that include you ${NEXT}.`;

  it("spares an attack on an ally", () => {
    const bonus = (whom) =>
      bonuses(playing([MELEE, ATTACK, hit], [15, 2], { ...withOthers({ ally: {} }), target: clubbing(whom) }))[1];
    expect([bonus("weakest enemy"), bonus("strongest enemy")]).toEqual([-3, 0]);
  });

  it("can be sustained until damage passes between the two, and then runs out", () => {
    const theirs = (rolls) =>
      bonuses(playing([MELEE, ATTACK, hit, SUSTAIN], [15, ...rolls], { target: clubbing(), maxRounds: 4 })).slice(1);
    expect([theirs([2, 2, 2, 2]), theirs([2, 19, 2, 2])]).toEqual([
      [-3, -3, -3, -3],
      [-3, -3, 0, 0],
    ]);
  });

  it("leaves what a miss gave to be sustained too", () => {
    const miss = `Miss: You gain a +2 bonus to AC against the target ${NEXT}.`;
    const log = playing([MELEE, ATTACK, hit, miss, SUSTAIN], [2, 2, 2, 19, 2], { target: clubbing(), maxRounds: 4 });
    const [, first, ...later] = log.rolls("attack").map(({ needed }) => needed);
    expect(later).toEqual([first, first, first - 2]);
  });

  it("outlasts the hero's own blow by the turn that was paid for", () => {
    const own = { ...jabbing(1), tactics: [{ use: "trick" }, { use: "jab", if: "round = 2" }] };
    const log = playing([MELEE, ATTACK, hit, SUSTAIN], [15, 2, 15, 2, 2], { own, target: clubbing(), maxRounds: 3 });
    expect(bonuses(log).slice(1)).toEqual([-3, 0, -3, 0]);
  });
});

describe("a stance that punishes the marked", () => {
  const lines = [
    "Minor Action Personal",
    "Effect: When you assume this stance, mark one enemy within 6 squares. While in this stance, enemies marked by you provoke opportunity attacks from you when they miss you. You can use ranged basic attacks for opportunity attacks granted by this power.",
  ];
  const fight = (range, rolls, more) => {
    const target = { powers: { club: { range, attack: "+0 vs ac", hit: 10 } }, tactics: [{ use: "club" }] };
    return playing(lines, rolls, { usage: "Encounter ✦ Martial, Stance", target, ...more });
  };

  it("answers a miss with the sword from near and the bow from afar", () => {
    const [near, far] = [fight("melee", [2, 15, 8 + 4]), fight("ranged 9", [2, 15, 10 + 3])];
    expect([near.damage("target"), far.damage("target")]).toEqual([[8 + 4], [10 + 3]]);
  });

  it("lets a hit go, and a miss by one who is not marked", () => {
    const log = fight("melee", [19, 2], withOthers({ other: clubbing() }));
    expect(log.rolls("attack")).toHaveLength(2);
  });

  it("does not shoot without a bow", () => {
    const log = fight("ranged 9", [2], { own: { weapons: { sword: { damage: "1d8" } } } });
    expect(log.rolls("attack")).toHaveLength(1);
  });
});
