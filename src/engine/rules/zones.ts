// Lingering areas: who is inside, and what that does to them.

import type { Area } from "../../space/area.js";
import type { Battle } from "../battle.js";
import type { Board } from "../board/board.js";
import { Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { chooseTarget, pickMore } from "../options/targets.js";
import type { ZonePlan } from "../program.js";
import { Aim } from "../sheets/aim.js";
import type { Lasting } from "../sheets/lasting.js";
import { Zone } from "../state/zone.js";
import { layerOf, roundsOf } from "./apply.js";
import { addEffect, endEffect, refresh } from "./effects.js";
import { sufferZones } from "./zone-steps.js";

export const createZone = (b: Battle, creator: Fighter, lasting: Lasting, plan: ZonePlan, target: Fighter): void => {
  const rounds = roundsOf(b, creator, lasting, target);
  if (rounds < 0) return;
  const spare = b.spareZones;
  const zone = spare.size > 0 ? spare.items[--spare.size] : new Zone(plan, lasting, creator);
  zone.plan = plan;
  zone.lasting = lasting;
  zone.creator = creator;
  zone.isHarmful = plan.affects.enemies && (plan.startOfTurn ?? plan.endOfTurn ?? plan.onEnter) !== null;
  zone.inside.size = 0;
  zone.entrant = null;
  b.zones.add(zone);
  const effect = addEffect(b, creator, lasting, creator);
  effect.zone = zone;
  effect.rounds = rounds;
  effect.batch = ++b.passes;
  b.log?.gained(effect, 1);
  refresh(b, creator);

  if (b.board === null) fill(b, zone, target);
  else {
    layOut(b, zone, target);
    survey(b, zone);
  }
};

/** Without a map: takes in more creatures, until as many are standing in it as it catches. */
const fill = (b: Battle, zone: Zone, target: Fighter): void => {
  const { lasting, creator, plan, inside } = zone;
  lasting.aim ??= new Aim(lasting.power, plan.affects, null, []);
  const { picked } = b;
  const from = picked.size;
  for (let i = 0; i < inside.size; i++) if (inside.items[i].status === Status.Standing) picked.add(inside.items[i]);
  const held = picked.size;
  const first = held === from ? chooseTarget(b, creator, lasting.aim, target) : null;
  if (first !== null) picked.add(first);
  if (picked.size > from) pickMore(b, creator, lasting.aim, from, target);
  for (let i = held, to = picked.size; i < to; i++)
    if (inside.indexOf(picked.items[i]) < 0) admit(b, zone, picked.items[i]);
  picked.size = from;
};

/** Without a map, an aura goes wherever its creator fights, so others take the place of those who fall in it. */
export const refillAuras = (b: Battle): void => {
  for (let i = 0; i < b.zones.size; i++) {
    const zone = b.zones.items[i];
    if (zone.plan.follows && zone.creator.status === Status.Standing) fill(b, zone, zone.creator);
  }
};

/** A zone fills its power's area. An aura, or the zone of a power without one, is a burst around a creature. */
const layOut = (b: Battle, { area, plan, creator, lasting }: Zone, target: Fighter): void => {
  if (b.area !== null && !plan.follows) area.copy(b.area);
  else {
    area.shape = "burst";
    area.extent =
      plan.affects.within >= 0 ? plan.affects.within : (lasting.power.plan.range.area?.size ?? +plan.follows);
    area.centre(plan.follows ? creator : target);
  }
};

/** Brings up to date who is inside a zone that has appeared or moved. That is not entering it. */
const survey = (b: Battle, zone: Zone): void => {
  zone.moved();
  for (let i = 0; i < b.order.size && b.zones.indexOf(zone) >= 0; i++) cross(b, zone, b.order.items[i]);
};

/** Gives whether the creature has just come to be inside. */
const cross = (b: Battle, zone: Zone, f: Fighter): boolean => {
  const isInside = f.status < Status.Dead && zone.affects(f) && zone.covers(f, f.square);
  if (isInside === zone.inside.indexOf(f) >= 0) return false;
  if (isInside) admit(b, zone, f);
  else release(b, zone, f, "it is no longer in the zone");
  return isInside;
};

const isOutOfRange = ({ board }: Battle, { area, creator, lasting }: Zone): boolean =>
  board !== null && board.placer.shapes.distance(area, creator) > lasting.power.aim.reach + area.extent;

/** After a creature has moved a square. */
export const crossZones = (b: Battle, f: Fighter): void => {
  let hasEntered = false;
  for (let i = 0; i < b.zones.size; i++) {
    const zone = b.zones.items[i];
    if (zone.plan.follows && zone.creator === f) {
      zone.area.centre(f);
      survey(b, zone);
    } else if (zone.creator === f && zone.lasting.isTethered && isOutOfRange(b, zone)) {
      for (let e = f.created.size - 1; e >= 0; e--)
        if (f.created.items[e].zone === zone) {
          endEffect(b, f.created.items[e], "its creator went out of range");
          break;
        }
    } else if (cross(b, zone, f) && zone.plan.onEnter !== null) {
      zone.entrant = f;
      hasEntered = true;
    }
    if (b.zones.items[i] !== zone) i--;
  }
  if (hasEntered) sufferZones(b, f, "onEnter");
};

/** Moves a power's zones onto the nearest enemy within that many squares, unless they hold one already. */
export const relocateZones = (b: Battle, creator: Fighter, power: number, squares: number): void => {
  for (let z = 0; z < b.zones.size && b.board !== null; z++) {
    const zone = b.zones.items[z];
    const { terrain, placer } = b.board;
    if (zone.creator !== creator || zone.lasting.power.index !== power || zone.plan.follows) continue;
    let nearest: Fighter | null = null;
    let least = squares + 1;
    for (let i = 0; i < b.order.size; i++) {
      const e = b.order.items[i];
      if (e.side === creator.side || e.status !== Status.Standing) continue;
      const distance = zone.covers(e, e.square) ? -1 : placer.shapes.distance(zone.area, e);
      if (distance >= least || !terrain.reaches(e.x, e.y, e.size, creator, zone.lasting.power.aim.reach)) continue;
      nearest = e;
      least = distance;
    }
    if (nearest === null || least < 0) continue;
    moveOnto(b.board, zone.area, nearest);
    b.log?.note(creator, `moves ${zone.lasting.power.plan.name}`);
    survey(b, zone);
  }
};

/** Moves an area's origin to the nearest of a creature's squares, or of their corners if it is a corner itself. */
const moveOnto = (board: Board, area: Area, f: Fighter): void => {
  const middleX = 2 * area.x + area.size;
  const middleY = 2 * area.y + area.size;
  const size = Math.min(1, area.size);
  let least = Infinity;
  for (let y = f.y; y <= f.y + f.size - size; y++) {
    for (let x = f.x; x <= f.x + f.size - size; x++) {
      const distance = Math.abs(2 * x + size - middleX) + Math.abs(2 * y + size - middleY);
      const order = distance * 2 ** 23 + board.orientation.rankOf(x, y);
      if (order >= least || !board.placer.shapes.isOrigin(x, y, size)) continue;
      least = order;
      area.x = x;
      area.y = y;
      area.size = size;
    }
  }
};

const admit = (b: Battle, zone: Zone, f: Fighter): void => {
  zone.inside.add(f);
  const { lasting, creator } = zone;
  if (lasting.grants.length === 0 || f.status >= Status.Dead) return;
  if (f !== creator && f.sheet.immunityTo(lasting.power) >= 0) return;
  const effect = addEffect(b, creator, lasting.held(), f);
  effect.layer = layerOf(b, creator, lasting.grants[0], 1, f);
  effect.within = zone;
  effect.batch = ++b.passes;
  b.log?.gained(effect, 1);
  refresh(b, f);
};

const release = (b: Battle, zone: Zone, f: Fighter, why: string): void => {
  zone.inside.remove(f);
  for (let i = 0; i < f.effects.size; i++) {
    if (f.effects.items[i].within !== zone) continue;
    endEffect(b, f.effects.items[i], why);
    return;
  }
};

export const closeZone = (b: Battle, zone: Zone): void => {
  b.zones.remove(zone);
  while (zone.inside.size > 0) release(b, zone, zone.inside.items[0], "the zone ended");
  b.spareZones.add(zone);
};
