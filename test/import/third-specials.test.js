import { expect, test } from "vitest";
import { beast, creature, fight, sample, striking } from "./third-support.js";

const BITE = "Attack: Bite +6 melee (3)";
const CLAWS = "Attack: Claw +6 melee (3)\nFull Attack: 2 claws +6 melee (3)";
const GRAB = "Improved Grab (Ex): It must hit with its bite.";
const rounds = (maxRounds) => ({ maxRounds });
const saves = (log) => log.rolls().filter(({ kind }) => /save/.test(kind));

test("poison does its secondary damage a minute later, even after a save", () => {
  const own = beast(
    "Attack: Bite +6 melee (3 plus poison)\nSpecial Attacks: Poison",
    "Poison (Ex): Injury, Fortitude DC 14, initial damage 1d4 Dex, secondary damage paralysis.",
  );
  own.powers.bite.usage = "encounter";
  expect(fight(own, "bite", [10, 14], {}, rounds(10)).gains("target")).not.toContain("paralyzed");
  expect(fight(own, "bite", [10, 14, 13], {}, rounds(12)).gains("target")).toContain("paralyzed");
});

test("a Pathfinder poison works each round until a save", () => {
  const own = creature(sample("third-pathfinder.txt").replace(/Aura .*\n/, ""));
  own.powers.bite.usage = "encounter";
  const log = fight(own, "bite", [10, 5, 16, 2, 16, 1, 17], {}, rounds(4));
  expect(saves(log).map(({ needed }) => needed)).toEqual([17, 17, 17]);
});

test("a rend needs both claws", () => {
  const own = beast(`${CLAWS}\nSpecial Attacks: Rend 2d6+7`);
  expect(fight(own, "full-attack", [10, 10, 12]).damage("target")).toEqual([3, 3, 12]);
  expect(fight(own, "full-attack", [1, 10, 10, 1], {}, rounds(2)).damage("target")).toEqual([3, 3]);
});

test("a grab constricts as it takes hold, and again in later rounds, but not one of its own size", () => {
  const own = beast(`${BITE}\nSpecial Attacks: Constrict 1d8+4, improved grab`, GRAB);
  const log = fight(own, ["constrict", "bite"], [10, 5, 14, 9, 5, 14, 7], {}, rounds(2));
  expect(log.damage("target")).toEqual([3, 9, 7]);
  expect(fight(own, "bite", [10], { size: "large" }).gains("target")).not.toContain("grappled");
});

test("the swallowed take damage on their turns, and the first size named is the limit", () => {
  const own = beast(
    `${BITE}\nSpecial Attacks: Improved grab, swallow whole`,
    `${GRAB}\nSwallow Whole (Ex): It gulps a held foe of up to one size smaller. Inside, the foe takes 2d6+4 points of crushing damage plus 5 points of acid damage per round. Its gut can hold 8 Tiny or smaller foes.`,
  );
  const log = fight(own, ["swallow-whole", "bite"], [10, 10, 2, 10, 2, 11], {}, rounds(2));
  expect(log.damage("target")).toEqual([3, 11, 5]);
});

test("a pounce is a full attack at +2 with rakes, which otherwise need a hold", () => {
  const own = beast(`${CLAWS}\nSpecial Attacks: Pounce, rake 1d4+1`, "Rake (Ex): Attack bonus +4 melee, damage 1d4+1.");
  const log = fight(own, ["pounce", "full-attack"], [1, 1, 1, 1, 1, 1], {}, rounds(2));
  expect(log.rolls("attack").map(({ bonus }) => bonus)).toEqual([8, 8, 6, 6, 6, 6]);
  expect(own.unmodelled).toBeUndefined();
});

test("a powerful charge has its own damage", () => {
  const own = beast(
    `${BITE}\nSpecial Attacks: Powerful charge`,
    "Powerful Charge (Ex): On a charge its bite deals 4d6+6 points of damage.",
  );
  expect(fight(own, "powerful-charge", [2, 25]).damage("target")).toEqual([25]);
});

test("a trample is halved by a save", () => {
  const own = beast(`${BITE}\nSpecial Attacks: Trample 2d6+6`, "Trample (Ex): Reflex half DC 17.");
  expect(fight(own, "trample", [17, 12]).damage("target")).toEqual([6]);
});

test("a trip uses its printed modifier", () => {
  const own = beast(
    `${BITE}\nSpecial Attacks: Trip`,
    "Trip (Ex): When it hits with a bite it may trip (+7 check modifier).",
  );
  expect(fight(own, "bite", [10, 10, 4]).gains("target")).toContain("prone");
  expect(fight(own, "bite", [10, 10, 2]).gains("target")).not.toContain("prone");
});

test("paralysis comes with the attacks that its text names", () => {
  const own = beast(
    "Attack: Bite +6 melee (3) or slam +6 melee (3)\nSpecial Attacks: Paralysis",
    "Paralysis (Ex): One hit by its bite must succeed on a DC 13 Fortitude save or be paralyzed for 2 rounds.",
  );
  expect(fight(own, "bite", [10, 12]).gains("target")).toContain("paralyzed");
  expect(fight(own, "slam", [10]).gains("target")).not.toContain("paralyzed");
});

