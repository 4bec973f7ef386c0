import type { Counter, PowerPlan, Selector, Style } from "../engine/program.js";
import type { TacticsLine, WrittenPower } from "../scenario/schema/index.js";
import type { Build, UseStep } from "./build.js";
import { isLeftToPlayer } from "./formula/facts.js";
import { holds } from "./formula/formulas.js";
import { ONE_ENEMY, selector } from "./formula/selectors.js";
import { rollsWeaponDice, weaponOf } from "./formula/weapons.js";
import { onlyMoves } from "./movement.js";
import { blankPower, compilePower } from "./power/powers.js";
import { rangeOf } from "./power/profile.js";
import { helpOf, isBenefit } from "./power/signs.js";
import { changed, fightScope, forAnyone, type Scope } from "./scope.js";
import type { CreatureSheet } from "./sheet.js";
import { asBorrowed, atSlot, type Casting, scales } from "./spells.js";
import {
  type At,
  at,
  BASIC_ATTACK,
  byKey,
  field,
  type Index,
  inRules,
  items,
  keyOf,
  type Named,
  namesIn,
  refuse,
  unknown,
  usedPowers,
} from "./written.js";

export interface PowerEntry {
  key: string;
  definition: Casting;
  power: PowerPlan;
  sustains?: PowerEntry;
}

/** The powers of one group: its creature's own, and whichever others turn out to be within its reach. */
export class GroupBuilder {
  readonly scope: Scope;
  /** Its written tactics. */
  readonly lines: At<TacticsLine>[];
  /** Whether the built-in player chooses for it once no line applies. */
  readonly isPlayed: boolean;
  /** Null for a power whose `for` rules this creature out. */
  readonly entries = new Map<string, PowerEntry | null>();
  readonly links: { step: UseStep; key: string; from: At<string> }[] = [];
  readonly uses = new Map<number, Counter>();
  readonly resourcesUsed = new Set<string>();
  /** The powers that conditions give, with the bundle that gives each. */
  readonly granted = new Map<string, Named<WrittenPower> & { bundle: number }>();
  /** The powers that take a longer action for making several attacks, with its name. */
  readonly lengthened = new Map<PowerPlan, string>();
  /** The most that start any encounter. */
  count = 0;
  lasts = false;
  style: Style;
  /** The keys of the system's powers that the built-in player may choose. */
  readonly offered: string[] = [];
  summoned = false;
  /** The creatures whose form it may take. */
  readonly forms = new Set<CreatureSheet>();
  private readonly callers: Index<WrittenPower> = new Map();
  private readonly templates: Index<WrittenPower> = new Map();
  /** How many of the powers being compiled come from a condition. What those use is for anybody too. */
  private givers = 0;

  constructor(
    readonly build: Build,
    readonly sheet: CreatureSheet,
    readonly side: { index: number; key: string; style?: Style },
  ) {
    this.style = sheet.creature.value.style ?? side.style ?? "focused";
    this.scope = changed(fightScope(build, sheet), { builder: this });
    const lines = items(field(sheet.creature, "tactics"));
    this.lines = lines.filter((line): line is At<TacticsLine> => line.value !== "auto");
    const early = lines.slice(0, -1).find(({ value }) => value === "auto");
    if (early) build.problems.add(early.path, "No line can come after auto", "Move auto to the end of the list.");
    this.isPlayed = isLeftToPlayer(build, sheet);
    for (const power of [...sheet.powers.values()].sort(byKey))
      for (const key of usedPowers(power.value)) if (!this.callers.has(key)) this.callers.set(key, power);
  }

  get compiled(): PowerEntry[] {
    return [...this.entries.values()].filter((entry) => entry !== null);
  }

  isNamed(key: string): boolean {
    return this.linesFor(key).length > 0;
  }

  /** Whether a line of tactics gives this power a target. */
  isAimed(key: string): boolean {
    return this.linesFor(key).some(({ value }) => value.target !== undefined);
  }

