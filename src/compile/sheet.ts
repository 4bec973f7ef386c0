import type { Dice } from "../dice/formula.js";
import type { Condition, Creature, Weapon, WrittenAmount, WrittenPower } from "../scenario/schema/index.js";
import type { Build } from "./build.js";
import type { Catalogue } from "./catalogue.js";
import { holds } from "./formula/formulas.js";
import { refuseFraction, refuseSignedScore } from "./formula/slips.js";
import { ROLL_STATS } from "./formula/stat-names.js";
import { inHands } from "./hands.js";
import { baseScope } from "./scope.js";
import { asCast, type Casting } from "./spells.js";
import {
  type At,
  at,
  entries,
  field,
  type Index,
  keyOf,
  type Named,
  namesIn,
  refuse,
  speaksOf,
  statKey,
  unknown,
  wordKeys,
  words,
} from "./written.js";

/** A list of shared names, or a map whose entries are definitions or shared names. */
export function ownOrShared<T extends object>(
  { problems }: Catalogue,
  written: At<string | string[] | Record<string, string | T>> | undefined,
  noun: string,
  shared: Index<T>,
): Named<T>[] {
  if (!written) return [];
  const find = (name: string, { path }: At<unknown>) =>
    shared.get(keyOf(name)) ?? unknown(path, noun, name, namesIn(shared));
  const { value, path } = written;
  if (typeof value === "string" || Array.isArray(value))
    return [...new Set(problems.each(words(at(value, path)), (word) => find(word.value, word)))];
  return problems.each(entries(at(value, path)), (entry): Named<T> => {
    if (typeof entry.value !== "string") return { ...entry, value: entry.value };
    const found = find(entry.value, entry);
    return found.key === entry.key ? found : { ...found, name: entry.name, key: entry.key };
  });
}

