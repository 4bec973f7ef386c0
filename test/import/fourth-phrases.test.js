// Loosely worded effects of a hero's power: each reads as its plain wording does, or plays as it says.
import { describe, expect, it } from "vitest";
import { ATTACK, clubbing, MELEE, playing, printed, withOthers } from "./printed-power.js";

const NEXT = "until the end of your next turn";
const lines = (text) => [MELEE, ATTACK, text];
const fight = (text, rolls, more) => playing(lines(text), rolls, more);
const bonuses = (log) => log.rolls("attack").map(({ bonus }) => bonus);
/** A hero who uses the power, and jabs for 1 on later turns. */
const JABBING = {
  powers: { trick: "trick", jab: { attack: "+0 vs ac", hit: 1 } },
  tactics: [{ use: "trick" }, { use: "jab", if: "round > 1" }],
};

describe("another wording", () => {
  it.each([
    ["The target is dazed until your next turn.", "The target is dazed until the start of your next turn."],
    ["Until end of your following turn the target is slowed.", `The target is slowed ${NEXT}.`],
    ["The target is deaf until it saves.", "The target is deafened (save ends)."],
    ["The target is thrown 3 squares and lands prone.", "The target is pushed 3 squares and knocked prone."],
    ["The target takes persistent fire 5 (save ends).", "The target takes ongoing 5 fire damage (save ends)."],
    [`You gain fire resistance 5 ${NEXT}.`, `You gain resist 5 fire ${NEXT}.`],
    [`The target has a -2 AC penalty ${NEXT}.`, `The target takes a -2 penalty to AC ${NEXT}.`],
    ["The target's next attack takes a -2 penalty.", "The target takes a -2 penalty to its next attack roll."],
    ["You heal an amount equal to double your Con modifier.", "You heal twice your Constitution modifier hit points."],
    ["If the target is prone it takes 5 extra damage.", "If the target is prone, it takes 5 extra damage."],
    ["The target is knocked down on a critical hit.", "On a critical hit, the target is knocked prone."],
    ["Enemies next to the target take 5 damage.", "Each enemy adjacent to the target takes 5 damage."],
    ["Grant an ally within earshot a saving throw.", "One ally within 20 makes a saving throw."],
    ["Inflict 5 persistent damage (save ends).", "The target takes ongoing 5 damage (save ends)."],
    [`The target cannot see you ${NEXT}.`, `You are invisible to the target ${NEXT}.`],
    [
      `Allies who attack the target gain a +2 bonus to the attack roll ${NEXT}.`,
      `Your allies gain a +2 bonus to attack rolls against the target ${NEXT}.`,
    ],
    [`The target is dazed ${NEXT}. It is also slowed.`, `The target is dazed ${NEXT}. The target is slowed ${NEXT}.`],
  ])("%s", (loose, plain) => {
    const [one, other] = [loose, plain].map((text) => printed(lines(`Hit: 1 damage. ${text}`)).powers);
    expect([other.trick.unmodelled, one]).toEqual([undefined, other]);
  });
});

describe("more damage on later hits", () => {
  it("comes with the hero's next attack on the target, and no later one", () => {
    const text = "Hit: 3 damage. Your next attack against the target deals 5 extra damage.";
    const dealt = (rolls) => fight(text, rolls, { own: JABBING, maxRounds: 3 }).damage("target");
    expect([dealt([15, 15, 15]), dealt([15, 2, 15])]).toEqual([
      [3, 6, 1],
      [3, 1],
    ]);
  });

  it("comes with the next hit of an ally, by the hero's modifier", () => {
    const text = "Hit: 3 damage. The next ally to hit the target deals extra damage equal to your Wisdom modifier.";
    const log = fight(text, [15, 15, 15], { ...withOthers({ ally: clubbing() }), maxRounds: 2 });
    expect([log.damage("target"), log.damage("ally")]).toEqual([[3, 16, 10], []]);
  });
});

describe("a ban", () => {
  it("on shifting stops the shift", () => {
    const dancer = { powers: { hop: { range: "personal", effect: { shift: 2, direction: "away" } } } };
    const target = { ...dancer, tactics: [{ use: "hop" }] };
    const own = { ...JABBING, speed: 0 };
    const more = { ...withOthers({}, "#######\n#HT...#\n#######"), target, own, maxRounds: 2 };
    const dealt = (rolls) => fight(`Hit: The target cannot shift ${NEXT}.`, rolls, more).damage("target");
    expect([dealt([15, 15]), dealt([2])]).toEqual([[1], []]);
  });

  it("on charging or on ranged attacks takes those powers away", () => {
    const archer = {
      powers: { shot: { range: "ranged 9", attack: "+30 vs ac", hit: 10 } },
      tactics: [{ use: "shot" }],
    };
    const text = `Hit: The target cannot charge or make ranged attacks ${NEXT}.`;
    const taken = (rolls) => fight(text, rolls, { target: archer }).damage("attacker");
    expect([taken([15]), taken([2, 10])]).toEqual([[], [10]]);
  });

  it("on attacks that leave the hero out makes them miss", () => {
    const text = `Hit: The target cannot make attacks that do not include you ${NEXT}.`;
    const log = (whom) => fight(text, [15, 19], { ...withOthers({ ally: {} }), target: clubbing(whom) });
    expect([log("strongest enemy").damage("ally"), log("weakest enemy").damage("attacker")]).toEqual([[], [10]]);
  });

  it("removes the target from play", () => {
    const more = { ...withOthers({ ally: clubbing() }), target: clubbing() };
    const log = fight(`Hit: The target is removed from play ${NEXT}.`, [15], more);
    expect(log.rolls("attack")).toHaveLength(1);
  });
});