  /** The first of its powers that uses this one in a step. */
  callerOf(key: string): Named<WrittenPower> | undefined {
    return this.callers.get(key);
  }

  private linesFor(key: string): At<TacticsLine>[] {
    return this.lines.filter(({ value }) => (this.spellAt(value.use)?.spell.key ?? this.keyFor(value.use)) === key);
  }

  /** Reads `fireball-4` as one of its spells and a slot. */
  spellAt(name: string): { spell: Casting; slot: number } | undefined {
    const [key, spellKey, slot] = /^(.+)-(\d+)$/.exec(keyOf(name)) ?? [];
    const spell = key && !this.sheet.powers.has(key) ? this.sheet.powers.get(spellKey) : undefined;
    return spell?.value.level === undefined ? undefined : { spell, slot: Number(slot) };
  }

  /** The key of the power that a tactics line or a step names, perhaps by a synonym. */
  keyFor(name: string): string {
    const key = keyOf(name);
    const { catalogue } = this.build;
    const meant = catalogue.meaning(key);
    return meant === key || catalogue.vocabulary.powers.has(key) ? key : meant;
  }

  /** Whether it has this power only while it bears a condition, even if the definition is a shared one. */
  awaitsCondition(key: string): boolean {
    const { catalogue } = this.build;
    return !this.sheet.powers.has(key) && !catalogue.builtIns.has(key) && catalogue.vocabulary.granted.has(key);
  }

  find(key: string): Casting | undefined {
    const { sheet, templates } = this;
    const found =
      sheet.powers.get(key) ??
      this.granted.get(key) ??
      this.build.catalogue.powers.get(key) ??
      templates.get(key) ??
      sheet.powers.get(key.replace(/-\d+$/, ""))?.higher?.find((each) => each.key === key);
    const template = found ? undefined : sheet.weaponAttack(key);
    if (template) templates.set(key, template);
    return found ?? template;
  }

  unknown({ value, path }: At<string>): never {
    if (keyOf(value) === "auto" && path.includes("tactics"))
      refuse(path, '"auto" is not a power', 'Write the word alone, as the last line: "- auto".');
    return unknown(path, `power`, value, namesIn(this.sheet.powers, this.granted, this.build.catalogue.powers));
  }

  /** Compiles a power if it is new. */
  reach(definition: Casting): PowerEntry | null {
    const { key, path } = definition;
    const { problems, checked } = this.build.catalogue;
    if (this.entries.has(key)) return this.entries.get(key) ?? null;
    checked.add(definition.value);
    const entry = problems.inside(definition, () =>
      problems.attempt(path, { key, definition, power: blankPower(definition.name) }, () => this.compile(definition)),
    );
    this.entries.set(key, entry);
    if (entry) this.addSustain(entry);
    for (const higher of definition.higher ?? []) this.reach(higher);
    return entry;
  }

  /** False where the power is not for this creature, so that the step falls away. */
  link(step: UseStep, from: At<string>, slot?: number): boolean {
    const found = this.find(this.keyFor(from.value));
    // What a spell uses goes by the spell's slot.
    const follows = found && slot !== undefined && found.value.level === undefined;
    const definition = follows && scales(this.build, this.sheet, found.value) ? atSlot(found, slot) : found;
    const key = definition?.key ?? this.keyFor(from.value);
    if (!definition && key !== BASIC_ATTACK) return this.scope.anyone ? false : this.unknown(from);
    if (definition && !this.reach(definition)) return false;
    this.links.push({ step, key, from });
    return true;
  }

  /** The group that a summoned creature joins. */
  summon(name: At<string>): number {
    const { builders, catalogue } = this.build;
    const sheet = catalogue.sheet(name);
    let group = builders.findIndex((each) => each.side === this.side && each.sheet === sheet);
    if (group < 0) group = builders.push(new GroupBuilder(this.build, sheet, this.side)) - 1;
    builders[group].summoned = true;
    return group;
  }

