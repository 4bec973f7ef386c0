import { ENGINE_STATS } from "../../engine/program.js";
import { perText } from "../../scenario/memo.js";
import { didYouMean, nearest } from "../../scenario/problem.js";
import type { WrittenAmount } from "../../scenario/schema/index.js";
import type { Catalogue } from "../catalogue.js";
import { type At, entries, field, type Index, type Named, refuse, statKey, words } from "../written.js";

const FULL_NAMES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
const SHORTEST_ABBREVIATION = 3;

/** The saves and defences of the d20 games. One of these is no slip, even in rules that lack it. */
const USUAL_ROLLS = ["fortitude", "reflex", "will", "touch"];

export type Rolled = "save" | "defence";

/** These only gather modifiers: no creature has a value for them. */
export const ROLL_STATS = new Set(["attack", "attacksagainst", "savesagainst", "damage", "damagetaken", "healing"]);

/** `str.score` is one side of `str`. */
export const unscored = (key: string): string => (key.endsWith(".score") ? key.slice(0, -".score".length) : key);

/** The one of `keys` that `word` is, spells out (`strength`) or abbreviates (`fort`). */
function among(word: string, keys: string[]): string | undefined {
  if (keys.includes(word)) return word;
  if (word.length < SHORTEST_ABBREVIATION) return undefined;
  const fits = keys.filter((key) => key.startsWith(word) || (FULL_NAMES.includes(word) && word.startsWith(key)));
  return fits.length === 1 ? fits[0] : undefined;
}

/** Which stats there are and what may be written for each. A key is `ac`, `str`, `str.score` or `saves.dex`. */
export class StatNames {
  /** What a replay calls each. */
  readonly labels = new Map<string, string>();
  /** The rule system's. */
  readonly formulas: Index<WrittenAmount>;
  readonly abilities: string[];
  readonly saves: string[];
  readonly defenses: string[];
  /** The saves and defences that only creatures name. Each is a slip unless a power rolls against it. */
  readonly invented: Named<Rolled>[] = [];
  private readonly common: Set<string>;
  private readonly saveSynonyms: Index<string>;

  constructor({ rules, pools, shares, problems }: Catalogue) {
    const saves = entries(field(rules, "saves"), statKey);
    const defenses = entries(field(rules, "defenses"), statKey);
    this.abilities = words(field(rules, "abilities")).map(({ value }) => statKey(value));
    this.saves = saves.map(({ key }) => key);
    this.defenses = [...new Set(["ac", ...defenses.map(({ key }) => key)])];
    this.saveSynonyms = problems.index(entries(field(rules, "saveSynonyms"), statKey));
    this.formulas = problems.index<WrittenAmount>(
      [...pools.values()].map((pool) => ({
        ...pool,
        value: typeof pool.value === "object" ? pool.value.size : pool.value,
      })),
      entries(field(rules, "stats"), statKey),
      defenses,
      saves.map((save) => ({ ...save, key: `saves.${save.key}`, name: `saves.${save.name}` })),
    );
    const scores = rules.value.abilityScores ? this.abilities.map((ability) => `${ability}.score`) : [];
    for (const name of [...ENGINE_STATS, "ac", "level", "size", ...this.abilities, ...scores])
      this.labels.set(statKey(name), name);
    for (const formula of this.formulas.values()) this.declare(formula);
    for (const share of shares) this.declare(share);
    this.common = new Set(this.labels.keys());
  }

  declare({ key, name }: Pick<Named<unknown>, "key" | "name">): void {
    if (!this.labels.has(key)) this.labels.set(key, name);
  }

  /** Whether every creature has it, rather than only those that declare it. */
  isCommon(key: string): boolean {
    return this.common.has(key);
  }

  ability(word: string): string | undefined {
    const key = statKey(word);
    if (this.abilities.includes(key)) return key;
    return FULL_NAMES.includes(key)
      ? among(key, this.abilities)
      : FULL_NAMES.find((full) => full.slice(0, 3) === key && this.abilities.includes(full));
  }

  isAbility(key: string): boolean {
    return this.abilities.includes(unscored(key));
  }

  save(word: string): string | undefined {
    const key = statKey(word);
    const isOwnStat = this.labels.has(key) && !this.isCommon(key);
    const synonym = isOwnStat ? undefined : this.saveSynonyms.get(among(key, [...this.saveSynonyms.keys()]) ?? "");
    const save = among(key, this.saves) ?? (synonym && among(statKey(synonym.value), this.saves));
    return save && `saves.${save}`;
  }

