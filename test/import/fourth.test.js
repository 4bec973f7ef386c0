import { describe, expect, it } from "vitest";
import { assemble } from "../../src/import/assemble.js";
import { readFourthMonsters } from "../../src/import/fourth/monsters.js";
import { readFourthPowers } from "../../src/import/fourth/powers.js";
import { duel, play, programOf } from "../support/battle.js";

const orcus = (powers) => `> #### Bog Warden
> **Level 4 Elite Wrecker** (350 XP)
> Large Fey Beast (Unaligned)
> **Initiative:** +100; **Speed:** 5, swim 6
> **AC:** 17; **Fort:** 18, **Ref:** 14, **Will:** 15; **Saving Throws:** +2
> **HP:** 120, **Staggered:** 60
> **Resist:**&nbsp;acid, cold 5, **Vulnerable:**&nbsp;fire 10
>
> ‡ **Maul** (standard, at-will)
> +9 vs AC; 1d8+4 damage.
${powers.replace(/^/gm, "> ")}

It guards the bog.`;

const EARLY = `Ash Stalker Level 3 Solo Lurker
Medium shadow humanoid XP 750
Initiative +7 Senses Perception +2; darkvision
Embers (Fire) aura 1; any enemy that starts its turn in the aura takes 3 fire damage.
HP 160; Bloodied 80
AC 17; Fortitude 14, Reflex 16, Will 13
Resist 5 fire
Saving Throws +5
Speed 6
m Hook (standard; at-will) ✦ Weapon
+8 vs. AC; 1d6 + 3 damage, and the target is slowed and takes ongoing 5 fire
damage (save ends both).
C Cinders (minor; recharge ⚄ ⚅) ✦ Fire
Close blast 3; +6 vs. Reflex; 2d6 fire damage. Miss: Half damage.
Slip (immediate reaction, when missed by a melee attack; at-will)
The stalker shifts 1 square.
Combat Advantage
The stalker deals an extra 1d6 damage against any target it has combat advantage against.
Alignment Evil Languages Common
Str 12 (+2) Dex 17 (+4) Wis 12 (+2)`;

const LATER = `Ash Stalker Level 3 Solo Lurker
Medium shadow humanoid XP 750
HP 160; Bloodied 80 Initiative +7
AC 17, Fortitude 14, Reflex 16, Will 13 Perception +2
Speed 6 Darkvision
Resist 5 fire
Saving Throws +5
Traits
Embers (fire) ✦ Aura 1
Any enemy that starts its turn in the aura takes 3 fire damage.
Combat Advantage
The stalker deals 1d6 extra damage against any creature granting combat advantage to it.
Standard Actions
m Hook (weapon) ✦ At-Will
Attack: Melee (one creature); +8 vs. AC
Hit: 1d6 + 3 damage, and the target is slowed and takes ongoing 5 fire damage (save ends both).
Minor Actions
C Cinders (fire) ✦ Recharge 5 6
Attack: Close blast 3; +6 vs. Reflex
Hit: 2d6 fire damage.
Miss: Half damage.
Triggered Actions
Slip ✦ At-Will
Trigger: The stalker is missed by a melee attack.
Effect (Immediate Reaction): The stalker shifts 1 square.
Str 12 (+2) Dex 17 (+4) Wis 12 (+2)
Alignment evil Languages Common`;

const creatureOf = (text) => assemble(readFourthMonsters(text).blocks[0]).creature;
const withPower = (text) => creatureOf(orcus(`† **Trick** (standard, at-will)\n${text}`));
const trick = (text, rolls, target = {}, more = {}) =>
  play(duel("4e", { ...withPower(text), tactics: [{ use: "trick" }] }, target, more), rolls);

