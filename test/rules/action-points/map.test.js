import { expect, it } from "vitest";
import { GUARD, gap, lines, mapIn } from "../support.js";

const on = mapIn("action-points");
const armed = (...powers) => ({ ...GUARD, ...lines(...powers) });

it("a Dash takes two of the three points, so closing in covers twice the speed", () => {
  expect(on(`A${gap(30)}T`, { a: armed("sword") }, { t: {} }).at("a")).toEqual([12, 0]);
});

it("an attack reaches one move, and a Charge two but no third", () => {
  const strikes = (power, squares) =>
    on(`A${gap(squares)}T`, { a: armed(power) }, { t: {} })
      .uses("a")
      .includes("sword");
  expect([strikes("sword", 6), strikes("sword", 7)]).toEqual([true, false]);
  expect([strikes("charge", 12), strikes("charge", 13)]).toEqual([true, false]);
  expect(on("A..T", { a: armed("charge", "retreat") }, { t: {} }).at("a")).toEqual([2, 0]);
});

it("a reach weapon makes its opportunity attack at 10 feet", () => {
  const t = { weapons: { pike: { damage: "1d10 piercing", keywords: ["reach"] } } };
  expect(on("..A.T", { a: lines("retreat") }, { t }).uses("t")).toEqual(["pike"]);
});
