import { rules as systems } from "../library/library.generated.js";
import { isBundled, openLibraryFile } from "./bundled.js";
import { withDefaults } from "./defaults.js";
import { inherit, longhand } from "./inherit.js";
import { perObject } from "./memo.js";
import { didYouMean, InputError, type Problem } from "./problem.js";
import { chainProblem, FileCache, type Files } from "./reader.js";
import { flag } from "./schema/parts.js";
import { rulesShape } from "./shape.js";
import { child, loosely, type MapNode, merge, type Node, placeOf, textOf, toData, withEntry } from "./tree.js";

export const SYSTEM_NAMES = [...systems.keys()];

function hasScores(rules: Node | undefined): boolean {
  const written = child(rules, "abilityScores");
  return written !== undefined && flag.safeParse(toData(written)).data === true;
}

const fileOf = (system: string) => `library/rules/${system}.yaml`;

export interface RuleSystem {
  root: Node;
  /** The bundled systems that it is or extends and whose creatures suit it, the nearest first. */
  lineage: string[];
  problems: Problem[];
}

/** The built-in systems that have been named alone, which are the same for every scenario. */
const builtIns = new Map<string, RuleSystem>();

/** Follows a scenario's `rules` through its files and built-in systems to one merged rule system. */
export class RuleSystems {
  private readonly reader: FileCache;

  constructor(
    files: Files,
    private readonly scenarioFile: string,
  ) {
    this.reader = new FileCache(files, rulesShape);
  }

  readonly resolve = perObject((rules: Node): RuleSystem => {
    const name = loosely(textOf(rules)?.trim() ?? "");
    if (!systems.has(name)) return this.follow(rules);
    const system = builtIns.get(name) ?? this.follow(rules);
    builtIns.set(name, system);
    return { ...system, root: { ...system.root, origin: rules.origin } };
  });

  private follow(rules: Node): RuleSystem {
    const problems: Problem[] = [];
    const chain: string[] = [];
    const merged = this.flatten(rules, this.scenarioFile, chain, problems);
    const lineage = chain.flatMap((file) => SYSTEM_NAMES.filter((name) => fileOf(name) === file));
    return { root: inherit(merged, [], problems), lineage, problems };
  }

  private flatten(rules: Node, file: string, chain: string[], problems: Problem[]): MapNode {
    const own = longhand(rules);
    if (own.kind !== "map") throw new InputError([notASystem(rules)]);
    const reference = child(own, "extends");
    const depth = chain.length;
    const parent = reference && this.parent(reference, file, chain, problems);
    // The parent's ready-made creatures would have their scores read as modifiers, or the other way round.
    if (child(own, "abilityScores") && hasScores(own) !== hasScores(parent)) chain.length = depth;
    const merged = merge(parent && withDefaults(parent), withEntry(own, "extends", undefined)) as MapNode;

    // Folded in at each link, so that a house rule of a house rule keeps the types of both.
    const [types, more] = [child(merged, "damageTypes"), child(merged, "moreDamageTypes")];
    if (!more) return merged;
    const items = [types, more].flatMap((node) => (node?.kind === "list" ? node.items : (node ?? [])));
    const all = withEntry(merged, "damageTypes", { kind: "list", items, origin: more.origin });
    return withEntry(all, "moreDamageTypes", undefined);
  }

  private parent(reference: Node, from: string, chain: string[], problems: Problem[]): MapNode {
    const name = textOf(reference)?.trim();
    if (!name) throw new InputError([notASystem(reference)]);
    const system = loosely(name);
    const builtIn = systems.get(system);
    // To place a line of a bundled file, its text must be parsed.
    const place = isBundled(reference) ? null : placeOf(reference);
    if (!builtIn && !/\.(ya?ml|json)$|[/\\]/i.test(name)) {
      const fix = `${didYouMean(name, SYSTEM_NAMES)} The name of a rule file of your own ends in .yaml`;
      throw new InputError([{ place, message: `There is no rule system "${name}"`, fix }]);
    }
    const file = builtIn ? fileOf(system) : this.reader.files.resolve(from, name);
    const endless = chainProblem(chain, file, "extends", place);
    if (endless) throw new InputError([endless]);
    const document = builtIn ? { root: openLibraryFile(builtIn, file), problems: [] } : this.reader.open(file, place);
    problems.push(...document.problems);
    chain.push(file);
    return this.flatten(document.root, file, chain, problems);
  }
}

export function notASystem(node: Node, message = "This does not name a rule system"): Problem {
  const fix = `Write "rules: NAME" with a rule file or one of: ${SYSTEM_NAMES.join(", ")}`;
  return { place: placeOf(node), message, fix };
}
