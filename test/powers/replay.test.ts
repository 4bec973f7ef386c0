import { describe, expect, it } from "vitest";
import { fight, poke, rounds, sword, wielding } from "./support.js";

describe("a replay says", () => {
  it("which modifiers applied, and which were suppressed by what", () => {
    const modifiers = {
      blessing: { add: 1, to: "attack", source: "prayer" },
      anthem: { add: 3, to: "attack", source: "prayer" },
      idle: { add: 9, to: "attack", if: "round > 1" },
      fury: { add: 2, to: "damage" },
    };
    const { text } = fight({ modifiers, powers: { sword } }, { conditions: ["half-cover"] }, [10, 7]);
    expect(text).toContain("10 + 8 = 18 vs AC 12, hit");
    expect(text).toMatch(/\+1 from blessing, suppressed by anthem\n/);
    expect(text).toMatch(/\+3 from anthem\n/);
    expect(text).toMatch(/\+2 from half-cover\n/);
    expect(text).toMatch(/\+2 from fury\n/);
    expect(text).not.toContain("idle");
  });

  it("nothing of the dice that chose a line of tactics", () => {
    const tactics = [
      { use: "poke", if: "1d10 <= 3" },
      { use: "sword", if: "1d12 <= 6" },
    ];
    const { text } = fight({ powers: { poke, sword }, tactics }, {}, [9, 2, 10, 7]);
    expect(text).toContain("10 + 5 = 15 vs AC 10, hit");
    expect(text).toContain("1d8");
    expect(text).not.toMatch(/1d1[02]:/);
  });

  it("that advantage and disadvantage cancelled", () => {
    const { text } = fight({ conditions: ["poisoned"], powers: { sword } }, { conditions: ["blinded"] }, [2]);
    expect(text).toMatch(/advantage from blinded/);
    expect(text).toMatch(/disadvantage from poisoned/);
    expect(text).toContain("advantage and disadvantage cancel");
  });

  it.each([
    [{ resist: ["slashing"] }, "resists slashing: 9 becomes 4"],
    [{ vulnerable: ["slashing"] }, "vulnerable to slashing: 9 becomes 18"],
    [{ immune: ["slashing"] }, "immune to slashing: 9 becomes 0"],
    [{ reduction: 2 }, "reduction: 9 becomes 7"],
    [{ tempHp: 3 }, "temporary hit points absorb 3"],
    [{ immune: ["prone"] }, "target is immune to prone"],
  ])("what %j kept off", (target, words) => {
    expect(fight({ powers: { trip: { effect: ["9 slashing", { apply: "prone" }] } } }, target).text).toContain(words);
  });

  it.each([
    [{ until: "1 round" }, [], /time ran out/],
    [{ until: "end of its next turn" }, [], /its turn ended/],
    [{ until: "start of your next turn" }, [], /creator's turn began/],
    [{ until: "save ends", save: "con vs 10" }, [10], /it saved/],
    [{ until: "concentration" }, [2], /concentrat/],
    [{ until: "it deals damage" }, [], /deals? damage/],
  ])("why an effect with %j ended", (lasting, rolls, why) => {
    const hex = { usage: "daily", effect: { apply: "deafened", ...lasting } };
    const { text } = fight({ powers: { hex } }, wielding(poke), rolls, rounds(2));
    expect(/deafened ends on target: .*/.exec(text)?.[0]).toMatch(why);
  });
});
