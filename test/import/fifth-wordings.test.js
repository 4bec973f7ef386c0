// 5e actions as other authors word them: abridged, or with commas and apostrophes lost.
import { describe, expect, it } from "vitest";
import { entry, fifth, using, withFriend } from "./support.js";

const HIT = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage";
const SHORT = "Melee Weapon Attack: +4 to hit, 5 ft., one target, 5 (1d6+2) piercing";
const CONE =
  "The newt exhales sparks in a 30-foot cone. Each creature in that area must make a DC 13 Dexterity saving throw";
const BLAST = `${CONE}, taking 7 (2d6) fire damage on a failed save, or half as much damage on a successful one.`;
const newt = (text, name = "Jab") => fifth("Marsh Newt", entry(name, text));

describe("another wording means the same as the usual one", () => {
  it.each([
    [`${SHORT}.`, `${HIT}.`],
    [`${HIT.replace("5 ft.", "5 ft. or 10 ft.")}.`, `${HIT.replace("5 ft.", "10 ft.")}.`],
    [`${HIT.replace("Attack:", "Damage:")}.`, `${HIT}.`],
    [`${SHORT.replace("5 ft., one target,", "0' 1 tgt in the swarm's space.")}.`, `${HIT}.`],
    [
      `${SHORT.replace("Melee", "Ranged").replace("5 ft.", "5 ft. or range 20/60'")}.`,
      `${HIT.replace("Melee", "Melee or Ranged").replace("5 ft.", "5 ft. or range 20/60 ft.")}.`,
    ],
    [`${HIT.replace("Hit:", "Hit.")}.`, `${HIT}.`],
    ["Melee Weapon Attack: +4 to hit 5' 1 tgt. 5 (1d6+2) piercing + 3 (1d6) cold.", `${HIT} plus 3 (1d6) cold damage.`],
    [
      "Ranged Weapon Attack: +4 to hit 20/60' one target 5 (1d6+2) piercing.",
      `${HIT.replace("Melee", "Ranged").replace("reach 5", "range 20/60")}.`,
    ],
    [
      `${SHORT} and target knocked prone (DC 12 Str negates).`,
      `${HIT}, and the target must succeed on a DC 12 Strength saving throw or be knocked prone.`,
    ],
    [
      `${SHORT} and target: DC 12 Con save or poisoned 1 min. Target can re-save at end of each of its turns success ends effect on itself.`,
      `${HIT}, and the target must succeed on a DC 12 Constitution saving throw or be poisoned for 1 minute. The target can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success.`,
    ],
    [
      `${HIT}. If the target is a creature  it makes a DC 12 Wisdom saving throw. On a failure  it is stunned until the end of the newts next turn.`,
      `${HIT}. If the target is a creature, it must succeed on a DC 12 Wisdom saving throw or be stunned until the end of the newt's next turn.`,
    ],
    [
      `${SHORT} and target grappled (escape DC 12). Until grapple ends target restrained and newt can't use Jab on another.`,
      `${HIT}, and the target is grappled (escape DC 12). Until this grapple ends, the target is restrained, and the newt can't use its jab on another target.`,
    ],
    ["Coughs up sparks in 30' cone. Each creature in area: 7 (2d6) fire (DC 13 Dex half).", BLAST],
    [
      "Sparks pour from the newt in a 30-foot cone. Those in the area take 7 (2d6) fire damage, or half damage with a successful DC 13 Dexterity saving throw.",
      BLAST,
    ],
    [
      "The newt targets a creature within 60 feet  forcing it to make a DC 16 Wisdom saving throw. On a failure  it takes 7 (2d6) psychic damage.",
      "One creature within 60 feet of the newt must succeed on a DC 16 Wisdom saving throw or take 7 (2d6) psychic damage.",
    ],
  ])("%s", (other, usual) => {
    expect(newt(usual).unmodelled).toBeUndefined();
    expect(newt(other)).toEqual(newt(usual));
  });
});