describe("an effect", () => {
  it("halves the damage that the target deals, or that the hero takes", () => {
    const taken = (text) => fight(`Hit: ${text} ${NEXT}.`, [15, 19], { target: clubbing() }).damage("attacker");
    expect([taken("The target deals half damage"), taken("You take half damage")]).toEqual([[5], [5]]);
  });

  it("hinders attacks on the hero, or on others", () => {
    const bonus = (text) => bonuses(fight(`Hit: ${text} ${NEXT}.`, [15, 2], { target: clubbing() }))[1];
    const onOthers = "The target takes a -2 penalty to attack rolls against your allies";
    expect([bonus("Attacks against you take a -2 penalty"), bonus(onOthers)]).toEqual([-2, 0]);
  });

  it("gives an ally a bonus to one attack on the target", () => {
    const text = "Hit: One ally within 5 gains a +2 bonus to their next attack roll against the target.";
    const log = fight(text, [15, 2, 2], { ...withOthers({ ally: clubbing() }), maxRounds: 2 });
    expect(bonuses(log).slice(1)).toEqual([2, 0]);
  });

  it("spoils one saving throw", () => {
    const text = "Hit: The target is dazed (save ends) and takes a -2 penalty to its next saving throw.";
    const log = fight(text, [15, 11, 11], { maxRounds: 2 });
    expect(
      log
        .rolls()
        .slice(-2)
        .map(({ bonus }) => bonus),
    ).toEqual([-2, 0]);
  });

  it("may ask how the attack came out", () => {
    const text = "Hit: 1 damage.\nEffect: If you miss, you and the target each take 4 damage.";
    const taken = (roll) => ["attacker", "target"].map((name) => fight(text, [roll]).damage(name));
    expect([taken(15), taken(2)]).toEqual([
      [[], [1]],
      [[4], [4]],
    ]);
  });

  it("may ask what the hero holds, and whether the target has acted", () => {
    const text = "Hit: 1 damage. If the target has not yet acted, it takes 2 extra damage.";
    const armed = `${text} If you are wielding an axe, add your Constitution modifier to the damage.`;
    const axe = { weapons: { axe: { damage: "1d8", keywords: ["axe"] } } };
    expect([fight(armed, [15]), fight(armed, [15], { own: axe })].map((log) => log.damage("target"))).toEqual([
      [3],
      [5],
    ]);
  });

  it("reaches only those of a group who are as it says", () => {
    const more = withOthers({ ally: {}, another: { hp: 600, conditions: ["prone"] } });
    const log = fight("Hit: Each prone ally within 5 takes 4 damage.", [15], more);
    expect([log.damage("ally"), log.damage("another")]).toEqual([[], [4]]);
  });

  it("in a zone is for those who are in it, and never a command", () => {
    const zone = `Effect: Creates a zone ${NEXT}. Enemies that end their turn in the zone take 5 damage.`;
    const log = playing(
      ["Standard Action Close burst 2\nTarget: Each enemy in burst", ATTACK, "Hit: 1 damage.", zone],
      [2],
    );
    expect([log.damage("target"), log.damage("attacker")]).toEqual([[5], []]);
  });
});

describe("a ruling", () => {
  const BURST = ["Standard Action Close burst 2\nTarget: Each enemy in burst", ATTACK, "Hit: 1 damage."];

  it("turns the target on its own ally, once", () => {
    const text = "Hit: The target makes a basic attack against a creature of your choice.";
    const target = { ...clubbing(), tactics: [] };
    const own = { tactics: [{ use: "trick", target: "weakest enemy" }] };
    const log = fight(text, [15, 15], { ...withOthers({ other: {} }), target, own, maxRounds: 2 });
    expect([log.damage("other"), log.damage("attacker")]).toEqual([[10], []]);
  });

  it("lets a save avoid any effect", () => {
    const text = "Hit: The target must make a saving throw or take 7 damage.";
    expect([9, 10].map((save) => fight(text, [15, save]).damage("target"))).toEqual([[7], []]);
  });

  it("spends momentum after what it pays for", () => {
    const text = "Hit: You gain momentum. If you have momentum, you can lose it to knock the target prone.";
    expect(fight(text, [15]).gains("target")).toEqual(["prone"]);
  });

  it("deals a zone's damage for its maker's turn once a round", () => {
    const zone = "Effect: The area becomes a zone until the end of the encounter.";
    const text = `${zone} At the start of each of your turns, enemies in the zone take 5 damage.`;
    expect(playing([...BURST, text], [2], { maxRounds: 2 }).damage("target")).toEqual([5, 5]);
  });

  it("ends a zone when the words before it say", () => {
    const text = "Effect: Until the end of your next turn, any enemy that starts its turn in the area takes 5 damage.";
    expect(playing([...BURST, text], [2], { maxRounds: 3 }).damage("target")).toEqual([5]);
  });

  it("plays a shift through enemies as a teleport", () => {
    const { trick } = printed(lines("Hit: 1 damage. Shift 3. You can move through enemies' squares.")).powers;
    expect(trick.hit[1]).toEqual({ teleport: 3, target: "self", if: "not self.immobilized" });
  });

  it("keeps a power whose Miss line says so", () => {
    const log = fight("Hit: 1 damage.\nMiss: You do not expend this power.", [2, 15], { maxRounds: 3 });
    expect(log.damage("target")).toEqual([1]);
  });
});