describe("4e monster blocks", () => {
  it("reads an Orcus block's numbers", () => {
    expect(creatureOf(orcus(""))).toEqual({
      level: 4,
      traits: ["elite"],
      size: "large",
      keywords: ["fey", "beast"],
      initiative: 100,
      speed: 5,
      ac: 17,
      defenses: { fortitude: 18, reflex: 14, will: 15 },
      hp: 120,
      resist: { acid: 5, cold: 5 },
      vulnerable: { fire: 10 },
      powers: { maul: { attack: "+9 vs ac", hit: "1d8+4" } },
    });
  });

  it.each([EARLY, LATER])("reads both layouts in full (%#)", (text) => {
    const creature = creatureOf(text);
    expect(creature.unmodelled).toBeUndefined();
    expect(creature).toMatchObject({
      hp: 160,
      initiative: 7,
      traits: ["solo"],
      resist: { fire: 5 },
      modifiers: { "combat-advantage": { add: "1d6", to: "damage", if: "event.advantage" } },
      powers: {
        embers: { range: "close burst 1", effect: { zone: { startOfTurn: "3 fire", follows: "self" } } },
        hook: { attack: "+8 vs ac", hit: ["1d6+3", { apply: "slowed", ongoing: "5 fire", until: "save ends" }] },
        cinders: { action: "minor", usage: "recharge 5", range: "close blast 3", hit: "2d6 fire", miss: "half" },
        slip: { action: "immediate", trigger: "you are missed", requires: "event.melee" },
      },
    });
    expect(() => programOf(duel("4e", creature))).not.toThrow();
  });

  it("names a block without hit points, and reads on", () => {
    const { blocks, skipped } = readFourthMonsters(`${EARLY.replace(/HP.*\n/, "")}\n\n${orcus("")}`);
    expect(skipped).toEqual([{ name: "Ash Stalker", line: 1, reason: "it has no number for HP" }]);
    expect(blocks.map(({ name }) => name)).toEqual(["Bog Warden"]);
  });

  it("makes a secondary attack only after a hit", () => {
    const text = "+9 vs AC; 3 damage. Secondary Attack: +5 vs Will; 4 cold damage.";
    expect(trick(text, [10, 10]).hp("target")).toBe(493);
    expect(trick(text, [1]).hp("target")).toBe(500);
  });

  it("makes several attacks", () => {
    expect(trick("The warden makes two *maul* attacks.", [10, 6, 10, 7]).damage("target")).toEqual([6, 7]);
  });

  it("gives the worse condition only to a target that already has the lesser", () => {
    const text =
      "+9 vs AC; the target is slowed until the end of the encounter. If the target is already slowed, it is weakened instead.";
    expect(trick(text, [10]).gains("target")).toEqual(["slowed"]);
    expect(trick(text, [10], { conditions: ["slowed"] }).gains("target")).toContain("weakened");
  });

  it("needs combat advantage if the block says so", () => {
    const text = "+9 vs AC (the warden must have combat advantage against the target); 5 damage.";
    expect(trick(text, []).hp("target")).toBe(500);
    expect(trick(text, [10], { conditions: ["dazed"] }).hp("target")).toBe(495);
  });

  it("takes a healing surge", () => {
    const text = "+9 vs AC; the target loses 1 recovery.";
    const powers = { last: { requires: "self.surges = 0", effect: "1" } };
    expect(trick(text, [10], { powers, tactics: [{ use: "last" }] }).uses("target")).toEqual(["last"]);
  });

  it("ends a grab's damage with the grab", () => {
    const text = "+9 vs AC; the target takes persistent 5 damage until it escapes the grapple.";
    expect(trick(text, [10]).hp("target")).toBe(500);
    expect(trick(text, [10], { conditions: ["grabbed"] }).hp("target")).toBe(495);
  });

  it("keeps the damage, and lists a rider that it cannot play", () => {
    const { powers, unmodelled } = withPower("+9 vs AC; 5 damage, and the target is bewildered (save ends).");
    expect(powers.trick.hit).toBe("5");
    expect(unmodelled).toEqual(["Trick: 5 damage, and the target is bewildered (save ends)."]);
  });

  it.each([
    "Only under a full moon; +9 vs AC; 5 damage.",
    "+9 vs AC; the target is stunned.",
    "+9 vs AC; the target is restrained until it escapes.",
    "Far burst 1 within 5; 5 damage. Miss: Half damage.",
  ])("plays nothing of: %s", (text) => {
    const { powers, unmodelled } = withPower(text);
    expect(powers.trick).toBeUndefined();
    expect(unmodelled).toEqual([`Trick: ${text}`]);
  });
});

describe("4e powers", () => {
  it("reads any letter case and hyphen", () => {
    const text =
      "Jab Rogue Attack 1\nAt-Will ✦ Martial\nMinor Action Melee 1\nAttack: Dexterity vs. AC\nHit: 1d4 damage.";
    const jab = { level: 1, action: "minor", keywords: ["martial"], range: "melee 1", attack: "dex vs ac", hit: "1d4" };
    for (const typed of [text.toUpperCase(), text.toLowerCase(), text.replace("-", "\u2011")]) {
      expect(readFourthPowers(typed).powers).toEqual({ jab });
    }
  });

  it("reads a power as printed, without its flavour", () => {
    const { powers, skipped } = readFourthPowers(`Brine Lash Wizard Attack 5
Salt water leaps from your hand.
Daily ✦ Acid, Arcane, Implement
Standard Action Area burst 1 within 10 squares
Target: Each enemy in burst
Attack: Intelligence + 2 vs. Reflex
Hit: 2d6 + Intelligence modifier acid damage, and you push the target a number of squares equal to 1 + your Wisdom modifier.
Miss: Half damage.
Effect: You gain 5 temporary hit points.

Reeling Cut Fighter Attack 1
Encounter ✦ Martial, Weapon
Standard Action Melee weapon
Target: One creature
Attack: Strength vs. AC
Hit: 2[W] + Strength modifier damage, and the target is dazed until the end of your next turn.
Special: You can use this power while asleep.`);
    expect(skipped).toEqual([]);
    expect(powers).toEqual({
      "brine-lash": {
        level: 5,
        usage: "daily",
        keywords: ["acid", "arcane", "implement"],
        range: "burst 1 within 10",
        target: "each enemy",
        attack: "int + 2 vs reflex",
        hit: ["2d6 + int acid", { push: "1 + wis" }],
        miss: "half",
        effect: { tempHp: 5, target: "self" },
      },
      "reeling-cut": {
        level: 1,
        usage: "encounter",
        keywords: ["martial", "weapon"],
        range: "melee weapon",
        attack: "str vs ac",
        hit: ["2W + str", { apply: "dazed", until: "end of your next turn" }],
        unmodelled: ["Special: You can use this power while asleep."],
      },
    });
  });
});