describe("what cannot be told is not guessed", () => {
  it.each([
    // Does a success keep it on its feet?
    "Each creature within 10' of it: 7 (2d6) thunder and knocked prone (DC 13 Con half).",
    // Only a part is negated.
    "Each creature within 10' of it: 7 (2d6) thunder and knocked prone (DC 13 Con negates prone).",
    "Each creature within 10' of it: 7 (2d6) thunder and is blinded and deafened for 1 min (DC 13 Con half and not blinded).",
    "Leaps away and spits sparks in a 30' cone. Each creature in area: 7 (2d6) fire (DC 13 Dex half).",
    "The newt explodes. Each creature within 10' of it: 7 (2d6) fire (DC 13 Dex half).",
  ])("%s", (text) => {
    expect(newt(text).powers).toBeUndefined();
  });

  it("keeps an abridged attack's damage, and lists its rider", () => {
    const { powers, unmodelled } = newt(`${SHORT} and target forgets its name.`);
    expect(powers.jab.hit).toBe("1d6+2 piercing");
    expect(unmodelled).toEqual(["Jab: 5 (1d6+2) piercing and target forgets its name."]);
  });
});

describe("the first part of an action is played, and the rest is listed", () => {
  const SAVE =
    "The newt chooses one creature it can see within 30 feet. The target must succeed on a DC 12 Wisdom saving throw";

  it.each([
    [
      `${HIT.replace("5 ft., one target", "0 ft., every target in the swarm's space")}.`,
      { range: "melee 5 ft", hit: "1d6+2 piercing" },
    ],
    [
      HIT.replace(/Hit: .*/, "Hit: The target is grappled (escape DC 12) and forgets its name."),
      { hit: { apply: "grappled" } },
    ],
    [
      `${SAVE} or take 7 (2d6) psychic damage and forget its name. If the saving throw succeeds, the target takes half damage and suffers no other effect.`,
      { save: "wis vs 12", fail: "2d6 psychic", success: "half" },
    ],
  ])("%s", (text, power) => {
    const { powers, unmodelled } = newt(text);
    expect(powers.jab).toMatchObject(power);
    expect(unmodelled).toHaveLength(1);
  });

  it("but not damage that the lost words halve", () => {
    expect(newt(`${SAVE} or take 7 (2d6) psychic damage and forget its name, or half of each.`).powers).toBeUndefined();
  });
});

it.each([
  ["this newt's Jab", "not target.immune-to-jab by you"],
  ["any Jab", "not target.immune-to-jab"],
  ["the Jab of all newts", "not target.immune-to-jab"],
])("immunity to %s", (what, requires) => {
  const text = `${CONE} or be blinded for 1 minute. If a creature's saving throw is successful, it is immune to ${what} for 24 hours.`;
  expect(newt(text).powers.jab.requires).toBe(requires);
});

it("a creature does not fight in a form that bars its other attacks", () => {
  const { powers } = fifth(
    "Marsh Newt",
    entry("Bite", `${HIT}.`),
    entry("Spear (Humanoid Form Only)", `${HIT}.`),
    entry("Change Shape", "The newt takes another shape. In humanoid form, it can attack only with its spear."),
  );
  expect([powers.bite.for, powers.spear.for]).toEqual([undefined, "0 > 0"]);
});

