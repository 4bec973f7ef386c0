import { describe, expect, it } from "vitest";
import { loadable } from "../../src/api/loadable.js";
import { keepStrayLines, unaccounted } from "../../src/import/audit.js";
import { keysByLine } from "../../src/import/yaml.js";
import { importFile } from "../../src/index.js";
import { diskFiles } from "../../src/node/files.js";
import { entry, fifth, fourth, using } from "./support.js";

const CLAW = "Melee Weapon Attack: +0 to hit, reach 5 ft., one target. Hit: 3 slashing damage";
const claw = (rest) => fifth("Bog Lurker", entry("Claw", CLAW + rest));
const block = (lines = "", action = `Claw. ${CLAW}.`, name = "Bog Lurker") => `${name}
Medium monstrosity, unaligned
Armor Class 13
Hit Points 39 (6d8 + 12)
STR DEX CON INT WIS CHA
14 (+2) 12 (+1) 14 (+2) 8 (-1) 10 (+0) 6 (-2)
${lines}Challenge 2 (450 XP)
Actions
${action}
`;
const read = (text, options) => importFile({ text }, options);
const first = (text, options) => read(text, options).items[0].definition;

describe("the audit", () => {
  it.each([
    ["dc 13 wisdom saving throw", { save: "wis vs 13" }, { save: "con vs 13" }],
    ["wisdom saving throw: dc 13", { save: "wis vs 13" }, { save: "wis vs 130" }],
    ["escape dc 13", { escapeDc: 13 }, { save: "str vs 13" }],
    ["1d6 fire damage plus 1d6 cold damage", ["1d6 fire", "1d6 cold"], ["1d6 fire", "11d6 cold"]],
    ["2[w] damage", "2W", "1W"],
    ["it is dazed and slowed", ["dazed", "slowed"], ["dazed"]],
  ])("wants all of %s", (sentence, whole, partial) => {
    expect([unaccounted([sentence], whole), unaccounted([sentence], partial)]).toEqual([[], [0]]);
  });

  it("keeps a line whose dice reached no part of the block", () => {
    const parts = { head: { hp: "9 (2d8)" }, entries: [], unmodelled: [] };
    keepStrayLines(parts, ["HP 9 (2d8)", "Gear a bomb for 3d6"]);
    expect(parts.unmodelled).toEqual(["Gear a bomb for 3d6"]);
  });
});

describe("a 5e action", () => {
  it("rolls a save that decides what lasts with a grapple", () => {
    for (const save of [
      " and must succeed on a DC 11 Wisdom saving throw or be stunned until this grapple ends.",
      ". It must make a DC 11 Wisdom saving throw. On a failure, until this grapple ends, it is stunned.",
    ]) {
      const lurker = claw(`. The target is grappled (escape DC 13)${save}`);
      const isStunned = (roll) => /stunned/.test(using("5e", lurker, "claw", [10, roll]).text);
      expect([isStunned(10), isStunned(11)]).toEqual([true, false]);
    }
  });

  it.each([
    [", and the target must make a DC 14 Wisdom saving throw. On a failure, the target hums.", "DC 14"],
    [", and the target is blinded.", "blinded"],
    [". If a humanoid dies from this attack, a shade rises from the corpse 1d4 hours later.", "1d4"],
    [". Every 24 hours that elapse, the target hums, and it is slowed at once.", "slowed"],
    [". The aging effect can be reversed with a song, and the target loses its next turn.", "next turn"],
    [". Ranged Weapon Attack: +9 to hit, range 30 ft., one target. Hit: 8 fire damage.", "8 fire"],
  ])("plays only the damage before%s", (rest, words) => {
    const { powers, unmodelled } = claw(rest);
    expect(powers.claw.hit).toBe("3 slashing");
    expect(unmodelled.join()).toContain(words);
  });

  it("keeps the damage and its half beside a condition with no duration", () => {
    const failure = "On a failure, a creature takes 2d6 acid damage and is incapacitated.";
    const text = `Each creature in a 15-foot cone must make a DC 13 Dexterity saving throw. ${failure} On a success, a creature takes half the damage.`;
    expect(fifth("Lurker", entry("Belch", text))).toMatchObject({
      powers: { belch: { fail: "2d6 acid", success: "half" } },
      unmodelled: [`Belch: ${failure}`],
    });
  });

  it("does not replace another's power", () => {
    const save = ", and the target must succeed on a DC 9 Strength saving throw or be knocked prone.";
    const { powers, unmodelled } = fifth("Lurker", entry("Claw", CLAW + save), entry("Claw Save", `${CLAW}.`));
    expect([powers["claw-save"].save, unmodelled]).toEqual(["str vs 9", [`Claw Save: ${CLAW}.`]]);
  });
});

it.each([
  "The lurker can mimic voices, and any creature that hears one flees.",
  "The lurker can climb difficult surfaces, including ice, at twice its speed and with no ability check.",
  "The lurker strikes twice as often (included in the attack).",
  "When the lurker dies, it explodes and heals its allies. Each creature within 5 feet of it must succeed on a DC 9 Strength saving throw or be knocked prone.",
])("a trait that only starts like a known one is reported: %s", (text) => {
  expect(fifth("Lurker", entry("Knack", text, "trait"))).toEqual({ unmodelled: [`Knack: ${text}`] });
});

