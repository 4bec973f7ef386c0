// A creature with some conditions, as the player sees it, and the forecasts between two of those.

import { type Forecast, Given } from "../engine/forecast/forecast.js";
import type { Rehearsal } from "../engine/forecast/rehearsal.js";
import type { Group } from "../engine/group.js";
import { keyOf, type Layer } from "../engine/sheets/layer.js";
import type { Sheet } from "../engine/sheets/sheet.js";
import { remember } from "../util/remember.js";
import { type Concern, Concerns } from "./concerns.js";

/** A forecast takes no more conditions than this into account, on either side. */
const MOST_LAYERS = 3;

/** A forecast takes far longer to make than a sheet, so each program keeps its own: at most about 10 MB. */
const MOST_KEPT = 8000;

/** The forecasts of one power between two looks, by what is given. */
export class Forecasts {
  readonly plain: Forecast;
  private readonly others = new Map<number, Forecast>();

  constructor(
    private readonly user: Look,
    private readonly power: number,
    readonly other: Look,
    private readonly onSelf: number,
  ) {
    this.plain = this.rehearse(0);
  }

  given(facts: number): Forecast {
    const key = facts & this.plain.asked;
    return key === 0 ? this.plain : (this.others.get(key) ?? remember(this.others, key, this.rehearse(key)));
  }

  private rehearse(given: number): Forecast {
    const { user, power, other, onSelf } = this;
    user.looks.reserve();
    return user.looks.rehearsal.forecast(user.sheet, power, other.sheet, given | onSelf);
  }
}

/** One power's forecasts by the other look's number, which may have been given out again since. */
interface Row {
  user: Look;
  concern: Concern;
  forecasts: (Forecasts | undefined)[];
}

export class Look {
  /** By twice the number of a power, plus 1 where it is aimed at its user. */
  private rows: (Row | undefined)[] = [];
  /** By concern. */
  private narrowed: (Look | undefined)[] = [];

  /** The group and the layers are the rehearsal's. Only a look that `Looks` keeps has a number. */
  constructor(
    readonly looks: Looks,
    readonly group: Group,
    readonly layers: Layer[],
    private readonly id = -1,
  ) {}

  get sheet(): Sheet {
    return this.layers.reduce((sheet, layer) => sheet.with(layer), this.group.base);
  }

  with(layer: Layer): Look {
    return this.looks.of(this.group, [...this.layers, layer]);
  }

  /** The same creature with only those conditions that matter. */
  narrow({ id, matters }: Concern): Look {
    const known = id < this.narrowed.length ? this.narrowed[id] : undefined;
    if (known !== undefined) return known;
    const layers = this.layers.filter(({ bundle }) => matters[bundle]).slice(-MOST_LAYERS);
    return put(this.narrowed, id, this.looks.of(this.group, layers));
  }

  /** What a power does to another creature; or to its user, with the other standing by. */
  forecasts(power: number, other: Look, isOnSelf: boolean): Forecasts {
    const slot = 2 * power + +isOnSelf;
    const row = (slot < this.rows.length ? this.rows[slot] : undefined) ?? this.rowAt(slot);
    const target = other.narrow(row.concern);
    const known = target.id < row.forecasts.length ? row.forecasts[target.id] : undefined;
    if (known !== undefined && known.other === target) return known;
    return put(row.forecasts, target.id, new Forecasts(row.user, power, target, isOnSelf ? Given.OnSelf : 0));
  }

  forecast(power: number, other: Look, given: number): Forecast {
    return this.forecasts(power, other, (given & Given.OnSelf) !== 0).given(given);
  }

  private rowAt(slot: number): Row {
    const concerns = this.looks.concerns.ofPower(this.group.plan, slot >> 1);
    const user = this.narrow(concerns.user);
    user.rows[slot] ?? put(user.rows, slot, { user, concern: concerns.target, forecasts: [] });
    return put(this.rows, slot, user.rows[slot] as Row);
  }

  forget(): void {
    this.rows = [];
    this.narrowed = [];
  }
}

/** Fills the gap, since V8 reads an array with holes more slowly. */
const put = <T>(items: (T | undefined)[], at: number, item: T): T => {
  while (items.length < at) items.push(undefined);
  items[at] = item;
  return item;
};

/** The looks of one program. Equal ones are one object. */
export class Looks {
  readonly concerns: Concerns;
  /** By group: without any effect. They are kept through any emptying, since the ratings hold them. */
  readonly bases: Look[];
  private readonly known = new Map<string, Look>();
  private kept = 0;

  constructor(readonly rehearsal: Rehearsal) {
    this.concerns = new Concerns(rehearsal.battle.program);
    this.bases = rehearsal.battle.groups.map((group) => new Look(this, group, [], group.index));
  }

  of(group: Group, layers: Layer[]): Look {
    if (layers.length === 0) return this.bases[group.index];
    const key = `${group.index} ${keyOf(layers)}`;
    if (!this.known.has(key)) this.reserve();
    const { known, bases } = this;
    return known.get(key) ?? remember(known, key, new Look(this, group, layers, bases.length + known.size));
  }

  /** Accounts for one more look or forecast. Where it does not fit, all are forgotten first, which changes no result. */
  reserve(): void {
    if (++this.kept <= MOST_KEPT) return;
    for (const look of [...this.bases, ...this.known.values()]) look.forget();
    this.known.clear();
    this.kept = 0;
  }
}