describe("in a fight", () => {
  it("a bloodied crowd deals half", () => {
    const crowd = newt(`${HIT}, or half damage if the newt is bloodied.`);
    const sting = { powers: { sting: { attack: "+0", hit: 6 } }, tactics: [{ use: "sting" }], initiative: 1000 };
    expect(using("5e", crowd, "jab", [15, 8]).damage("target")).toEqual([8]);
    const halved = (roll) => using("5e", crowd, "jab", [15, 15, roll], { own: { hp: 10 }, target: sting });
    expect(halved(4).damage("target")).toEqual([4]);
    expect(() => halved(5)).toThrow("cannot give");
  });

  it("a kind of creature saves with disadvantage", () => {
    const blast = newt(`${BLAST} Plants have disadvantage on the save.`);
    // A script that stops short names the roll that comes next.
    const saving = (keywords) => () => using("5e", blast, "jab", [], { target: { keywords } });
    expect(saving([])).toThrow("missing, for 1d20.");
    expect(saving(["plant"])).toThrow("missing, for min(1d20, 1d20)");
  });

  it("an attack on all in reach forces one save on each that it hits", () => {
    const sweep = newt(
      "Melee Weapon Attack: +0 to hit, reach 5 ft., all creatures in reach. Hit: 3 cold damage, and the target must succeed on a DC 30 Constitution saving throw or take 4 fire damage.",
    );
    const fight = using("5e", sweep, "jab", [15, 15, 15, 15], withFriend());
    expect([fight.damage("target"), fight.damage("friend")]).toEqual([
      [3, 4],
      [3, 4],
    ]);
  });

  it("extra damage is of the attack's type", () => {
    const { hit } = newt(`${HIT}. If the target is prone  it takes an extra 3 (1d6) damage.`).powers.jab;
    expect(hit).toEqual(["1d6+2 piercing", { damage: "1d6 piercing", if: "target.prone" }]);
  });

  it("one that cannot grapple a second creature can still attack it", () => {
    const grab = `${HIT}, and the target is grappled (escape DC 12). Until this grapple ends  the newt can't`;
    expect(newt(`${grab} grapple another target.`).powers.jab.requires).toBeUndefined();
    expect(newt(`${grab} jab another target.`).powers.jab.requires).toContain("target.grappled by you");
  });

  it("a charge that is told of after a save belongs to the hit", () => {
    const save = `${HIT}  and the target makes a DC 12 Strength saving throw  falling prone on a failure.`;
    const { powers } = newt(
      `${save} If the newt moves at least 20 feet straight towards the target before the attack  the attack deals an extra 4 cold damage.`,
    );
    expect(powers.jab.hit).toContainEqual({ damage: "4 cold", if: "self.moved >= 20" });
    expect(powers["jab-save"].fail).toEqual({ apply: "prone" });
    expect(newt(`${save} The target is pushed 5 feet.`).unmodelled).toEqual(["Jab: The target is pushed 5 feet."]);
  });

  it("an attack may be borrowed, with more to it", () => {
    const trip = "The newt attacks with their jab. On a hit, the target falls prone.";
    const { powers } = fifth("Marsh Newt", entry("Jab", `${HIT}.`), entry("Trip", trip, "bonus"));
    expect(powers.trip).toMatchObject({ action: "bonus", attack: "+4", hit: ["1d6+2 piercing", { apply: "prone" }] });
  });

  it("a heading may ask for a bloodied user", () => {
    expect(newt(BLAST, "Jab (1/Day, While Bloodied)").powers.jab).toMatchObject({
      usage: "1/day",
      requires: "self.bloodied",
    });
  });
});

