import { describe, expect, it } from "vitest";
import { entry, fifth, striker, using, withFriend } from "./support.js";

const HIT = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit:";
const BITE = `${HIT} 5 (1d6 + 2) piercing damage`;
const brute = (text, ...others) => fifth("Cave Brute", entry("Strike", text), ...others);
const fight = (text, rolls, options) => using("5e", brute(text), "strike", rolls, options);
const mender = { powers: { mend: { range: "personal", effect: { heal: 100 } } }, tactics: [{ use: "mend" }] };

describe("an area", () => {
  it("does nothing to those in it whom its text leaves out", () => {
    const text =
      "The brute utters a foul word. Each non-undead creature within 30 feet of it must make a DC 12 Wisdom saving throw, taking 8 psychic damage on a failed save, or half as much damage on a successful one.";
    for (const roll of [2, 19]) {
      const log = fight(text, [2, roll], withFriend({ keywords: ["undead"] }));
      expect([log.hp("target"), log.hp("friend")]).toEqual([492, 600]);
    }
  });

  it("can be all whom it holds", () => {
    const text =
      "Constitution Saving Throw: DC 14, each creature Grappled by the brute. Failure: 9 Bludgeoning damage.";
    const hold = entry("Hold", `${HIT} The target is grappled (escape DC 12).`);
    const own = { tactics: [{ use: "strike" }, { use: "hold" }] };
    const log = using("5e", brute(text, hold), "", [10, 2], { ...withFriend(), own, maxRounds: 2 });
    expect([log.hp("target"), log.hp("friend")]).toEqual([491, 600]);
  });
});

describe("a drain", () => {
  const drain = "The target's hit point maximum is reduced by an amount equal to the";

  it("of one type leaves out the rest of the hit", () => {
    const text = `${HIT} 7 piercing damage plus 4 necrotic damage. ${drain} necrotic damage taken, and the brute regains hit points equal to that amount.`;
    expect(fight(text, [10]).hp("target")).toBe(500 - 11);
    expect(fight(text, [10], { target: mender }).hp("target")).toBe(500 - 4);
  });

  it("of one type leaves the rest its crit", () => {
    const text = `${BITE} plus 4 necrotic damage. ${drain} necrotic damage taken.`;
    expect(fight(text, [20, 8, 6]).hp("target")).toBe(500 - 4 - 8 - 6);
    expect(fight(text, [19, 8]).hp("target")).toBe(500 - 4 - 8);
  });

  it("after a save for half takes what either result dealt", () => {
    const text = `One creature within 5 feet of the brute must make a DC 12 Constitution saving throw, taking 8 psychic damage on a failed save, or half as much damage on a successful one. ${drain} damage taken.`;
    expect([11, 12].map((roll) => fight(text, [roll], { target: mender }).hp("target"))).toEqual([492, 496]);
  });

  it("can heal its user by half", () => {
    const text = `${HIT} 7 necrotic damage, and the brute regains hit points equal to half the damage dealt.`;
    expect(fight(text, [10, 10, 10, 1], { target: striker(9), maxRounds: 2 }).hp("attacker")).toBe(500 - 9 + 3);
  });
});

describe("a hit", () => {
  it("can grapple in place of its damage", () => {
    const creature = brute(`${BITE}. Instead of dealing damage, the brute can grapple the target (escape DC 13).`);
    const [strike, grapple] = [using("5e", creature, "strike", [10, 5]), using("5e", creature, "strike-grapple", [10])];
    expect([strike.hp("target"), strike.gains("target")]).toEqual([495, []]);
    expect([grapple.hp("target"), grapple.gains("target")]).toEqual([500, ["grappled"]]);
  });

  it("can start a contest, which a tie does not win", () => {
    const text = `${BITE}. The target must succeed on a Strength contest against the brute or be knocked prone.`;
    expect(fight(text, [10, 5, 10, 11]).gains("target")).toEqual(["prone"]);
    expect(fight(text, [10, 5, 10, 10]).gains("target")).toEqual([]);
  });

  it("can give advantage on one attack alone", () => {
    const text = `${HIT} 1 piercing damage, and the next attack roll made against the target before the start of the brute's next turn has Advantage.`;
    const pal = { hp: 9, ac: 10, initiative: 50, ...striker(1, { times: 2 }) };
    const more = { sides: { a: { attacker: 1, pal: 1 }, b: { target: 1 } }, creatures: { pal } };
    expect(fight(text, [10, 10, 10], more).text.match(/roll: advantage/g)).toHaveLength(1);
  });

  it("has other numbers under a spell only once its stat is set", () => {
    const club = `Melee Weapon Attack: +2 to hit (+6 to hit with shillelagh), reach 5 ft., one target. Hit: 2 bludgeoning damage, or 8 bludgeoning damage with shillelagh.`;
    const { unmodelled, ...creature } = brute(club, entry("Spellcasting", "(+4 to hit) shillelagh", "trait"));
    expect(unmodelled).toEqual(["Spellcasting: (+4 to hit) shillelagh"]);
    const lost = (roll, own) => 500 - using("5e", creature, "strike", [roll], { own }).hp("target");
    expect([lost(7), lost(8), lost(4, { stats: { withShillelagh: 1 } })]).toEqual([0, 2, 8]);
  });

  it("can leave a web, which costs its victim each action until it breaks free", () => {
    const text = `${HIT} The target is restrained. As an action, the restrained target can make a DC 12 Strength check, bursting the webbing on a success.`;
    const own = { tactics: [{ use: "strike", if: "round = 1" }] };
    const log = fight(text, [10, 11, 12, 10], { own, target: striker(3), maxRounds: 3 });
    expect(log.damage("attacker")).toEqual([3]);
  });

  it("can make the escape from its grapple harder", () => {
    const text = `${BITE}, and the target is grappled (escape DC 13). Ability checks made to escape this grapple have Disadvantage.`;
    expect(fight(text, [10, 5, 3], { target: { tactics: [{ use: "escape" }] } }).text).toMatch(/roll: disadvantage/);
  });

  it("holds one creature for each tendril that a trait counts", () => {
    const text = `${HIT} The target is grappled (escape DC 13). Until the grapple ends, the brute can't use the same tendril on another target.`;
    const { powers } = brute(text, entry("Tendrils", "The brute can have up to six tendrils at a time.", "trait"));
    expect(powers.strike.hit[0].if).toBe("self.holding < 6");
    expect(brute(text).unmodelled).toHaveLength(1);
  });
});

