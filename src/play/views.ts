// A creature as far as it matters to attack or to defence, and the forecasts between two of those.

import { Stat } from "../engine/codes.js";
import { type Forecast, Given } from "../engine/forecast/forecast.js";
import type { Rehearsal } from "../engine/forecast/rehearsal.js";
import type { Bundle } from "../engine/program.js";
import { Contents } from "../engine/program.js";
import type { Layer } from "../engine/sheets/layer.js";
import type { Sheet } from "../engine/sheets/sheet.js";
import { track } from "../util/caches.js";
import { remember } from "../util/remember.js";
import type { AtWillTurn } from "./routine.js";

/** The forecasts of one power against one view: with nothing given, and by what is. */
class Forecasts {
  readonly others = new Map<number, Forecast>();

  lastKey = 0;
  last: Forecast;

  constructor(readonly plain: Forecast) {
    this.last = plain;
  }
}

/** The forecasts against one view: by twice the number of a power, plus 1 where it is aimed at its user. */
interface Row {
  other: View;
  powers: (Forecasts | null)[];
}

/** A sheet of the rehearsal's, with only those layers that bear on one role. Leaving out the rest spares forecasts. */
export class View {
  /** Worked out by the ratings; negative until then. */
  threat = -0.5;
  vulnerability = -0.5;
  readonly routines = new Map<View, AtWillTurn>();
  /** By the other view's number, which may have been given out again since. */
  private readonly rows: (Row | null)[] = [];
  private readonly next = new Map<Layer, View>();

  constructor(
    private readonly views: Views,
    private readonly id: number,
    readonly sheet: Sheet,
    /** By bundle: whether it bears on this role. */
    private readonly matters: boolean[],
  ) {}

  with(layer: Layer): View {
    if (this.matters[layer.bundle] === false) return this;
    return this.next.get(layer) ?? remember(this.next, layer, this.views.of(this.sheet.with(layer), this.matters));
  }

  without(layer: Layer): View {
    const { base } = this.sheet.group;
    if (this.matters[layer.bundle] === false) return this;
    const kept = this.sheet.layers.filter((it) => !base.layers.includes(it) && !it.equals(layer));
    return kept.reduce((view, it) => view.with(it), this.views.of(base, this.matters));
  }

  /** What a power does to a creature with another view, as far as it asks about what is `given`. */
  forecast(power: number, other: View, given: number): Forecast {
    const slot = 2 * power + +((given & Given.OnSelf) !== 0);
    const row = other.id < this.rows.length ? this.rows[other.id] : null;
    const known = row !== null && row.other === other ? row.powers[slot] : null;
    const forecasts = known ?? this.rehearse(slot, other);
    const key = given & forecasts.plain.asked;
    if (key === 0) return forecasts.plain;
    return key === forecasts.lastKey ? forecasts.last : this.vary(forecasts, power, other, key, given & Given.OnSelf);
  }

  private rehearse(slot: number, other: View): Forecasts {
    const { rows, sheet } = this;
    const forecasts = new Forecasts(
      this.views.rehearsal.forecast(sheet, slot >> 1, other.sheet, (slot & 1) * Given.OnSelf),
    );
    while (rows.length <= other.id) rows.push(null);
    const known = rows[other.id];
    const row =
      known?.other === other ? known : { other, powers: new Array(2 * sheet.group.plan.powers.length).fill(null) };
    row.powers[slot] = forecasts;
    rows[other.id] = row;
    return forecasts;
  }

  private vary(forecasts: Forecasts, power: number, other: View, key: number, onSelf: number): Forecast {
    const { others } = forecasts;
    forecasts.last =
      others.get(key) ??
      remember(others, key, this.views.rehearsal.forecast(this.sheet, power, other.sheet, key | onSelf));
    forecasts.lastKey = key;
    return forecasts.last;
  }

  forget(): void {
    this.routines.clear();
    this.rows.length = 0;
    this.next.clear();
  }
}

