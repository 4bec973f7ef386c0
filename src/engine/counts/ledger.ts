// The counts of the combat under way, and their way into its row.
import type { Battle } from "../battle.js";
import type { Degree } from "../codes.js";
import type { Group } from "../group.js";
import { Column, GroupColumn, PowerColumn } from "./columns.js";
import type { Spread } from "./tally.js";

/** What one power of a group has done. */
export class PowerLedger {
  uses = 0;
  damage = 0;
  /** The part of `damage` that its user's own side took. */
  friendlyFire = 0;
  /** Attack rolls, or targets of a power that makes none. */
  targets = 0;
  hits = 0;
  crits = 0;

  constructor(
    /** -1 for a power that results leave out. */
    readonly column: number,
    readonly isAttack: boolean,
    /** The damage of each swing. */
    public series: Spread,
  ) {}

  deal(amount: number, isFriendly: boolean): void {
    this.damage += amount;
    if (isFriendly) this.friendlyFire += amount;
  }

  count(degree: Degree): void {
    this.targets++;
    this.hits += degree >> 1;
    this.crits += (degree + 1) >> 2;
  }
}

/** What has happened to a group. */
export class GroupLedger {
  dropped = 0;
  died = 0;
  hpLeft = 0;
  taken = 0;
  healing = 0;
  turnsLost = 0;

  constructor(readonly powers: PowerLedger[]) {}
}

/** Moves the counts into the row, and leaves the ledgers empty for the next combat. */
export const fillRow = (b: Battle): void => {
  const { row, sides, groups } = b;
  row[Column.Rounds] = Math.max(1, b.round);
  row[Column.Draw] = b.winner < 0 ? 1 : 0;
  for (let i = 0; i < sides.length; i++) {
    const { anyDropped, anyDied } = b.columns.sides[i];
    row[Column.Wins + i] = b.winner === i ? 1 : 0;
    row[anyDropped] = sides[i].anyDropped;
    row[anyDied] = sides[i].anyDied;
  }
  for (let i = 0; i < groups.length; i++) fillGroup(row, groups[i]);
};

const fillGroup = (row: Float64Array, group: Group): void => {
  const { ledger, columns } = group;
  const { powers } = ledger;
  let dealt = 0;
  for (let p = 0; p < powers.length; p++) {
    const power = powers[p];
    const { column } = power;
    dealt += power.damage - power.friendlyFire;
    if (column >= 0) {
      row[column + PowerColumn.Uses] = power.uses;
      row[column + PowerColumn.Damage] = power.damage;
      row[column + PowerColumn.Targets] = power.targets;
      if (power.isAttack === true) {
        row[column + PowerColumn.Hits] = power.hits;
        row[column + PowerColumn.Crits] = power.crits;
      }
    }
    power.uses = power.damage = power.friendlyFire = power.targets = power.hits = power.crits = 0;
  }
  const { first } = columns;
  row[first + GroupColumn.Dropped] = ledger.dropped;
  row[first + GroupColumn.HpLeft] = ledger.hpLeft;
  row[first + GroupColumn.Dealt] = dealt;
  row[first + GroupColumn.Taken] = ledger.taken;
  row[columns.died] = ledger.died;
  row[columns.healing] = ledger.healing;
  row[columns.turnsLost] = ledger.turnsLost;
  if (columns.present >= 0) {
    row[columns.present] = group.present;
    row[columns.present + 1] = group.present * row[Column.Rounds];
  }
  ledger.dropped = ledger.died = ledger.hpLeft = ledger.taken = ledger.healing = ledger.turnsLost = 0;
};

export const countResources = ({ row, groups }: Battle): void => {
  for (let t = 0; t < groups.length; t++) {
    const { columns, copies, present } = groups[t];
    for (let r = 0; r < columns.resources.length; r++) {
      const { counter, column } = columns.resources[r];
      row[column] = 0;
      for (let copy = 0; copy < present; copy++) row[column] += copies[copy].left[counter];
    }
  }
};
