import type { Expr } from "../engine/program.js";
import type { Loaded } from "../scenario/load.js";
import { didYouMean, nearest } from "../scenario/problem.js";
import type {
  ActionRule,
  Condition,
  Creature,
  PowerRule,
  Scenario,
  WrittenAmount,
  WrittenPower,
  WrittenRules,
} from "../scenario/schema/index.js";
import { Build } from "./build.js";
import { FEET_PER_SQUARE } from "./formula/ranges.js";
import { StatNames } from "./formula/stat-names.js";
import { settleOwnRolls } from "./own-rolls.js";
import type { Problems } from "./problems.js";
import { CreatureSheet } from "./sheet.js";
import { Vocabulary } from "./vocabulary.js";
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
  statKey,
  wordKeys,
} from "./written.js";

/** Everything that a scenario and its rule system define, by name. Being listed here costs a fight nothing. */
export class Catalogue {
  readonly root: At<Scenario>;
  readonly rules: At<WrittenRules>;
  readonly params: Index<WrittenAmount>;
  readonly tables: Index<Record<string, WrittenAmount>>;
  readonly builtIns: Index<WrittenPower>;
  /** Shared and built-in. */
  readonly powers: Index<WrittenPower>;
  /** The shared ones, which only creatures name. */
  readonly spells: Index<WrittenPower>;
  readonly conditions: Index<Condition>;
  readonly traits: Index<Condition>;
  readonly actions: Index<ActionRule>;
  readonly pools: Index<WrittenRules["pools"][string]>;
  readonly sizes: Index<WrittenRules["sizes"][string]>;
  readonly damageTypes: Set<string>;
  readonly keywords: Set<string>;
  readonly stats: StatNames;
  readonly sheets = new Map<string, CreatureSheet>();
  /** Every resource that some creature has, as the first of them has it. */
  readonly resources: Index<WrittenAmount> = new Map();
  /** The keywords and traits that some creature has without the shared definition of that name. */
  readonly ownMarks = new Set<string>();
  /** The keys of the creatures that some other is a companion of. */
  readonly masters = new Set<string>();
  /** The units of distance in one square. */
  readonly square: number;
  /** The definitions that have been compiled, and so checked. */
  readonly checked = new Set<unknown>();
  readonly paramValues = new Map<Named<WrittenAmount>, Expr>();
  /** The definitions that are being copied into a formula, and how many the outermost has led to. */
  readonly copying = { open: [] as Named<unknown>[], made: 0 };
  /** Whether each stat that has been asked about is dice. */
  readonly diceStats = new Map<string, boolean>();
  /** The rules for all powers of a kind. */
  readonly everyPower: Named<PowerRule>[];
  /** The stats that take the modifiers of another too. */
  readonly shares: Named<WrittenRules["shares"][string]>[];
  readonly alsoSaves: Set<string>;
  private readonly synonyms: Index<string>;
  private words?: Vocabulary;

  constructor(
    readonly loaded: Loaded,
    readonly problems: Problems,
  ) {
    const { scenario } = loaded;
    const root = at(scenario, []);
    const rules = at(scenario.rules, ["rules"]);
    this.root = root;
    this.rules = rules;
    this.params = problems.index(entries(field(rules, "params")), entries(field(root, "params")));
    this.tables = problems.index(entries(field(rules, "tables")), entries(field(root, "tables")));
    this.builtIns = problems.index(entries(field(rules, "powers")));
    this.powers = problems.index([...this.builtIns.values()], entries(field(root, "powers")));
    this.spells = problems.index(entries(field(root, "spells")));
    this.conditions = problems.index(entries(field(rules, "conditions")), entries(field(root, "conditions")));
    this.traits = problems.index(entries(field(rules, "traits")), entries(field(root, "traits")));
    this.actions = problems.index(entries(field(rules, "actions")));
    this.pools = problems.index(entries(field(rules, "pools"), statKey));
    this.sizes = problems.index(entries(field(rules, "sizes")));
    this.damageTypes = new Set(
      (["damageTypes", "subdualType"] as const).flatMap((key) => wordKeys(field(rules, key))),
    ).add("untyped");
    this.keywords = new Set(wordKeys(field(rules, "keywords")));
    this.synonyms = problems.index(entries(field(rules, "synonyms")));
    this.everyPower = entries(field(rules, "everyPower"));
    this.shares = entries(field(rules, "shares"), statKey);
    this.alsoSaves = new Set(wordKeys(field(rules, "alsoSaves")).map((key) => statKey(key)));
    this.square = rules.value.units === "feet" ? FEET_PER_SQUARE : 1;
    this.stats = new StatNames(this);
    for (const creature of problems.index<Creature>(entries(field(root, "creatures"))).values())
      this.sheets.set(creature.key, new CreatureSheet(this, creature));
    for (const sheet of this.sheets.values()) {
      for (const [key, resource] of sheet.resources) if (!this.resources.has(key)) this.resources.set(key, resource);
      this.masters.add(keyOf(sheet.creature.value.companionOf ?? ""));
    }
    // A shared trait is checked even if nobody has it.
    for (const trait of this.traits.values()) {
      for (const resource of entries(field(trait, "resources")))
        if (!this.resources.has(resource.key)) this.resources.set(resource.key, resource);
      for (const stat of entries(field(trait, "stats"), statKey)) this.stats.declare(stat);
    }
    for (const { marks, traits } of this.sheets.values())
      for (const word of marks) if (!traits.some((trait) => trait === this.bundle(word))) this.ownMarks.add(word);
    settleOwnRolls(this);
    const build = new Build(this);
    for (const sheet of this.sheets.values()) sheet.equip(build);
  }

  /** Gathered only for a scenario that asks about a word. */
  get vocabulary(): Vocabulary {
    this.words ??= new Vocabulary(this);
    return this.words;
  }

  sheet({ value, path }: At<string>): CreatureSheet {
    const sheet = this.sheets.get(keyOf(value));
    if (sheet) return sheet;
    const known = [...namesIn(this.sheets), ...this.loaded.library.creatures()];
    const elsewhere = nearest(value, known) ? "" : ' If it is in another file, name that file under "include".';
    return refuse(path, `Unknown creature "${value}"`, didYouMean(value, known) + elsewhere);
  }

  bundle(key: string): Named<Condition> | undefined {
    return this.conditions.get(this.meaning(key)) ?? this.traits.get(key);
  }

  /** The system's own name for a word such as `blind`, unless the scenario gives that word a meaning. */
  meaning(key: string): string {
    const name = this.synonyms.get(key);
    if (!name) return key;
    const isTaken = [this.conditions, this.traits, this.damageTypes, this.vocabulary.inline].some((names) =>
      names.has(key),
    );
    return isTaken ? key : keyOf(name.value);
  }
}