describe("multiattack", () => {
  const attack = (name, roll = "Melee Weapon Attack: +0 to hit, reach 5 ft.") =>
    entry(name, `${roll}, one target. Hit: 3 piercing damage.`);
  const armed = (text) =>
    fifth(
      "Marsh Newt",
      entry("Multiattack", text),
      attack("Bite"),
      attack("Claw"),
      attack("Spit Mud", "Ranged Weapon Attack: +0 to hit, range 30 ft."),
      attack("Spear", "Melee or Ranged Weapon Attack: +0 to hit, reach 5 ft. or range 20/60 ft."),
    );
  const waysOf = ({ powers }) =>
    Object.entries(powers)
      .filter(([key]) => /^multiattack(?:-option|$)/.test(key))
      .map(([, { effect }]) => effect.map(({ use, times = "" }) => use + times).join(" "));

  it.each([
    ["The newt attacks twice with its claw.", ["claw2"]],
    ["The creature makes two attacks with their claws.", ["claw2"]],
    ["The newt attacks with its bite and twice with its claws  or throws two spears.", ["bite claw2", "spear-ranged2"]],
    ["The newt makes two attacks with its bite and claws.", ["bite claw"]],
    ["One Bite and two Claws or three Spit Muds.", ["bite claw2", "spit-mud3"]],
    ["One Bite attack one Claw attack and 2 Spit Mud attacks.", ["bite claw spit-mud2"]],
    ["Spit Mud then two Bites or two Claws.", ["spit-mud bite2", "spit-mud claw2"]],
    ["Three Bite or Claw attacks.", ["bite3", "claw3", "bite2 claw", "bite claw2"]],
    ["The newt makes two attacks with its bite or its claw.", ["bite2", "claw2"]],
    ["Three Claws. Can replace two with Spit Mud.", ["claw3", "claw spit-mud"]],
    ["The newt bites once and claws twice. In place of its bite  it can spit mud.", ["bite claw2", "claw2 spit-mud"]],
    ["The newt makes two melee attacks: one with its spear and one with its bite.", ["spear bite"]],
    ["The newt makes two bite attacks, two claw attacks, or one of each.", ["bite2", "claw2", "bite claw"]],
    ["The newt makes two bite attacks, three claw attacks, or one of each.", []],
    ["The newt makes one bite attack, two claw attacks, or three spit mud attacks.", ["bite", "claw2", "spit-mud3"]],
    ["Two Bites or Claws; or three Spit Muds.", ["bite2", "claw2", "bite claw", "spit-mud3"]],
    [
      "The newt makes two melee attacks, using any combination of bite and claw attacks.",
      ["bite2", "claw2", "bite claw"],
    ],
    ["Two Bite or Claw attacks. The bite attack can be used only once per turn.", ["claw2", "bite claw"]],
    ["The newt makes two claw attacks, but no more than one of them can be a bite.", ["claw2", "claw bite"]],
    ["The newt makes two claw attacks; in toad form, it instead makes one bite attack.", ["claw2"]],
    ["Two Clews.", []],
    ["Two Bites and Claws.", []],
    ["Two Claws against each enemy.", []],
  ])("%s", (text, ways) => {
    const creature = armed(text);
    expect(waysOf(creature)).toEqual(ways);
    expect(creature.unmodelled).toEqual(ways.length > 0 ? undefined : [`Multiattack: ${text}`]);
  });

  it("keeps a limit for each target, and lists it", () => {
    const creature = armed("Two Bite or Claw attacks. No creature can be hit by more than one bite attack per turn.");
    expect(waysOf(creature)).toEqual(["claw2", "bite claw"]);
    expect(creature.unmodelled).toHaveLength(1);
  });

  it("knows an attack with a save by a part of its name", () => {
    const rod = `${HIT}, and the target must succeed on a DC 12 Strength saving throw or be knocked prone.`;
    expect(waysOf(fifth("Newt", entry("Multiattack", "Two rod attacks."), entry("Rod of Mud", rod)))).toEqual([
      "rod-of-mud2",
    ]);
  });

  it("takes either of two weapons of a kind", () => {
    const { powers } = fifth("Newt", entry("Multiattack", "2 of either Axes."), attack("War Axe"), attack("Hand Axe"));
    expect(waysOf({ powers })).toEqual(["war-axe2", "hand-axe2", "war-axe hand-axe"]);
  });

  it("does not tie up every tentacle with one", () => {
    const hold =
      "Until this grapple ends, the target is restrained, and the newt can't use this tentacle on another target.";
    const creature = fifth(
      "Marsh Newt",
      entry("Multiattack", "The newt makes two tentacle attacks."),
      entry("Tentacle", `${HIT}, and the target is grappled (escape DC 12). ${hold}`),
    );
    expect(creature.powers.tentacle.requires).toBeUndefined();
    expect(creature.unmodelled).toEqual([`Tentacle: ${hold}`]);
  });

  it("adds a rider once, and only when two of the named attacks hit", () => {
    const creature = armed("One Bite and three Claws. If it hits one creature with two Claws target takes 10 cold.");
    const damage = (rolls) => using("5e", creature, "multiattack", rolls).damage("target");
    expect(damage([15, 15, 2, 2])).toEqual([3, 3]);
    expect(damage([2, 15, 15, 15])).toEqual([3, 3, 10, 3]);
  });
});
