// Sides facing each other across open ground.

import type { GroupPlan } from "../../engine/program.js";
import { MAX_MAP_SIDE } from "../../scenario/limits.js";
import type { Battlefield } from "../../space/terrain.js";
import { type At, refuse } from "../written.js";
import { formUp, LOOSE_GAP, type Post } from "./formation.js";

/** The squares left around everyone, to flank and to fall back. */
const MARGIN = 8;
/** No ring this large fits on a map. */
const MOST_RADIUS = 0.6 * MAX_MAP_SIDE;
/** Keeps a sine that should be whole from rounding down. */
const NUDGE = 1e-9;

interface Standing {
  group: GroupPlan;
  x: number;
  y: number;
}

/** A formation with its front at `radius` from the centre, turned to face it. */
function stand(posts: Post[], angle: number, radius: number): Standing[] {
  const [dx, dy] = [-Math.cos(angle), -Math.sin(angle)];
  const [x, y] = [dx, dy].map((part) => Math.floor(part * radius + NUDGE));
  return posts.map(({ group, back, across }) => {
    const outward = (part: number) => (part > 0 ? back : -back - (group.squares - 1));
    return Math.abs(dx) >= Math.abs(dy)
      ? { group, x: x + outward(dx), y: y + across }
      : { group, x: x + across, y: y + outward(dy) };
  });
}

function boxOf(all: Standing[]) {
  const [left, top] = (["x", "y"] as const).map((axis) =>
    all.reduce((least, each) => Math.min(least, each[axis]), Infinity),
  );
  const [right, bottom] = (["x", "y"] as const).map((axis) =>
    all.reduce((most, each) => Math.max(most, each[axis] + each.group.squares - 1), -Infinity),
  );
  return { left, top, right, bottom };
}

function areApart(sides: Standing[][], apart: number): boolean {
  const boxes = sides.map(boxOf);
  return boxes.every((a, index) =>
    boxes
      .slice(index + 1)
      .every((b) => Math.max(b.left - a.right, a.left - b.right, b.top - a.bottom, a.top - b.bottom) >= apart),
  );
}

/**
 * The formations stand evenly around a centre, in the order given.
 * Squares allow no even ring of three or more, so those sides take each place in turn, and each way is a seating.
 */
function ring(formations: Post[][], apart: number): Standing[] {
  const { length } = formations;
  const turns = length > 2 ? [...formations.keys()] : [0];
  const around = (radius: number, turn: number) =>
    formations.map((posts, index) => stand(posts, (2 * Math.PI * ((index + turn) % length)) / length, radius));
  let radius = apart / 2;
  while (radius < MOST_RADIUS && !turns.every((turn) => areApart(around(radius, turn), apart))) radius += 0.5;
  return turns.flatMap((turn) => around(radius, turn).flat());
}

/** `creatures` has one entry for each copy. Sides in loose order close up as far as they must to fit on a map. */
export function openField(
  sides: { creatures: GroupPlan[]; isTight: boolean }[],
  apart: At<number>,
  gap = LOOSE_GAP,
): { field: Battlefield; squaresOf(group: GroupPlan): number[] } {
  const formations = sides.map(({ creatures, isTight }) => formUp(creatures, isTight ? 0 : gap));
  const everyone = ring(formations, apart.value);
  const { left, top, right, bottom } = boxOf(everyone);
  const spans = [right - left + 1, bottom - top + 1];
  const fits = Math.max(...spans) <= MAX_MAP_SIDE;
  if (!fits && gap > 0) return openField(sides, apart, gap - 1);
  if (!fits)
    refuse(
      apart.path,
      `This field passes the limit of ${MAX_MAP_SIDE} by ${MAX_MAP_SIDE} squares`,
      "Start the sides closer together.",
    );
  const margins = spans.map((span) => Math.min(MARGIN, Math.floor((MAX_MAP_SIDE - span) / 2)));
  const [width, height] = spans.map((span, axis) => span + 2 * margins[axis]);
  return {
    field: { width, height, ground: Array(width * height).fill(0) },
    squaresOf: (wanted) =>
      everyone
        .filter(({ group }) => group === wanted)
        .map(({ x, y }) => (y - top + margins[1]) * width + x - left + margins[0]),
  };
}