describe("a lasting effect", () => {
  const GAZE =
    "The brute glares at one creature it can see within 30 feet of it. The target must succeed on a DC 12 Wisdom saving throw or be";

  it("gives way to one that comes instead", () => {
    const text = `${GAZE} frightened for 1 minute. If the saving throw fails by 5 or more, the target is instead paralyzed for 1 minute.`;
    expect([8, 7].map((roll) => fight(text, [roll]).gains("target"))).toEqual([["frightened"], ["paralyzed"]]);
  });

  it("can make its own repeated save harder, and not the first", () => {
    const text = `${GAZE} frightened for 1 minute. The target can repeat the saving throw at the end of each of its turns, with disadvantage if the brute is within line of sight, ending the effect on itself on a success.`;
    expect(fight(text, [2, 2]).text.match(/roll: disadvantage/g)).toHaveLength(1);
  });

  it("can end with its maker", () => {
    const own = { hp: 1 };
    const sides = { a: { attacker: 1, pal: 1 }, b: { target: 1 } };
    const creatures = { pal: { hp: 500, ac: 10, tactics: [] } };
    const log = fight(`${GAZE} deafened until the brute dies.`, [2, 10], { own, target: striker(1), sides, creatures });
    expect(log.ends("target")).toEqual(["deafened"]);
  });
});

describe("a multiattack", () => {
  const bite = entry(
    "Bite",
    `${HIT} 3 piercing damage, and the target is grappled (escape DC 13). While Grappled, the target can't be targeted by the brute's Tail.`,
  );
  const tail = entry("Tail", `${HIT} 5 bludgeoning damage.`);
  const routine = (text) => fifth("Cave Brute", entry("Multiattack", text), bite, tail);

  it("takes an attack that its target may not face to someone else", () => {
    const creature = routine("The brute makes one Bite attack and one Tail attack.");
    const log = using("5e", creature, "multiattack", [10, 10], withFriend());
    expect([log.hp("target"), log.hp("friend")]).toEqual([497, 595]);
  });

  it("that moves first reaches that much farther", () => {
    const pounce = entry("Pounce", "The brute moves up to half its Speed, and it makes one Tail attack.", "legendary");
    const creature = { ...fifth("Cave Brute", pounce, tail), stats: { legendary: 1 }, speed: 30 };
    const hp = (apart, rolls) =>
      using("5e", creature, "pounce", rolls, { own: { initiative: -100 }, map: { apart } }).hp("target");
    expect([hp("20 ft", [10]), hp("25 ft", [])]).toEqual([495, 500]);
  });

  it("can roll its number of attacks", () => {
    expect(using("5e", routine("The brute makes 1d4 Tail attacks."), "multiattack", [2, 10, 10]).hp("target")).toBe(
      490,
    );
  });

  it("is that of the form in which it fights", () => {
    const { powers } = routine(
      "In bat form, the brute makes two tail attacks. In hybrid form, it makes three tail attacks.",
    );
    expect(powers.multiattack.effect).toMatchObject([{ use: "tail", times: 3 }]);
    expect(powers["multiattack-option-2"]).toBeUndefined();
  });
});

it.each([
  ["a test that leads nowhere", `${BITE}. If the target is an elf, this effect lasts for 1 hour.`],
  ["a test after two effects", `${BITE}. The target is pushed 10 feet and knocked prone if it is Small or smaller.`],
  [
    "damage that waits on the drop that it would cause",
    `${BITE}. If this attack reduces the target to 0 hit points, it takes 4 fire damage.`,
  ],
  [
    "whether the hit or its save is meant",
    `${BITE}, and the target must succeed on a DC 9 Strength saving throw or be blinded for 1 minute. The target is knocked prone.`,
  ],
  ["a gift to the target", `${BITE}. It regains 5 hit points.`],
  ["a subject that is not the creature", `${BITE}. The rider regains 5 hit points.`],
  ["a state that lasts", `${BITE}. While the target is prone, it has disadvantage on saving throws.`],
  [
    "an effect with no result of its own",
    "Each creature within 5 feet of the brute must make a DC 9 Wisdom saving throw, taking 8 fire damage on a failed save, or half as much damage on a successful one. The target is knocked prone.",
  ],
])("does not guess at %s", (_, text) => {
  const { powers, unmodelled } = brute(text);
  expect(unmodelled).toHaveLength(1);
  expect(JSON.stringify(powers)).not.toMatch(/prone|heal|push|hour|60 minutes|4 fire/);
  expect([powers.strike.hit ?? powers.strike.fail].flat()[0]).toMatch(/^1d6\+2 piercing$|^8 fire$/);
});
