import { expect } from "vitest";

/** Intervals twice as wide as the reported ones overlap. A rare event may be missing from one of the runs. */
export function expectAlike(a, b, path = "") {
  if (!a || !b || typeof a !== "object") return;
  if ("mean" in a) {
    const noise = a.high - a.low + b.high - b.low;
    if (!/(Rate|\.damage)$/.test(path) || (a.high > a.low && b.high > b.low))
      expect(Math.abs(a.mean - b.mean), path).toBeLessThanOrEqual(noise + 1e-9);
  } else for (const name of Object.keys(a)) expectAlike(a[name], b[name], `${path}.${name}`);
}
