// What of a file is tried on the standard suite, and what is set aside.
import { type Compiled, compile } from "../../compile/compile.js";
import { splitOperator } from "../../scenario/adding.js";
import { parentName } from "../../scenario/inherit.js";
import { type Loaded, type Override, parseOverride, type ScenarioSource } from "../../scenario/load.js";
import { collecting, InputError, type Problem, refuseAt } from "../../scenario/problem.js";
import { keyIn } from "../../scenario/references.js";
import { child, entriesOf, type MapNode, mapNode, toData, withEntry } from "../../scenario/tree.js";
import { assumptionsOf } from "../about.js";
import { Setup } from "../rate/subject.js";
import { Unmodelled } from "../unmodelled.js";
import { openStudy, type StudyOptions, type Variant } from "../variants.js";
import { type Fight, ownFightOf, withFight } from "./staged.js";
import type { Suite } from "./suite.js";

const ADD_A_VARIANT =
  'Write the house rule as one: --variant flanking:rules.flanking=advantage, or "variants: {flanking: {rules.flanking: advantage}}" in the file';
const WHAT_COUNTS = "Change a rule, or a ready-made class, monster, spell or trait, as in rules.flanking=advantage";

/** The suite says these itself. */
const OF_THE_SUITE = /^(sides|map|encounters|expect|combats|params\.level)(\.|\[|$)/;
const SHARED = ["powers", "spells", "traits", "conditions", "weapons", "armour"];

const monstersAt = (suite: Suite, level: number) =>
  suite.day(level).flatMap(({ sides }) => Object.keys(sides.monsters));
const oneOfEach = (names: string[]) => Object.fromEntries(names.map((name) => [name, 1]));
const quoted = (names: string[]) => names.map((name) => `"${name}"`).join(", ");

function without(root: MapNode, section: string, names: string[]): MapNode {
  const kept = [...entriesOf(child(root, section))].filter(([name]) => !names.includes(name));
  return names.length > 0 ? withEntry(root, section, mapNode(kept, root.origin)) : root;
}

/** Everyone who plays at any of these levels, so that a change may name any of them. It is never played. */
const castOf = (suite: Suite, levels: number[]): Fight => ({
  params: { level: levels[0] },
  creatures: Object.assign({}, ...levels.map(suite.creatures)),
  sides: { heroes: oneOfEach(suite.classes), monsters: oneOfEach(levels.flatMap((level) => monstersAt(suite, level))) },
});

/** A file's rules and variants, to be played on the suite's days. */
export class HouseRules {
  readonly suite: Suite;
  readonly levels: number[];
  readonly name: string;
  readonly seed: string;
  /** Each with only the changes that reach the suite. */
  readonly variants: Variant[];
  private readonly unmodelled = new Unmodelled();
  /** Of the baseline's programs so far. */
  private assumptions?: ReturnType<typeof assumptionsOf>;
  private readonly said: string[] = [];
  private readonly cast: Fight;
  private readonly file: Setup;
  /** The baseline, and then each variant. */
  private readonly stages: Setup[];
  /** The file's creatures that are not played. */
  private readonly strangers: string[];
  /** Its other definitions that no program so far has. */
  private unused: [section: string, name: string][];

  constructor(source: ScenarioSource, { set = [], ...options }: StudyOptions, levelsOf: (suite: Suite) => number[]) {
    const changes = set.map((text) => parseOverride(text));
    const isOfSystem = ({ path }: Override) => /^(rules|include)$/i.test(path);
    const { root, system } = source.written(changes.filter(isOfSystem));
    const file = new Setup(source, root, system.lineage);
    this.file = file;
    this.suite = file.suite;
    this.levels = levelsOf(this.suite);
    this.cast = castOf(this.suite, this.levels);
    this.strangers = this.strangersIn(file);
    const bare = file.with(this.bare(root));
    this.unused = SHARED.flatMap((section) =>
      [...entriesOf(child(root, section)).keys()].map((name) => [section, name] as [string, string]),
    );

    for (const { path } of changes.filter((change) => !this.reaches(change)))
      refuseAt(`--set ${path}`, "This plays no part in the standard suite", WHAT_COUNTS);
    const study = openStudy(source.rewritten(withFight(bare.root, this.cast)), { ...options, set });
    this.name = String(study.loaded.scenario.name ?? "House rules on the standard suite");
    this.seed = study.seed;
    this.variants = this.playable(study.variants);

    const shared = changes.filter((change) => !isOfSystem(change) && !/^variants\b/i.test(change.path));
    const baseline = bare.changed(shared, this.cast);
    this.stages = [baseline, ...this.forEachVariant(({ overrides }) => this.varied(bare, [...shared, ...overrides]))];
  }

  get notes(): string[] {
    const unused = this.unused.map(([section, name]) => `${section}.${name}`);
    return [
      ...this.said,
      ...(unused.length > 0 ? [`Not played, since nobody at these levels has them: ${quoted(unused)}.`] : []),
    ];
  }

  get about() {
    return { ...this.assumptions, ...this.unmodelled.gaps() };
  }

  /** The level's day for one party. Version 0 is the baseline. */
  program(level: number, party: string[], version = 0): Compiled {
    const loaded = this.load(level, party, version);
    const program = compile(loaded);
    this.unmodelled.add(loaded, program);
    this.markUsed(loaded, program);
    if (version === 0) {
      const own = assumptionsOf(loaded, program);
      const tactics = [...(this.assumptions?.tactics ?? []), ...own.tactics];
      this.assumptions = { ...own, tactics: [...new Map(tactics.map((each) => [each.creature, each])).values()] };
    }
    return program;
  }

  private load(level: number, party: string[], version: number): Loaded {
    const { suite } = this;
    const stage = this.stages[version];
    const creatures = suite.creatures(level);
    const ofOtherLevels = Object.keys(this.cast.creatures ?? {}).filter((name) => !(name in creatures));
    const styles = child(stage.root, "styles");
    return stage.with(without(stage.root, "creatures", ofOtherLevels)).load({
      params: { level },
      creatures,
      sides: { heroes: oneOfEach(party) },
      map: suite.map,
      encounters: suite.day(level),
      ...(styles && { styles: toData(styles) }),
    });
  }

  /** Every variant's problems are reported at once. */
  forEachVariant<T>(make: (variant: Variant, version: number) => T): T[] {
    const problems: Problem[] = [];
    const made = this.variants.flatMap((variant, at) => {
      const own: Problem[] = [];
      const result = collecting(own, () => [make(variant, at + 1)]);
      problems.push(
        ...own.map((problem) => ({ ...problem, message: `In variant "${variant.name}": ${problem.message}` })),
      );
      return result ?? [];
    });
    if (problems.length > 0) throw new InputError(problems);
    return made;
  }

  private markUsed({ scenario }: Loaded, { groups, bundles }: Compiled): void {
    const names = [...groups.flatMap(({ powers }) => powers), ...bundles].map(({ name }) => keyIn(name));
    // Gear leaves no name in a program, so it is looked for where it is carried. A spell has a name for each slot.
    const sheets = keyIn(JSON.stringify(groups.map(({ name }) => scenario.creatures[name])));
    const isUsed = (section: string, key: string) =>
      section === "weapons" || section === "armour" ? sheets.includes(key) : names.some((each) => each.startsWith(key));
    this.unused = this.unused.filter(([section, name]) => !isUsed(section, keyIn(name)));
  }

  /** Whether the suite plays this creature, or one that is made from it. */
  private isCast(name: string): boolean {
    const { sides, creatures = {} } = this.cast;
    const bases = Object.values(creatures).map((each) => (each as { extends?: string }).extends);
    return [...Object.values(sides).flatMap(Object.keys), ...bases].includes(keyIn(name));
  }

  /** A creature stays only as a change to one of the suite's that leaves its level free. */
  private strangersIn(file: Setup): string[] {
    const own = file.own("creatures");
    const kept = own.filter((name) => {
      const node = child(child(file.root, "creatures"), name);
      const isChange = node && keyIn(parentName(node, "creatures", name) ?? "") === keyIn(name);
      return isChange && !child(node, "level") && this.isCast(name);
    });
    if (kept.length > 0) this.said.push(`Played with the file's changes, in every version: ${quoted(kept)}.`);
    return own.filter((name) => !kept.includes(name));
  }

  private bare(root: MapNode): MapNode {
    const counts = ["combats", "maxRounds"].filter((key) => child(root, key));
    const level = child(child(root, "params"), "level") ? ["params.level"] : [];
    const keys = [...ownFightOf(root), ...counts, ...level];
    if (keys.length > 0) this.said.push(`Set aside, since the suite has its own fights: the file's ${quoted(keys)}.`);
    if (this.strangers.length > 0)
      this.said.push(`Set aside, since the suite has its own creatures: the file's ${quoted(this.strangers)}.`);
    const rest = [...ownFightOf(root), ...counts].reduce((each, key) => withEntry(each, key, undefined), root);
    return without(rest, "creatures", this.strangers);
  }

  /** A change to the file's own `wizard` was not written for the ready-made one. */
  private reaches({ path }: Override): boolean {
    const keys = splitOperator(path).path.split(".").map(keyIn);
    const isAbsent = (name: string) =>
      this.strangers.map(keyIn).includes(name) || (this.file.isReadyMade("creatures", name) && !this.isCast(name));
    const isStranger = keys[0] === "creatures" && keys.length > 1 && isAbsent(keys[1]);
    const isOwnSide = keys[0] === "styles" && keys.length > 1 && !(keys[1] in this.cast.sides);
    return !isStranger && !isOwnSide && !OF_THE_SUITE.test(keys.join("."));
  }

  private playable(variants: Variant[]): Variant[] {
    if (variants.length === 0) refuseAt(null, "This file has no variants to try on the suite", ADD_A_VARIANT);
    const kept = variants.flatMap(({ name, overrides }) => {
      const lost = overrides.filter((change) => !this.reaches(change)).map(({ path }) => path);
      if (lost.length === 0) return [{ name, overrides }];
      const isWhole = lost.length === overrides.length;
      const fate = isWhole ? "is not tried: it changes only" : "is tried without its change to";
      this.said.push(`The variant "${name}" ${fate} ${quoted(lost)}, which the suite does not play at these levels.`);
      return isWhole ? [] : [{ name, overrides: overrides.filter((change) => this.reaches(change)) }];
    });
    if (kept.length > 0) return kept;
    const message =
      "The variants change only the file's own fight, or creatures that the standard suite does not play at these levels";
    return refuseAt(variants[0].overrides[0].origin ?? null, message, `${WHAT_COUNTS}, or leave out --suite`);
  }

  private varied(bare: Setup, overrides: Override[]): Setup {
    const stage = bare.changed(overrides, this.cast);
    const daysOf = ({ levels, day }: Suite) =>
      JSON.stringify(this.levels.map((level) => levels.includes(level) && day(level)));
    if (daysOf(stage.suite) === daysOf(this.suite)) return stage;
    const place = overrides.find(({ path }) => /^rules\b/i.test(path))?.origin ?? null;
    return refuseAt(
      place,
      "These rules have another suite, so the fights would not be the same",
      "Change single rules, or compare the two systems on a fight of your own",
    );
  }
}