describe("the head of a 5e block", () => {
  it.each([
    "bludgeoning,piercing,and slashing",
    "bludgeoning; piercing; and slashing",
    "bludgeoning/piercing/slashing",
  ])("qualifies all of %s", (list) =>
    expect(first(block(`Damage Resistances ${list} from nonmagical attacks\n`)).resist).toEqual([
      { types: ["bludgeoning", "piercing", "slashing"], from: "attack", unless: ["magical"] },
    ]),
  );

  it.each(["Titanic monstrosity, unaligned", "Titanic monstrosity"])("reports %s", (kind) => {
    const { items } = read(block().replace(/Medium.*/, kind));
    expect(items).toMatchObject([{ key: "bog-lurker", unmodelled: [`Size: ${kind}`] }]);
  });

  it("reports an unknown line after the senses", () => {
    expect(first(block("Senses darkvision\nAbsorbs fire\n")).unmodelled).toEqual(["Absorbs fire"]);
  });
});

describe("a 4e secondary attack", () => {
  const power = (between) => `Cut Fighter Attack 1
Encounter ✦ Martial
Standard Action Melee 1
Attack: Strength vs. AC
Hit: 2d6 damage.${between}
Secondary Target: One creature within 3 squares of you
Secondary Attack: Strength vs. AC
Hit: 3d6 damage.`;

  it("is written with its power", () => {
    expect(read(power(" Make a secondary attack.")).items.map(({ key }) => key)).toEqual(["cut", "cut-secondary"]);
  });

  it("adds nothing to the first hit when it is not understood", () => {
    const { hit, unmodelled } = first(power("\nAt dawn, you make a secondary attack."));
    expect([hit, unmodelled.at(-1)]).toEqual(["2d6", "Hit: 3d6 damage."]);
  });
});

it("does not take a 4e heading's rule for a keyword", () => {
  const { unmodelled } = fourth("Gore (standard; at-will) ✦ Poison; usable once it has fed\n+6 vs AC; 4 damage.");
  expect(unmodelled.join()).toContain("usable once it has fed");
});

it("writes out a benefit's target and when ongoing damage ends", () => {
  const { powers } = fourth(`Mend (standard; at-will)
Ranged 5; the target regains 5 hit points.
Sear (standard; at-will)
+5 vs AC; ongoing 5 fire damage.`);
  expect([powers.mend.effect.target, powers.sear.hit.until]).toEqual(["target", "save ends"]);
});

describe("a roster's cell", () => {
  const HEADER = "Name,HP,AC,Attack,Damage,Range\nPlain,45,15,+5,1d8,\n";

  it.each(["30/45,15,+5,1d8", "45,13/15,+5,1d8", "45,15,+5,1d8/1d10", "45,15,+5,2-7"])("holds one value: %s", (row) => {
    expect(read(`${HEADER}Odd,${row}`).skipped).toMatchObject([{ reason: expect.stringContaining("one value") }]);
  });

  it.each(["80/320", "80/320 ft."])("may hold full hit points, a crit and the range %s", (range) => {
    expect(read(`${HEADER}Bow,45/45,15,+5,1d8/19-20,${range}`).items[1].definition).toMatchObject({
      hp: 45,
      powers: { attack: { hit: "1d8", critical: "19-20", range: `ranged ${range.replace(".", "")}` } },
    });
  });

  it.each(['"Folio"', 'Folio"'])("does not run on to %s", (end) => {
    const text = `Name,HP,AC,Source\nAsp,10,12,"Tome\nBat,11,12,x\nCat,12,12,${end}\n`;
    expect(() => read(text)).toThrow(/text:2.*quotes are never closed/);
  });
});

describe("what is written", () => {
  it("keeps apart two effects of one name", () => {
    const slows = (feet, name) =>
      block("", `Claw. ${CLAW}, and the target's speed is reduced by ${feet} feet for 1 minute.`, name);
    const { items } = read(slows(5, "Asp") + slows(10, "Bat") + slows(5, "Cat"));
    const names = items.map(({ definition }) => definition.powers.claw.hit[1].apply.name);
    expect(names).toEqual(["claw-effect", "claw-effect-2", "claw-effect"]);
  });

  it("escapes a replacement character", () => {
    expect(read(block("Odd Hide. It\ufffds odd.\n").replace(/(Odd.*\n)(Chal.*\n)/, "$2$1")).yaml).toContain(
      "It\\uFFFDs",
    );
  });

  it("leaves out what loads alone but not with the rest", () => {
    const item = (name, data) => [name, { name, line: 1, data, actions: [], averages: [] }];
    const job = { files: diskFiles, file: "text", rules: "5e", section: "creatures", skipped: [], notes: [] };
    const marks = (name, cannot) => ({ hp: 5, powers: { mark: { effect: { apply: { name, cannot } } } } });
    const all = new Map([item("asp", marks("tied", ["move"])), item("bat", marks("Tied", ["react"]))]);
    expect([...loadable(all, job).items.keys()]).toEqual(["asp"]);
    expect(job.skipped).toMatchObject([{ name: "bat" }]);
  });

  it("knows the power on each line", () => {
    const yaml = "creatures:\n  asp:\n    powers:\n      bite:\n        hit: 1\n    ac: 1";
    expect(keysByLine(yaml, ["asp"]).slice(4)).toEqual([{ key: "asp", power: "bite" }, { key: "asp" }]);
  });
});
