import { describe, expect, it } from "vitest";
import { compiled, problems, statOf } from "./helpers.js";

const FIGHT = `rules: 5e
creatures:
  guard:
    hp: 28
    ac: 16
  wolf:
    hp: 11
    ac: 13
    powers:
      bite: {attack: +4, hit: 2d4 piercing}
sides: {heroes: {guard: 1}, monsters: {wolf: 2}}
`;
const edited = (from, to) => FIGHT.replace(from, to);

describe("a likely slip is one problem that names its cause", () => {
  it.each([
    ["+4", "1d20+4", /d20 is rolled for you/],
    ["attack: +4", "check: d20 + 4 vs 12", /d20 is rolled for you/],
    ["2d4", "3-10", /3 minus 10.*1d8\+2/],
    ["hp: 28", "hp: 20-30", /20 minus 30.*1d11\+19/],
    ["ac: 16", "ac: 12-14", /12 minus 14/],
    ["hp: 28", "hp: 28.5", /"hp" cannot be 28.5/],
    ["hp: 28", "hp: 1.000", /could mean 1000 or 1\./],
    ["ac: 16", "abilities: {dex: +2}", /modifier.*dex: 14/],
    ["ac: 16", "abilities: {dex: -1}", /modifier.*dex: 8/],
    ["hp: 28", "hit points: 28", /Did you mean "hp"/],
    [", hit: 2d4 piercing", "", /Nothing comes of this roll/],
    ["attack: +4, hit: 2d4 piercing", "save: dex vs 12", /Nothing comes of this roll.*fail:/],
    ["+4,", "+4, requires: self.hp < 0.5,", /not a share.*self.maxHp \/ 2/],
    ["ac: 16", "ac: 16\n    reduction: 5/mithral", /Nothing in this scenario is called "mithral"/],
    ["ac: 16", "ac: 16\n    modifiers: [{add: 1d6 fire, to: damage}]", /cannot have a damage type.*you would hit/],
    ["ac: 16", "ac: 16\n    modifiers: {add: 1, to: ac}", /takes a list.*square brackets/],
    ["ac: 16", "ac: 16\n    tactics: {use: dodge}", /takes a list.*square brackets/],
    ["hit:", "damage:", /Did you mean "hit"/],
    ["+4,", "+4", /no comma between/],
    ["sides:", "ogre: {hp: 59}\nsides:", /indent it under "creatures"/],
    ["rules: 5e", 'rules: {extends: 5e, deathFailures: "2"}', /quotation marks/],
  ])("%j as %j", (from, to, message) => {
    expect(problems(edited(from, to))).toEqual([expect.stringMatching(message)]);
  });
});

describe("what only looks like one is played", () => {
  it.each([
    ["    ac: 13\n", ""],
    ["hp: 28", "level: 3"],
    ["creatures:", "creatures:\n  template: {initiative: 2}"],
    ["+4", "4 + 1d4"],
    ["+4,", "+4, requires: self.hp / self.maxHp < 0.5,"],
    ["ac: 16", "ac: 16\n    reduction: 5/cold iron"],
    [
      "creatures:",
      "variants: {v: {creatures.wolf.powers.bite.keywords: mithral}}\ncreatures:\n  golem: {reduction: 5/mithral}",
    ],
  ])("%j as %j", (from, to) => {
    expect(problems(edited(from, to))).toEqual([]);
  });

  it.each([
    ["ac: 16 (chain mail, shield)", "16"],
    ["ac: 18-2", "16"],
    ["abilities: {dex: 14}", "12"],
  ])("%s is AC %s", (line, ac) => {
    expect(statOf(compiled(edited("ac: 16", line)), "ac")).toBe(ac);
  });
});
