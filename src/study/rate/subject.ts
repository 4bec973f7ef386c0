// The thing to be rated, with as much of its file as it needs.
import { compile } from "../../compile/compile.js";
import { isBuiltIn } from "../../scenario/bundled.js";
import { longhand, parentName } from "../../scenario/inherit.js";
import type { Loaded, Override, ScenarioSource } from "../../scenario/load.js";
import { didYouMean, refuseAt } from "../../scenario/problem.js";
import { keyIn, mentionsOf, type Reference } from "../../scenario/references.js";
import { namesOn, type Shelf, shelvesOf } from "../../scenario/shelf.js";
import {
  child,
  descend,
  entriesOf,
  fromData,
  type MapNode,
  mapNode,
  type Node,
  spelling,
  withEntry,
} from "../../scenario/tree.js";
import { type Fight, ownFightOf, withFight } from "../suite/staged.js";
import { type Suite, suiteOf } from "../suite/suite.js";

export type RatedSection = "creatures" | "powers" | "spells";

/** Of these, only what the subject leads to stays, so that a file's own `archer` is not met in place of the suite's. */
const PRUNED = ["creatures", "powers", "spells", "traits"] as const;

/** A file, to be played in fights that are not its own. */
export class Setup {
  readonly suite: Suite;
  readonly shelves: Shelf[];

  constructor(
    private readonly source: ScenarioSource,
    readonly root: MapNode,
    private readonly lineage: string[],
  ) {
    this.suite = suiteOf(lineage);
    this.shelves = shelvesOf(lineage);
  }

  static of(source: ScenarioSource): Setup {
    const { root, system } = source.written();
    return new Setup(source, root, system.lineage);
  }

  with(root: MapNode): Setup {
    return new Setup(this.source, root, this.lineage);
  }

  /** `fight` brings in the ready-made definitions that the changes may name. */
  changed(overrides: Override[], fight: Fight): Setup {
    if (overrides.length === 0) return this;
    const { root, system } = this.source.rewritten(this.scenario(fight)).written(overrides);
    return new Setup(this.source, root, system.lineage);
  }

  scenario(fight: Fight): MapNode {
    return withFight(withEntry(this.root, "variants", undefined), fight);
  }

  load(fight: Fight): Loaded {
    return this.source.rewritten(this.scenario(fight)).resolve();
  }

  program(fight: Fight) {
    return compile(this.load(fight));
  }

  /** What the file has that a rating does not play. */
  get setAside(): string[] {
    return [...ownFightOf(this.root), ...["variants", "combats"].filter((key) => child(this.root, key))];
  }

  own(section: RatedSection): string[] {
    return [...entriesOf(child(this.root, section))].flatMap(([name, node]) => (isBuiltIn(node) ? [] : name));
  }

  /** The library's definitions that the file has not replaced. */
  readyMade(section: RatedSection): [string, Node][] {
    const replaced = new Set(this.own(section).map(keyIn));
    return namesOn(this.shelves, section).flatMap((name) => {
      const found = this.shelves.map((shelf) => shelf.find(section, name)).find(Boolean);
      return found && !replaced.has(name) ? [found] : [];
    });
  }

  isReadyMade(section: RatedSection, name: string): boolean {
    return this.shelves.some((shelf) => shelf.find(section, keyIn(name)));
  }

  /** Without the definitions that these do not lead to. A ready-made spell that the file changes is a house rule, and stays. */
  only(wanted: Pick<Reference, "section" | "key">[]): Setup {
    const { root } = this;
    const kept = new Set<Node>();
    const always = [...root.entries.keys()]
      .flatMap((section) => [...entriesOf(child(root, section)).keys()].map((key) => ({ section, key })))
      .filter(({ section, key }) =>
        section === "spells" ? this.isReadyMade(section, key) : ["conditions", "weapons", "armour"].includes(section),
      );
    const queue = [...wanted, ...always];
    for (const { section, key } of queue) {
      const node = descend(root, [section, key]);
      if (!node || kept.has(node)) continue;
      kept.add(node);
      queue.push(...mentionsOf(node, [section, key]).references);
      // A companion names its master, and not the other way round.
      for (const [other, creature] of section === "creatures" ? entriesOf(child(root, section)) : [])
        if (companionOf(creature) === keyIn(key)) queue.push({ section, key: other });
    }
    return this.with(
      PRUNED.reduce((rest, section) => {
        const entries = [...entriesOf(child(root, section))].filter(([, node]) => kept.has(node));
        return withEntry(rest, section, entries.length > 0 ? mapNode(entries, root.origin) : undefined);
      }, root),
    );
  }
}

export function companionOf(creature: Node): string | undefined {
  const master = child(creature, "companionOf");
  return master?.kind === "value" ? keyIn(String(master.value)) : undefined;
}

export interface RatedThing {
  /** As the user knows it. */
  name: string;
  /** Its name in `stage`, which is another where it has a ready-made namesake. */
  key: string;
  section: RatedSection;
  stage: Setup;
}

/** Where a creature or power is, in the file or else in the library. */
export function locate(stage: Setup, sections: RatedSection[], written: string): Pick<RatedThing, "name" | "section"> {
  const wanted = keyIn(written.replace(/['’]/g, ""));
  for (const section of sections) {
    const name = [written, wanted].map((it) => spelling(child(stage.root, section), it.trim())).find(Boolean);
    if (name) return { name, section };
  }
  const section = sections.find((each) => stage.isReadyMade(each, wanted));
  if (section) return { name: wanted, section };
  const [noun, flag] = sections[0] === "creatures" ? ["creature", "--creature"] : ["power", "--power"];
  const own = sections.flatMap((each) => stage.own(each));
  const fix = didYouMean(wanted, own.length > 0 ? own : sections.flatMap((each) => namesOn(stage.shelves, each)));
  return refuseAt(flag, `There is no ${noun} "${written}" under ${sections.join(" or ")}`, fix);
}

/** Moves a namesake of a ready-made definition aside, so that the library's own can play beside it. */
export function subjectOf(stage: Setup, { name, section }: Pick<RatedThing, "name" | "section">): RatedThing {
  const definitions = child(stage.root, section);
  const node = child(definitions, name);
  let [key, root] = [name, stage.root];
  if (stage.isReadyMade(section, name)) {
    key = `rated-${keyIn(name)}`;
    const parent = node ? parentName(node, section, name) : name;
    const own = longhand(node ?? fromData(name, () => root.origin));
    const moved =
      own.kind === "map" && parent
        ? withEntry(
            own,
            "extends",
            fromData(parent, () => own.origin),
          )
        : own;
    const others = [...entriesOf(definitions)].filter(([, each]) => each !== node);
    root = withEntry(root, section, mapNode([...others, [key, moved]], root.origin));
  }
  return { name, key, section, stage: stage.with(root).only([{ section, key }]) };
}
