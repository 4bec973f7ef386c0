// Saving a combat and going back to it. What is saved follows from the lists in this folder.

import { Stream } from "../../dice/stream.js";
import { Area } from "../../space/area.js";
import { Squares } from "../../space/squares.js";
import { List } from "../../util/list.js";
import type { Battle } from "../battle.js";
import { Cells } from "../board/cells.js";
import { GroupLedger, PowerLedger } from "../counts/ledger.js";
import { KeptRolls } from "../formulas/kept-rolls.js";
import { BattleState, BoardState, GroupState, SideState } from "./battle.js";
import { Blow } from "./blow.js";
import { Effect } from "./effect.js";
import { GameEvent } from "./event.js";
import { FighterState } from "./fighter.js";
import { Zone } from "./zone.js";

/** The classes whose every field is state. */
const PARTS = [List, Effect, Zone, Area, GameEvent, Blow, KeptRolls, Squares, Cells, Stream, GroupLedger, PowerLedger];

type Fields = Record<string, unknown>;

const fieldsOf = (State: new (...unused: never[]) => object): string[] => Object.keys(new State());

/** A combat as it stood at one moment. */
export class Saved {
  private readonly objects = new Map<Fields, Fields>();
  private readonly arrays = new Map<unknown[], unknown[]>();
  private readonly numbers = new Map<Float64Array, Float64Array>();

  constructor(private readonly b: Battle) {
    this.keep([b], fieldsOf(BattleState));
    this.keep(b.fighters, fieldsOf(FighterState));
    this.keep(b.sides, fieldsOf(SideState));
    this.keep(b.groups, fieldsOf(GroupState));
    this.keep(
      b.stages.flatMap(({ board }) => board ?? []),
      fieldsOf(BoardState),
    );
  }

  /** Puts the battle back, as often as wanted. The histograms of single swings are output, and keep what they were told. */
  restore(): void {
    for (const [object, fields] of this.objects) Object.assign(object, fields);
    for (const [array, items] of this.arrays) {
      array.length = items.length;
      for (let i = 0; i < items.length; i++) array[i] = items[i];
    }
    for (const [array, items] of this.numbers) array.set(items);
    // The map's caches hold for positions that have now been undone.
    const { board, zones } = this.b;
    if (board !== null) board.changes++;
    for (let i = 0; i < zones.size; i++) zones.items[i].moved();
  }

  private keep(objects: object[], keys: string[]): void {
    for (const object of objects as Fields[]) {
      const fields = Object.fromEntries(keys.map((key) => [key, object[key]]));
      this.objects.set(object, fields);
      for (const key of keys) this.keepInside(fields[key]);
    }
  }

  private keepInside(value: unknown): void {
    if (typeof value !== "object" || value === null) return;
    if (ArrayBuffer.isView(value)) this.numbers.set(value as Float64Array, (value as Float64Array).slice());
    else if (Array.isArray(value) && !this.arrays.has(value)) {
      this.arrays.set(value, [...value]);
      for (const item of value) this.keepInside(item);
    } else if (PARTS.some((Part) => value instanceof Part) && !this.objects.has(value as Fields))
      this.keep([value], Object.keys(value));
  }
}
