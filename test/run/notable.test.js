import { describe, expect, it } from "vitest";
import { runKey } from "../../src/dice/key.js";
import { SAMPLED } from "../../src/engine/counts/notable.js";
import { findCombat, replay, run, summaryText } from "../../src/index.js";
import { prepare } from "../../src/node/prepare.js";
import { playShard } from "../../src/run/shard.js";
import { merge } from "../../src/stats/merge.js";
import { notableOf } from "../../src/stats/notable.js";

const COMBATS = 400;
const options = { combats: COMBATS, workers: 1 };
const creatures = {
  knight: { hero: true, hp: 24, ac: 16, powers: { sword: { attack: 6, hit: "1d8+4" } } },
  wolf: { hp: 9, ac: 12, powers: { bite: { attack: 3, hit: "1d6+2" } } },
};
const fight = { data: { rules: "5e", maxRounds: 8, creatures, sides: { heroes: { knight: 1 }, pack: { wolf: 2 } } } };

/** A combat as its replay tells it, which owes nothing to the tally. */
function told(combat, source = fight) {
  const { entries, creatures } = replay(source, { combat });
  const statuses = entries.filter(({ is }) => is === "status");
  const whoWas = (test) => statuses.filter(test).map(({ who }) => creatures[who].name.split(" ")[0]);
  const { winner, rounds } = entries.findLast(({ is }) => is === "end");
  const damage = entries.reduce((sum, entry) => sum + (entry.is === "damage" ? entry.total : 0), 0);
  const died = whoWas(({ status }) => status === "dead");
  return { combat, winner, rounds, damage, died, dropped: whoWas(({ hp }) => hp <= 0) };
}

const scan = Array.from({ length: COMBATS }, (_, index) => told(index + 1));
const first = (test) => scan.find(test).combat;

function typical() {
  const median = scan.map(({ rounds }) => rounds).sort((a, b) => a - b)[COMBATS / 2 - 1];
  const mean = scan.reduce((sum, { damage }) => sum + damage, 0) / COMBATS;
  return scan
    .slice(0, SAMPLED)
    .filter(({ winner, rounds }) => winner === "heroes" && rounds === median)
    .sort((a, b) => Math.abs(a.damage - mean) - Math.abs(b.damage - mean))[0].combat;
}

const EXPECTED = {
  typical: typical(),
  longest: first(({ rounds }) => rounds === Math.max(...scan.map((each) => each.rounds))),
  draw: first(({ winner }) => winner === null),
  "heroes.lost": first(({ winner }) => winner === "pack"),
  "heroes.won": first(({ winner }) => winner === "heroes"),
  "pack.lost": first(({ winner }) => winner === "heroes"),
  "pack.won": first(({ winner }) => winner === "pack"),
  "knight.died": first(({ died }) => died.includes("knight")),
  "knight.dropped": first(({ dropped }) => dropped.includes("knight")),
  "wolf.died": first(({ died }) => died.includes("wolf")),
  "wolf.dropped": first(({ dropped }) => dropped.includes("wolf")),
};

describe("notable combats", () => {
  it("are in a run's result, as a scan of every replay finds them", async () => {
    const { notable } = await run(fight, options);
    expect(Object.fromEntries(notable.map(({ find, combat }) => [find, combat]))).toEqual(EXPECTED);
  });

  it.each(Object.entries(EXPECTED))("can be looked for: %s", async (what, combat) => {
    expect(await findCombat(fight, what, options)).toMatchObject({ combat, partial: false });
  });

  it.each(["Knight died", "heroes.died", "heroes.knight.died"])("can be asked for as %s", async (what) => {
    expect((await findCombat(fight, what, options)).combat).toBe(EXPECTED["knight.died"]);
  });

  it.each([1, 8, 80])("are the same in shards of %i, merged backwards", (size) => {
    const { program, seed } = prepare(fight, {});
    const play = (from, count) => playShard([program], runKey(seed), from, count)[0];
    const shards = Array.from({ length: COMBATS / size }, (_, index) => play(1 + index * size, size));
    const merged = shards.reduceRight((a, b) => merge(a, b));
    expect(notableOf(program, merged)).toEqual(notableOf(program, play(1, COMBATS)));
  });

  it("count a day as lost where any of its fights was", async () => {
    const encounters = [{ name: "woods", sides: { pack: { wolf: 1 } }, repeat: 3 }];
    const day = { data: { rules: "5e", creatures, sides: { heroes: { knight: 1 } }, encounters } };
    const { combat } = await findCombat(day, "heroes.lost", options);
    const winners = Array.from({ length: combat }, (_, index) => told(index + 1, day).winner);
    expect(winners).toEqual([...Array(combat - 1).fill("heroes"), "pack"]);
  });

  it("are named in the summary, with the command", async () => {
    const text = summaryText(await run(fight, options), { replay: "critlab replay fight.yaml --combat" });
    expect(text).toContain(`${EXPECTED.typical} (typical), ${EXPECTED.longest} (longest)`);
    expect(text).toContain(`${EXPECTED["heroes.lost"]} (first loss for heroes)`);
    expect(text).toContain(`critlab replay fight.yaml --combat ${EXPECTED.typical}`);
  });

  it("say when no combat qualifies, or the name is unknown", async () => {
    const safe = { ...options, set: ["creatures.knight.hp=1000"] };
    await expect(findCombat(fight, "knight.died", safe)).rejects.toThrow('no "knight.died" in the 400 combats');
    await expect(findCombat(fight, "knigt.died", options)).rejects.toThrow('Did you mean "knight.died"?');
  });
});
