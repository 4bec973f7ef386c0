import { describe, expect, it } from "vitest";
import { importFile } from "../../src/index.js";
import { importSummary } from "../../src/report/imported.js";

const read = (text, options = {}) => importFile({ text }, options);
const first = (text, options = {}) => read(text, options).items[0].definition;
const CLEAN = "Name,CR,HP,AC,Weapon,To Hit,Damage\nRaider,1/4,11,13,Spear,+4,1d6-1 piercing\n";
const RAIDER = { challenge: "1/4", hp: 11, ac: 13, powers: { spear: { attack: "+4", hit: "1d6-1 piercing" } } };

describe("a roster", () => {
  it.each([
    ["clean", CLEAN],
    ["with tabs", CLEAN.replaceAll(",", "\t")],
    ["with a mark and CRLF", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
    ["with a title and empty rows", `My monsters,,\n\n${CLEAN.replace("\n", "\n,,,\n")}`],
    [
      "with decimal commas",
      "NAME;Challenge;Hit Points;Armour class;Attack;Attack bonus;Dmg\nRaider;0,25;11,0;13;Spear;4;1d6−1 Piercing",
    ],
    ["with wide digits and an exponent", CLEAN.replace("1/4,11", "０.２５,1.1E+01").replace(",13,", ",13E+00,")],
    ["in the short form", "Name,CR,HP,AC,Attacks\nRaider,¼,11,13,Spear +4 (1d6-1 piercing)"],
  ])("reads the same %s", (_, text) => expect(first(text)).toEqual(RAIDER));

  it.each(["3e", "4e", "5e", "5e-2024", "action-points", "definition", "lite", "pf2e"])("works in %s", (rules) => {
    expect(first("Name,HP,AC,Attack,Damage\nRaider,11,13,+4,1d6", { rules }).powers.attack).toEqual({
      attack: "+4",
      hit: "1d6",
    });
  });

  it("files Fortitude as the system does", () => {
    const text = "Name,HP,AC,Fort\nRaider,11,13,12";
    expect(first(text, { rules: "4e" }).defenses).toEqual({ fortitude: 12 });
    expect(first(text, { rules: "pf2e" }).saves).toEqual({ fortitude: 12 });
    expect(() => read(text)).toThrow("--rules");
  });

  it("keeps an unknown column, and says so", () => {
    const imported = read("Name,HP,AC,Morale\nRaider,11,13,7");
    expect(imported.items[0].unmodelled).toEqual(["Morale: 7"]);
    expect(importSummary(imported)).toContain("Unknown columns, kept under unmodelled: Morale");
  });

  it.each([
    ["Bad,4-Jan,11,13,,,", "made a date"],
    ["Bad,1,1.200,13,,,", "thousands"],
    ["Bad,1,11,13,Spear,+4,", "no damage"],
    ["Bad,1,11,13,Spear,+4,1d6 fier", "fier"],
    ["Bad,1,11,13,Spear,+4,1d6,fire", "more cells"],
  ])("names the row %s and goes on", (row, reason) => {
    const { items, skipped } = read(`${CLEAN}${row}`);
    expect(items).toHaveLength(1);
    expect(skipped).toEqual([{ name: "Bad", line: 3, reason: expect.stringContaining(reason) }]);
  });

  it("keeps namesakes apart", () => {
    expect(read("Name,HP,AC\nRat,1,10\nRAT,2,10").items.map(({ key }) => key)).toEqual(["rat", "rat-2"]);
  });

  it.each([
    "Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 6 (1d6 + 1) piercing damage.",
    "Bite +3 (1d6+1)",
  ])("reads the attack %s", (cell) => {
    expect(Object.values(first(`Name;HP;AC;Attack\nRat;9;10;${cell}`).powers)).toMatchObject([{ attack: "+3" }]);
  });

  it("reports an average that its dice do not have", () => {
    const text =
      "Name;HP;AC;Actions\nRat;9;10;Bite. Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 6 (1d6 + 1) piercing damage.";
    expect(importSummary(read(text))).toContain("Rat prints 6 for 1d6+1, whose average is 4.5");
  });
});

it("keeps a creature whose power the rules refuse, with that power's text", () => {
  const bite = "Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 1d6 piercing damage.";
  const { items, notes } = read(`Name;HP;AC;Actions\nRat;9;10;Bite. ${bite.replace("piercing", "radiant")}`, {
    rules: "lite",
  });
  expect(items[0].unmodelled).toEqual([`Bite: ${bite.replace("piercing", "radiant")}`]);
  expect(notes.join()).toContain("A power of Rat is left unmodelled");
});

it("refuses more rows than the limit", () => {
  expect(() => read(`Name,HP,AC\n${"Rat,1,10\n".repeat(10_001)}`)).toThrow("more than 10,000 blocks");
});
