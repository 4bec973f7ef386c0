import { expect, it } from "vitest";
import { bow, CORNER, GUARD, gap, lines, mapIn, SWORD, toHit, using } from "../support.js";

const on = mapIn("3e");
const alert = { ...GUARD, traits: ["uncanny-dodge"] };
const armed = (...powers) => ({ ...GUARD, ...lines(...powers) });

it("every second diagonal counts double", () => {
  const map = "A...... ....... ....... ....... ....... ....... ......T";
  const swings = (speed) => on(map, { a: using(SWORD, { speed }) }, { t: {} }).uses("a").length;
  expect([swings(30), swings(35)]).toEqual([0, 1]);
});

it("a 5-foot step keeps the full attack, and a longer move leaves one swing", () => {
  const swings = (map) => on(map, { a: using({ attack: "+6/+1", hit: 1 }) }, { t: {} });
  const made = (map) =>
    new Set(
      swings(map)
        .rolls("attack")
        .map(({ bonus }) => bonus),
    );
  expect([made("A.T"), made("A..T")]).toEqual([new Set([6, 1]), new Set([6])]);
});

it.each([
  ["sword", {}, 12],
  ["double-move", {}, 12],
  ["run", {}, 24],
  ["sword", { conditions: "entangled" }, 6],
])("closing in with %s and %o covers %i squares", (power, keys, squares) => {
  expect(on(`A${gap(30)}T`, { a: { ...armed(power), ...keys } }, { t: {} }).at("a")).toEqual([squares, 0]);
});

it("a charge needs 10 feet, reaches double speed and adds 2", () => {
  const charged = (squares) => on(`A${gap(squares)}T`, { a: armed("charge") }, { t: {} });
  expect([1, 2, 12, 13].map((squares) => charged(squares).uses("a").includes("sword"))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(toHit(charged(2))).toBe(3);
});

it.each([
  ["a shot", using(bow("100 ft")), 1],
  ["a spell", using({ keywords: ["spell"], range: "personal", effect: { tempHp: 1 } }), 1],
  ["a sword", armed("sword"), 0],
  ...["bull-rush", "disarm", "grapple", "unarmed-strike", "retreat"].map((power) => [power, armed(power), 1]),
  ["withdraw", armed("withdraw"), 0],
])("%s provokes as the rules say", (_, a, attacks) => {
  expect(on("...AT", { a }, { t: alert }).uses("t")).toHaveLength(attacks);
});

it("damage from the opportunity attack spoils a grapple", () => {
  const grappled = (rolls) =>
    on("AT", { a: lines("grapple") }, { t: alert }, rolls)
      .gains("t")
      .includes("grappled");
  expect([grappled([15, 15]), grappled([15, 2, 2, 15])]).toEqual([false, true]);
});

it("a caster that is hit rolls Concentration against 10 + damage + spell level", () => {
  const a = using({ keywords: ["spell", "level3"], range: "personal", effect: { tempHp: 1 } });
  expect(on("AT", { a }, { t: alert }, [15, 2]).rolls().at(-1).needed).toBe(14);
});

it("one opportunity attack a round, and more with Combat Reflexes, but none when flat-footed", () => {
  const shooter = using(bow("100 ft"));
  const attacks = (t) => on("ATB", { a: shooter, b: shooter }, { t }).uses("t").length;
  const nimble = { ...GUARD, abilities: { dex: 14 }, traits: ["combat-reflexes", "uncanny-dodge"] };
  expect([attacks(GUARD), attacks(alert), attacks(nimble)]).toEqual([0, 1, 2]);
});

it.each([
  ["flanking", "ATF", using(SWORD), 3],
  ["two range increments", "A....T F.....", using(bow("10/100 ft")), 14],
  ["shooting into a melee", "A..TF", using(bow("100 ft")), 14],
  ["Precise Shot", "A..TF", using(bow("100 ft"), { traits: ["precise-shot"] }), 10],
  ["a creature in the way", "AF..T", using(bow("100 ft")), 14],
  ["a wall", `${CORNER} F....`, using(bow("100 ft")), 14],
])("%s changes the roll needed", (_, map, a, needed) => {
  expect(toHit(on(map, { a, f: GUARD }, { t: {} }))).toBe(needed);
});

it("a Large creature fills two squares and reaches two more", () => {
  const swings = (map) => on(map, { a: using(SWORD, { size: "large", speed: 0 }) }, { t: {} }).uses("a").length;
  expect([swings("A..T. ....."), swings("A...T .....")]).toEqual([1, 0]);
});

it("a bull rush pushes 5 feet and one for each point, and follows", () => {
  const log = on("AT....", { a: lines("bull-rush") }, { t: {} }, [10, 15]);
  expect([log.at("a"), log.at("t")]).toEqual([
    [2, 0],
    [3, 0],
  ]);
});

it.each(["frightened", "panicked", "turned"])("the %s run at double speed", (apply) => {
  const log = on(`AT${gap(20)}`, { a: using({ effect: { apply } }) }, { t: armed("sword") });
  expect([log.at("t"), log.rolls("attack")]).toEqual([[13, 0], []]);
});

it("the frightened fight when they are cornered", () => {
  expect(toHit(on("AT", { a: using({ effect: { apply: "frightened" } }) }, { t: armed("sword") }))).toBe(7);
});

it.each(["3e", "definition"])(
  "in %s, casting defensively takes Concentration 15 + spell level and does not provoke",
  (rules) => {
    const spell = { keywords: ["spell", "level3"], range: "ranged 30 ft", effect: 7 };
    const a = using(spell, { stats: { castsDefensively: 1 } });
    const cast = (map, rolls) => {
      const log = mapIn(rules)(map, { a }, { t: alert }, rolls);
      return { damage: log.damage("t"), attacks: log.uses("t").length };
    };
    expect(cast("AT", [18])).toEqual({ damage: [7], attacks: 0 });
    expect(cast("AT", [17])).toEqual({ damage: [], attacks: 0 });
    expect(cast("A..T", [])).toEqual({ damage: [7], attacks: 0 });
  },
);