/** Stats that no forecast reads, and those that only what a creature does to others reads. */
const UNSEEN = [
  Stat.Hp,
  Stat.MaxHp,
  Stat.Initiative,
  Stat.Speed,
  Stat.OpportunityAttacks,
  Stat.DeathSave,
  Stat.Wounded,
  Stat.DyingLimit,
  Stat.DeadAt,
];
const OUTGOING = [Stat.Attack, Stat.Damage, Stat.CritRange, Stat.MissChance];
const INCOMING = [Stat.AttacksAgainst, Stat.DamageTaken, Stat.Concealment, Stat.Healing];

export class Views {
  /** By bundle: whether it bears on what a creature does, and on what is done to it. */
  readonly offence: boolean[];
  readonly defence: boolean[];
  private readonly known = new Map<string, View>();
  /** The views that are kept through any emptying, since the ratings hold them. */
  private readonly bases = new Set<View>();

  constructor(readonly rehearsal: Rehearsal) {
    const { program } = rehearsal.battle;
    const powers = program.groups.flatMap((group) => group.powers);
    const rolled = powers.flatMap(({ roll }) =>
      roll?.kind === "attack" ? roll.defence : roll?.kind === "save" ? roll.stat : [],
    );
    const { refs, steps } = new Contents().addPowers(powers).addBundles(program.bundles);
    const read = (isOwn: boolean) =>
      refs.flatMap((ref) => (ref.is === "bundle" && (ref.who === "self") === isOwn ? ref.bundle : []));
    const removed = steps.flatMap((step) => (step.do === "remove" ? step.bundle : []));
    const ownInDefence = new Contents()
      .addModifiers(
        program.bundles
          .flatMap(({ modifiers }) => modifiers)
          .filter(({ stat }) => INCOMING.includes(stat) || rolled.includes(stat)),
      )
      .refs.flatMap((ref) => (ref.is === "bundle" ? ref.bundle : []));
    const matters = (named: number[], others: number[], isSpecial: (plan: Bundle) => boolean) =>
      program.bundles.map(({ includes }, bundle) =>
        [bundle, ...includes].some((part) => {
          const plan = program.bundles[part];
          return named.includes(part) || isSpecial(plan) || plan.modifiers.some(({ stat }) => !others.includes(stat));
        }),
      );
    const granting = (isTriggered: boolean) =>
      powers.flatMap(({ grantedBy, triggers }) => (triggers.length > 0 || !isTriggered ? grantedBy : []));
    this.offence = matters(
      [...read(true), ...granting(false), ...removed, ...program.groups.map(({ command }) => command)],
      [...UNSEEN, ...INCOMING, ...rolled],
      ({ cannot, cannotUse }) => cannot.includes("act") || cannotUse.length > 0,
    );
    this.defence = matters(
      [...read(false), ...ownInDefence, ...granting(true), ...removed],
      [...UNSEEN, ...OUTGOING, ...program.pools.map(({ stat }) => stat)],
      ({ resist, vulnerable, reduction, immune, cannot }) =>
        [resist, vulnerable, reduction, immune.types, immune.tags, immune.bundles].some(({ length }) => length > 0) ||
        immune.criticals ||
        cannot.includes("be healed"),
    );
    track(this);
  }

  /** A group's view without any effect. */
  base(group: number, matters: boolean[]): View {
    const view = this.of(this.rehearsal.battle.groups[group].base, matters);
    this.bases.add(view);
    return view;
  }

  of(sheet: Sheet, matters: boolean[]): View {
    const key = `${matters === this.offence} ${sheet.group.index} ${sheet.key}`;
    return this.known.get(key) ?? remember(this.known, key, new View(this, this.known.size, sheet, matters));
  }

  forget(): void {
    for (const [key, view] of this.known) {
      view.forget();
      if (!this.bases.has(view)) this.known.delete(key);
    }
  }
}