test("two negative levels cost 10 hit points", () => {
  const own = beast(
    `${BITE}\nSpecial Attacks: Energy drain`,
    "Energy Drain (Su): Those hit by its bite gain two negative levels.",
  );
  expect(fight(own, "bite", [10], { level: 5 }).hp("target")).toBe(500 - 3 - 10);
});

test("a breath waits for its dice", () => {
  const own = beast(
    `${BITE}\nSpecial Attacks: Breath weapon`,
    "Breath Weapon (Su): Cone of fire, 30 feet, every 2 rounds; damage 2d6, Reflex half DC 15.",
  );
  const log = fight(own, ["breath-weapon", "bite"], [14, 8, 1, 15, 8], { resist: { fire: 1 } }, rounds(3));
  expect(log.damage("target")).toEqual([7, 3]);
});

test("a gaze works at the start of an enemy's turn", () => {
  const own = beast(
    `${BITE}\nSpecial Attacks: Stony gaze`,
    "Stony Gaze (Su): Turn to stone, range 30 feet, Fortitude DC 15 negates.",
  );
  expect(fight(own, [], [15, 14], {}, rounds(2)).gains("target")).toContain("petrified");
});

test("one save against a stench lasts the fight", () => {
  expect(saves(fight(creature(sample("third-pathfinder.txt")), [], [16], {}, rounds(3)))).toHaveLength(1);
});

test.each([
  [4, "panicked"],
  [5, "shaken"],
])("a frightful presence leaves one of %i Hit Dice %s", (level, state) => {
  const own = beast(
    `${BITE}\nSpecial Attacks: Frightful presence`,
    "Frightful Presence (Ex): Foes within 60 feet make a DC 15 Will save. Those with 4 or less HD are panicked for 3 rounds, and others are shaken for 3 rounds.",
  );
  expect(fight(own, "bite", [1, 14], { level }).gains("target")).toContain(state);
});

test("a sneak attack needs a foe that has lost its Dexterity bonus", () => {
  const own = beast(`${BITE}\nSpecial Attacks: Sneak attack +2d6`);
  expect(fight(own, "bite", [10, 7, 10], {}, rounds(2)).damage("target")).toEqual([10, 3]);
});

test.each([
  ["slashing", 95],
  ["fire", 90],
])("regeneration 5 after 10 %s leaves %i", (type, left) => {
  const own = beast(
    `${BITE}\nSpecial Qualities: Regeneration 5`,
    "Regeneration (Ex): Fire and acid deal normal damage to it.",
  );
  const foe = striking(`10 ${type}`, { usage: "encounter" });
  expect(fight(own, [], [15], foe, rounds(2)).hp("attacker")).toBe(left);
});

test("in Pathfinder, fire stops regeneration for one turn", () => {
  const text = sample("third-pathfinder.txt")
    .replace("fast healing 2", "regeneration 3 (acid)")
    .replace(/Aura .*\n/, "");
  expect(
    fight(creature(text), [], [20, 1], striking("10 acid", { usage: "encounter" }), rounds(3)).hp("attacker"),
  ).toBe(93);
});

test("death throes go off as it drops", () => {
  const own = beast(
    `${BITE}\nSpecial Attacks: Death throes`,
    "Death Throes (Ex): When killed, it bursts for 3d6 points of fire damage to all within 20 feet (Reflex DC 15 half).",
  );
  expect(fight(own, [], [15, 2, 12], striking("200"), {}).damage("target")).toEqual([12]);
});

test("an ability of another name is played only if it is understood whole", () => {
  const cry = (more) =>
    beast(
      `${BITE}\nSpecial Attacks: Bellow`,
      `Bellow (Su): Twice per day, all creatures within 30 feet ${more}must succeed on a DC 14 Will save or be dazed for 1 round.`,
    );
  expect(cry("").powers.bellow).toMatchObject({ usage: "2/day", range: "close burst 30 ft", save: "will vs 14" });
  expect(cry("with 3 Hit Dice or fewer ").powers.bellow).toBeUndefined();
  expect(cry("with 3 Hit Dice or fewer ").unmodelled).toEqual([expect.stringMatching(/^Bellow: /)]);
});

test("a rider goes with the attack that is named before its verb, and no other", () => {
  const { powers } = beast(
    "Attack: Bite +6 melee (3) or touch +6 melee touch (3)\nSpecial Attacks: Trip",
    "Trip (Ex): One that hits with a bite can trip with no touch attack.",
  );
  expect([powers.bite.hit, powers.touch.hit]).toEqual([["3 piercing", { use: "trip" }], "3"]);
});

test("a breath may both burn and stun", () => {
  const own = beast(
    `${BITE}\nSpecial Attacks: Breath weapon`,
    "Breath Weapon (Su): 10-foot cone, 1/day, damage 2d6 fire and stunned for 1 round, Reflex DC 13 half.",
  );
  const log = fight(own, "breath-weapon", [12, 9]);
  expect(log.damage("target")).toEqual([9]);
  expect(log.gains("target")).toContain("stunned");
});

test("a limit on a defence is named", () => {
  const own = beast(`${BITE}\nSpecial Qualities: Fast healing 2`, "Fast Healing (Ex): It heals only in mud.");
  expect(own.unmodelled).toEqual([expect.stringContaining("only in mud")]);
});