/** Stat blocks print `16 (chain mail, shield)`. A note with a number in it is a rule, and is not dropped. */
const withoutArmourName = (ac: WrittenAmount): WrittenAmount =>
  typeof ac === "string" ? ac.replace(/^(\d+) +\([\p{L} ,']+\)$/u, "$1") : ac;

/** Stat blocks print `18 (+4)`. A modifier that contradicts its score is not dropped. */
function withoutModifier(ability: Named<WrittenAmount>): Named<WrittenAmount> {
  const [, score, sign, size] = /^(\d+) *\(([-+−–]?)(\d+)\)$/.exec(String(ability.value)) ?? [];
  const modifier = sign === "" || sign === "+" ? Number(size) : -Number(size);
  return Math.floor((Number(score) - 10) / 2) === modifier ? { ...ability, value: Number(score) } : ability;
}

type StatMap = "abilities" | "saves" | "defenses" | "stats";

/** One creature as it was written, whichever sides it fights on. */
export class CreatureSheet {
  readonly name: string;
  readonly key: string;
  /** By stat key. */
  readonly written: Index<WrittenAmount>;
  readonly resources: Index<WrittenAmount>;
  /** Its own first, then the rule system's. */
  readonly weapons: Index<Weapon>;
  /** Its main weapon, and that of its off hand. */
  readonly hands: (Named<Weapon> | undefined)[];
  /** With its armour. */
  traits: Named<Condition>[];
  /** The keys of its keywords and traits. */
  marks: Set<string>;
  /** Its own, those of its traits, and the attacks of its weapons. */
  readonly powers: Map<string, Casting>;
  /** The stats before any modifier, as far as they have been asked for. */
  readonly base = new Map<string, Dice>();
  /** The stats that each trait would give it. */
  private readonly given = new Map<Named<Condition>, Named<WrittenAmount>[]>();

  constructor(
    private readonly catalogue: Catalogue,
    readonly creature: Named<Creature>,
  ) {
    const { problems, rules } = catalogue;
    this.name = creature.name;
    this.key = creature.key;
    this.written = problems.index(this.readStats());
    problems.each([...this.written.values()], (stat) => {
      refuseFraction(stat);
      if (stat.key.endsWith(".score")) refuseSignedScore(stat);
    });
    this.resources = problems.index(entries(field(rules, "resources")), entries(field(creature, "resources")));
    this.weapons = problems.index(entries(field(creature, "weapons")));
    const wielded = [...this.weapons.values()];
    for (const weapon of entries(field(rules, "weapons")))
      if (!this.weapons.has(weapon.key)) this.weapons.set(weapon.key, weapon);
    this.hands = inHands(catalogue, [...this.weapons.values()]);
    this.traits = (["traits", "armour"] as const).flatMap((key) =>
      ownOrShared(catalogue, field(creature, key), "trait", catalogue.traits),
    );
    this.marks = this.marksNow();
    this.powers = problems.index(this.powersOf(creature));
    const more = [
      ...this.traits.flatMap((trait) => this.powersOf(trait)),
      ...wielded.flatMap((weapon) => this.weaponAttack(weapon.key) ?? []),
    ];
    for (const power of more) if (!this.powers.has(power.key)) this.powers.set(power.key, power);
    for (const trait of this.traits) {
      this.given.set(
        trait,
        this.statsOf(trait, "stats", (stat) => this.ownStat(stat)),
      );
      for (const resource of entries(field(trait, "resources")))
        if (!this.resources.has(resource.key)) this.resources.set(resource.key, resource);
    }
  }

  /** Settles what goes by its base stats: which traits and armour it has, and the slots of its spells. */
  equip(build: Build): void {
    const { problems } = this.catalogue;
    const isOf = ({ path }: At<unknown>, trait: At<unknown>) => trait.path.every((key, depth) => key === path[depth]);
    for (const [key, resource] of this.resources)
      if (this.traits.some((trait) => isOf(resource, trait))) this.resources.delete(key);
    const own = new Set<unknown>([...this.written.values(), ...this.resources.values()]);
    const give = (index: Index<WrittenAmount>, entry: Named<WrittenAmount>) => {
      const known = index.get(entry.key);
      if (!known) index.set(entry.key, entry);
      else if (!own.has(known) && known.value !== entry.value)
        problems.add(entry.path, `Two traits of ${this.name} give it "${entry.name}"`, "Remove one, or write its own.");
    };
    // A test sees what the traits without one give, and then the armour, and then the earlier traits.
    const turn = ({ value, path }: Named<Condition>) => (value.for === undefined ? 0 : path.includes("armour") ? 1 : 2);
    const lacking: Named<Condition>[] = [];
    for (const trait of this.traits.toSorted((a, b) => turn(a) - turn(b))) {
      const test = field(trait, "for");
      if (test && speaksOf(test.value, "map"))
        problems.add(test.path, "A trait cannot depend on the map", "Put this test on its modifiers or powers.");
      if (holds(baseScope(build, this), test)) {
        const stats = this.given.get(trait) ?? [];
        for (const stat of stats) give(this.written, stat);
        for (const resource of entries(field(trait, "resources"))) give(this.resources, resource);
        if (stats.length > 0) this.base.clear();
      } else {
        lacking.push(trait);
        this.traits = this.traits.filter((other) => other !== trait);
        this.marks = this.marksNow();
      }
    }
    problems.each([...this.powers.values()], (written) => {
      const isLacking = lacking.some((trait) => isOf(written, trait));
      const power = isLacking
        ? this.traits.flatMap((trait) => this.powersOf(trait)).find(({ key }) => key === written.key)
        : written;
      // A line of tactics may still name one that it lacks.
      if (!power) this.powers.set(written.key, { ...written, value: { ...written.value, for: "0" } });
      else this.powers.set(power.key, power.value.level === undefined ? power : asCast(build, this, power));
    });
  }

  private marksNow(): Set<string> {
    return new Set([...this.traits.map(({ key }) => key), ...wordKeys(field(this.creature, "keywords"))]);
  }

  private powersOf(owner: At<Creature | Condition>): Named<WrittenPower>[] {
    return ownOrShared(this.catalogue, field(owner, "powers"), "power", this.catalogue.powers);
  }

  /** The power that the rule system gives for holding a weapon. */
  weaponAttack(key: string): Named<WrittenPower> | undefined {
    const template = field(this.catalogue.rules, "weaponAttack");
    const weapon = this.weapons.get(key);
    if (!template || weapon?.value.damage === undefined) return undefined;
    return { name: weapon.name, key, path: template.path, value: { ...template.value, weapon: weapon.name } };
  }

  /** Whether one of its powers or weapons has this keyword. */
  has(keyword: string): boolean {
    const owned: At<WrittenPower | Weapon>[] = [...this.powers.values(), ...entries(field(this.creature, "weapons"))];
    return owned.some((power) => wordKeys(field(power, "keywords")).includes(keyword));
  }

  /** Whether the weapon in that hand has this keyword. */
  holds(hand: number, keyword: string): boolean {
    const weapon = this.hands[hand];
    return wordKeys(weapon && field(weapon, "keywords")).includes(keyword);
  }

  private readStats(): Named<WrittenAmount>[] {
    const { creature } = this;
    const { stats, problems, rules, sizes } = this.catalogue;
    const keyed = (map: StatMap, find: (entry: Named<WrittenAmount>) => string) => this.statsOf(creature, map, find);
    const score = rules.value.abilityScores ? ".score" : "";
    const size = problems.each(words(field(creature, "size")), ({ value, path }) => {
      const { rank } = (sizes.get(keyOf(value)) ?? unknown(path, "size", value, namesIn(sizes))).value;
      return { name: "size", key: "size", value: rank, path };
    });
    const challenge = stats.isCommon("challenge") ? field(creature, "challenge") : undefined;
    // A stat is a whole number, so a fraction is 0.
    const rating = Number(/^\d+(?!\d*\/)/.exec(String(challenge?.value)) ?? 0);
    return [
      ...size,
      ...(challenge ? [{ name: "challenge", key: "challenge", value: rating, path: challenge.path }] : []),
      ...(["level", "hp", "ac", "initiative", "speed"] as const).flatMap((key) => {
        const written = field(creature, key);
        if (!written) return [];
        const { value } = written;
        return { name: key, key, value: key === "ac" ? withoutArmourName(value) : value, path: written.path };
      }),
      ...keyed(
        "abilities",
        ({ name, path }) => (stats.ability(name) ?? unknown(path, "ability", name, stats.abilities)) + score,
      ).map(withoutModifier),
      ...keyed("saves", (save) => stats.written("save", save)),
      ...keyed("defenses", (defence) => stats.written("defence", defence)),
      ...keyed("stats", (stat) => this.ownStat(stat)),
    ];
  }

  private statsOf(owner: At<Pick<Creature, StatMap>>, map: StatMap, find: (entry: Named<WrittenAmount>) => string) {
    return this.catalogue.problems.each(entries(field(owner, map), statKey), (entry) => ({
      ...entry,
      key: find(entry),
    }));
  }

  private ownStat(stat: Named<WrittenAmount>): string {
    const { stats } = this.catalogue;
    if (ROLL_STATS.has(stat.key) || stat.key === "maxhp")
      refuse(
        stat.path,
        `"${stat.name}" is kept for modifiers`,
        `Choose another name, or write {add: ..., to: ${stat.name}} under modifiers.`,
      );
    if (stats.ability(stat.key)) refuse(stat.path, `"${stat.name}" is an ability`, "Write it under abilities.");
    if (stat.key.includes(".")) refuse(stat.path, "A stat's name cannot hold a dot", "Use a hyphen instead.");
    if (stats.saves.includes(stat.key) && !stats.isCommon(stat.key))
      refuse(stat.path, `"${stat.name}" is a save`, "Write it under saves.");
    stats.declare(stat);
    return stat.key;
  }
}
