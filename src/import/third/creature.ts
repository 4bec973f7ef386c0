// A creature while it is being read.
import type { Data } from "../block.js";
import type { Shelves } from "../shelves.js";
import type { PrintedBlock } from "./sheets.js";

export type ThirdStep = string | Data;

export class ThirdCreature {
  /** Its numbers, in the order in which they are written. */
  readonly head: Data = {};
  readonly stats: Data = {};
  /** Its abilities' modifiers. */
  readonly bonuses: Record<string, number> = {};
  readonly keywords = new Set<string>();
  readonly traits = new Map<string, Data>();
  readonly conditions = new Set<string>();
  readonly immune = new Set<string>();
  readonly resist: Data = {};
  readonly modifiers: Data = {};
  readonly resources: Data = {};
  readonly spells: Data = {};
  readonly powers = new Map<string, Data>();
  readonly unmodelled = new Set<string>();
  /** Whether it is of Pathfinder, whose defaults differ in places. */
  readonly isPathfinder: boolean;

  constructor(
    readonly sheet: PrintedBlock,
    readonly shelves: Shelves,
  ) {
    const { fields } = sheet;
    this.isPathfinder = /\(\d+ ?HD[;,]|\(\d+d\d/.test(fields.hp ?? "") && fields.dice === undefined;
  }

  /** Gives it a trait of the rules, if they have it. */
  gain(printed: string): boolean {
    const key = this.shelves("traits", printed)?.key;
    if (key) this.traits.set(key, {});
    return key !== undefined;
  }

  written(): Data {
    const isPlain = [...this.traits.values()].every((trait) => Object.keys(trait).length === 0);
    const { stats, resist, modifiers, resources, spells } = this;
    const parts = {
      keywords: [...this.keywords],
      traits: isPlain ? [...this.traits.keys()] : Object.fromEntries(this.traits),
      conditions: [...this.conditions],
      stats,
      immune: [...this.immune],
      resist,
      modifiers,
      resources,
      powers: Object.fromEntries(this.powers),
      spells,
      unmodelled: [...this.unmodelled],
    };
    const filled = Object.entries(parts).filter(([, part]) => Object.values(part).some((each) => each !== undefined));
    // This drops what is undefined.
    return JSON.parse(JSON.stringify({ ...this.head, ...Object.fromEntries(filled) }));
  }
}

export const stepsOf = (steps: ThirdStep[]): ThirdStep | ThirdStep[] | undefined =>
  steps.length > 1 ? steps : steps[0];
