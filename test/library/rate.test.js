// Ratings whose answers follow from how the thing is made: a copy is like its original, and more is more.
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { compare, rank, rate, run } from "../../src/index.js";

const quick = { workers: 1, combats: 60 };
const file = (data, rules = "5e") => ({ text: JSON.stringify({ rules, ...data }) });
const folder = () => mkdtempSync(join(tmpdir(), "rate-"));
const blast = (dice) => ({
  level: 1,
  range: "close burst 15 ft",
  target: "each enemy",
  save: "dex vs spellDc",
  fail: `${dice} fire`,
  success: "half",
});

describe("a power", () => {
  it("that is far stronger than its level's is above, and plays as a higher level", async () => {
    const { kind, verdict, peers, level } = await rate(file({ spells: { nova: blast("12d6") } }), quick);
    expect([kind, level, verdict.kind]).toEqual(["power", 1, "above"]);
    expect(verdict.playsAs).toBeGreaterThan(1);
    expect(peers.map(({ power }) => power)).toContain("burning-hands");
  });

  it("of the library is not among its own peers", async () => {
    const { peers, verdict } = await rate(file({}), { ...quick, power: "Burning Hands" });
    expect(peers.map(({ power }) => power)).not.toContain("burning-hands");
    expect(verdict.kind).not.toBe("below");
  });

  it("is found inside a creature", async () => {
    const creatures = { mage: { extends: "wizard", powers: { nova: blast("12d6") } } };
    expect((await rate(file({ creatures }), { ...quick, power: "nova" })).verdict.kind).toBe("above");
  });

  it("that is pasted keeps its level and usage", async () => {
    const text = `Anvil Drop Fighter Attack 3
Encounter ✦ Martial, Weapon
Standard Action Melee weapon
Target: One creature
Attack: Strength vs. AC
Hit: 9[W] + Strength modifier damage.`;
    const { level, peerGroup, bearer, verdict } = await rate({ text }, quick);
    expect([level, bearer, verdict.kind]).toEqual([3, { creature: "fighter", level: 3 }, "above"]);
    expect(peerGroup).toMatch(/^level 3 .*encounter power$/);
  });

  it("with no level is refused", async () => {
    const powers = { jab: { attack: "+5", hit: "1d6" } };
    await expect(rate(file({ powers }), quick)).rejects.toThrow(/jab has no level/);
  });
});

describe("a monster", () => {
  const brute = (challenge, hp = 60) => ({
    challenge,
    hp,
    ac: 13,
    powers: { club: { attack: "+6", hit: "2d8+4 bludgeoning" } },
  });
  const rated = (creature) => rate(file({ creatures: { brute: creature } }), quick);

  it("plays as the same whatever is printed on it, and as more with more hit points", async () => {
    const [low, high, tough] = [await rated(brute("1/4")), await rated(brute(9)), await rated(brute(9, 240))];
    expect(high.playsAs).toEqual(low.playsAs);
    expect([low.printed, low.verdict.kind, high.verdict.kind]).toEqual([0.25, "above", "below"]);
    expect(tough.playsAs.low).toBeGreaterThan(high.playsAs.high);
  });

  it("has the same figure in a ranking", async () => {
    const text = `creatures:\n  brute: ${JSON.stringify(brute(2))}`;
    const { ranked, ratedBy } = await rank({ text }, { ...quick, rules: "5e" });
    expect([ratedBy, ranked[0].playsAs]).toEqual(["challenge", (await rated(brute(2))).playsAs]);
  });

  it.each(["3e", "4e", "pf2e", "action-points", "lite", "definition", "5e-2024"])("is rated in %s", async (rules) => {
    const plain = { hp: 30, ac: 14, powers: { club: { attack: "+6", hit: "1d8+3" } } };
    const weak = await rate(file({ creatures: { plain } }, rules), quick);
    const fierce = { ...plain, hp: 120, powers: { club: { attack: "+12", hit: "4d8+6" } } };
    const strong = await rate(file({ creatures: { fierce } }, rules), quick);
    expect(strong.playsAs.mean).toBeGreaterThan(weak.playsAs.mean + 1);
  });
});

describe("a hero", () => {
  const traits = { keen: { modifiers: ["attack", "damage"].map((to) => ({ add: 3, to })) } };

  it("with +3 to hit and damage deals more than its class, and its fights can be played again", async () => {
    const out = join(folder(), "days.yaml");
    const source = file({ creatures: { champion: { extends: "fighter", traits } } });
    const { levels } = await rate(source, { workers: 1, combats: 100, levels: "1-2", out });
    expect(levels.map(({ level }) => level)).toEqual([1, 2]);
    for (const { damagePerRound, classes } of levels)
      expect(damagePerRound.low).toBeGreaterThan(classes.fighter.damagePerRound.mean);
    const { baseline, variants } = await compare(out, { workers: 1 });
    const damages = [baseline, variants["level 2"].result].map((it) => it.sides.heroes.creatures.champion);
    expect(damages.map((it) => it.damagePerRound.mean)).toEqual(levels.map((it) => it.damagePerRound.mean));
  });

  it("is what is rated in a file that has its companion too, who fights beside it", async () => {
    const creatures = { warden: { extends: "ranger" }, pet: { extends: "wolf", companionOf: "warden" } };
    const { rated, fights } = await rate(file({ creatures }), { workers: 1, combats: 5, levels: 1 });
    expect([rated, fights[0].heroes.pet]).toEqual(["warden", fights[0].heroes.warden]);
  });

  it("that is written for one level is rated there", async () => {
    const creatures = { knight: { extends: "fighter", level: 2 } };
    const { levels } = await rate(file({ creatures }), { workers: 1, combats: 10 });
    expect(levels.map(({ level }) => level)).toEqual([2]);
  });
});

describe("the file", () => {
  it("must make plain what is to be rated", async () => {
    const two = file({ spells: { nova: blast("3d6"), flare: blast("2d6") } });
    await expect(rate(two, quick)).rejects.toThrow(/2 things that could be rated: nova, flare/);
    await expect(rate(two, { ...quick, power: "novo" })).rejects.toThrow(/nova/);
    await expect(rate(two, { ...quick, power: "nova", levels: "3" })).rejects.toThrow(/This is for a hero/);
  });

  it("is not replaced by the fights, and its own fight is said to play no part", async () => {
    const path = join(folder(), "ogre.yaml");
    const text = "rules: 5e\ncreatures: {big: {extends: ogre}}\nsides: {a: {big: 1}, b: {big: 1}}\n";
    writeFileSync(path, text);
    await expect(rate(path, { ...quick, out: path })).rejects.toThrow(/never replaced/);
    expect(readFileSync(path, "utf8")).toBe(text);
    const out = `${path}.fight.yaml`;
    const { notes, fights } = await rate(path, { ...quick, out });
    expect(notes.join()).toMatch(/play no part: sides/);
    expect(Object.keys((await run(out, { workers: 1 })).sides.monsters.creatures)).toEqual(
      Object.keys(fights[0].monsters),
    );
  });
});