  defence(word: string): string | undefined {
    return among(
      statKey(word)
        .replace(/armou?rclass$/, "ac")
        .replace(/(?<=.)ac$/, ""),
      this.defenses,
    );
  }

  private readonly spelledOtherwise = perText(
    (word) =>
      this.ability(word) ?? this.defence(word) ?? this.save(word.replace(/(saves?|savingthrows?)$/, "")) ?? null,
  );

  /** The stat that a dotted name stands for. */
  find(parts: string[]): string | undefined {
    const first = statKey(parts[0] ?? "");
    if (parts.length === 1) return this.labels.has(first) ? first : (this.spelledOtherwise(first) ?? undefined);
    if (parts.length !== 2) return undefined;
    const second = statKey(parts[1]);
    if (first === "saves" || first === "save") return this.save(second);
    if (first === "defenses" || first === "defences") return this.defence(second);
    if (first === "stats") return this.labels.has(second) ? second : undefined;
    const ability = this.ability(first);
    if (second === "modifier" || second === "mod") return ability;
    return second === "score" && this.labels.has(`${ability}.score`) ? `${ability}.score` : undefined;
  }

  /** What a save or an attack is against: one of its own kind, or else a stat such as a rule system's `magic`. */
  findRolled(kind: Rolled, word: string): string | undefined {
    const own = kind === "save" ? this.save(word) : this.defence(word);
    if (own) return own;
    const key = statKey(word);
    // A bonus is attacked through its difficulty class, as `reflex` is through `reflexDc`.
    const dc = `${this.save(key)?.slice("saves.".length) ?? key}dc`;
    if (kind === "defence" && this.labels.has(dc)) return dc;
    const misfit = this.isAbility(key) || ROLL_STATS.has(key) || this.defenses.includes(key);
    return this.labels.has(key) && !misfit ? key : undefined;
  }

  rolled(kind: Rolled, word: At<string>): string {
    return this.findRolled(kind, word.value) ?? this.refuseRolled(kind, word);
  }

  /** The same for one that a creature gives a number, which may be new to the rules. */
  written(kind: Rolled, entry: Named<unknown>): string {
    const found = this.findRolled(kind, entry.name);
    if (found && !this.invented.some(({ key }) => key === found)) return found;
    const usual = this.usual(kind, entry.name);
    if (usual) return this.addRolled(kind, usual, usual);
    const isTaken = this.find([entry.key]) !== undefined || entry.key.includes(".");
    if (!found && (isTaken || nearest(entry.key, [...this.choices(kind), ...USUAL_ROLLS])))
      this.refuseRolled(kind, { value: entry.name, path: entry.path });
    const key = found ?? this.addRolled(kind, entry.key, entry.name);
    this.invented.push({ ...entry, key, value: kind });
    return key;
  }

  addRolled(kind: Rolled, word: string, name: string): string {
    const prefix = kind === "save" ? "saves." : "";
    (kind === "save" ? this.saves : this.defenses).push(word);
    this.declare({ key: prefix + word, name: prefix + name });
    this.common.add(prefix + word);
    return prefix + word;
  }

  private usual(kind: Rolled, word: string): string | undefined {
    return (kind === "save" ? this.ability(word) : undefined) ?? among(statKey(word), USUAL_ROLLS);
  }

  private choices(kind: Rolled): string[] {
    return kind === "save" ? [...this.saves, "flat"] : this.defenses;
  }

  private refuseRolled(kind: Rolled, { value, path }: At<string>): never {
    const usual = this.usual(kind, value);
    const isOtherKind = (kind === "save" ? this.defence(value) : this.save(value)) !== undefined;
    const fixes = [
      ...(usual
        ? [`give the targets one, as in ${kind === "save" ? `saves: {${usual}: +2}` : `defenses: {${usual}: 14}`}`]
        : []),
      ...(isOtherKind ? [kind === "save" ? `write attack: +5 vs ${value}` : `write save: ${value} vs 15`] : []),
    ];
    const fix = fixes.length > 0 ? `These rules have no such ${kind}: ${fixes.join(", or ")}.` : undefined;
    refuse(path, `Unknown ${kind} "${value}"`, fix ?? didYouMean(value, this.choices(kind)));
  }
}