  private compile(written: Casting): PowerEntry | null {
    const { key, of = key, form } = written;
    const granted = this.granted.get(key) === written ? this.granted.get(key) : undefined;
    const isBorrowed = granted !== undefined || inRules(written.path);
    const definition = asBorrowed(this.build, this.sheet, written, isBorrowed);
    if (!definition) return null;
    const { value } = definition;
    const sheet = form ?? this.sheet;
    if (form) this.forms.add(form);
    const slot = value.slot ?? value.level ?? (this.build.scratch ? 1 : undefined);
    const scope = changed(isBorrowed ? forAnyone(this.scope) : this.scope, { slot, sheet, form });
    if (!holds(scope, field(definition, "for"))) return null;
    if (!this.build.setting.map && inRules(definition.path) && onlyMoves(value)) return null;
    // A power that was written for anybody is not for those who have nothing to swing.
    const forAnybody = this.scope.anyone || ((scope.anyone || this.givers > 0) && !this.isNamed(key));
    if (
      forAnybody &&
      rollsWeaponDice(value) &&
      (sheet.weapons.size === 0 || (value.weapon === undefined && !weaponOf(this.build.catalogue, sheet, definition)))
    )
      return null;
    if (granted) this.givers++;
    const { power, sustained } = compilePower(scope, this, definition, {
      range: this.callersRange(definition, []),
      lines: this.aims(of),
    });
    if (granted) this.givers--;
    if (sustained.length > 0 && value.sustain === undefined && !key.startsWith("sustain-"))
      refuse(sustained[0], "Nothing can sustain this", "Add the action that does to the power, as in sustain: minor.");
    power.grantedBy = granted?.bundle ?? -1;
    power.reported = this.isNamed(of) || (!granted && (this.sheet.powers.has(of) || !inRules(definition.path)));
    return { key, definition, power };
  }

  private aims(key: string): Selector[] {
    if (!this.isAimed(key)) return [];
    return this.build.problems.each(this.linesFor(key), (line) => {
      const target = field(line, "target");
      return target ? selector(this.scope, target) : ONE_ENEMY;
    });
  }

  private callersRange(definition: Casting, seen: Named<WrittenPower>[]): ReturnType<typeof rangeOf> {
    const caller = this.callers.get(definition.of ?? definition.key);
    if (!caller || seen.includes(caller) || definition.value.trigger !== undefined || this.isNamed(definition.key))
      return undefined;
    const range =
      rangeOf(this.scope, caller, weaponOf(this.build.catalogue, this.sheet, caller)) ??
      this.callersRange(caller, [...seen, caller]);
    return range?.value.kind === "personal" ? undefined : range;
  }

  private addSustain(sustains: PowerEntry): void {
    const { definition } = sustains;
    const written = field(definition, "sustain");
    if (!written) return;
    const { action, effect } =
      typeof written.value === "object" ? written.value : { action: written.value, effect: undefined };
    const { keywords, ability, weapon, range, target, catches, slot } = definition.value;
    // Keeping up an attack may reward its user.
    const isReward = sustains.power.target.enemies && isBenefit(helpOf(this.scope, { effect }));
    const aim =
      effect === undefined || isReward ? { range: "personal", effect } : { range, target, catches, weapon, effect };
    const name = `sustain ${definition.name}`;
    const entry = this.reach({
      ...at({ action, usage: "1/turn", keywords, ability, slot, ...aim }, written.path),
      name,
      key: `sustain-${definition.key}`,
      of: definition.of && keyOf(name),
    });
    if (!entry) return;
    entry.sustains = sustains;
    Object.assign(entry.power, {
      reported: sustains.power.reported,
      grantedBy: sustains.power.grantedBy,
      replaces: -1,
      provokes: false,
    });
  }
}
