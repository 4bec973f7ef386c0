// Which thing in a file is to be rated.
import { parseOverride } from "../../scenario/load.js";
import { refuseAt } from "../../scenario/problem.js";
import { keyIn, mentionsOf } from "../../scenario/references.js";
import { descend, type MapNode, mapNode, merge, type Node } from "../../scenario/tree.js";
import type { Fight } from "../suite/staged.js";
import { companionOf, locate, type RatedSection, type RatedThing, type Setup, subjectOf } from "./subject.js";

export interface WhatToRate {
  /** The power or spell to rate, of the file or of the library. Default: the one thing that the file holds. */
  power?: string;
  /** The hero or monster to rate, likewise. */
  creature?: string;
  /** Changes to the file, each written `PATH=VALUE`. */
  set?: string[];
}

type Named = Pick<RatedThing, "name" | "section">;

const POWERS: RatedSection[] = ["powers", "spells"];
const LISTED = 8;

/** The one definition that no other leads to. */
function onlyThing(stage: Setup, file: string): Named {
  const all = (["creatures", ...POWERS] as const).flatMap((section) =>
    stage.own(section).map((name) => ({ name, section, node: descend(stage.root, [section, name]) as Node })),
  );
  const serves = ({ name, section, node }: (typeof all)[0]) =>
    companionOf(node) !== undefined ||
    all.some(
      (other) =>
        other.node !== node &&
        companionOf(other.node) === undefined &&
        mentionsOf(other.node, [other.section, other.name]).references.some(
          (it) => keyIn(it.key) === keyIn(name) && (it.section === "creatures") === (section === "creatures"),
        ),
    );
  const things = all.length > LISTED ? all : all.filter((each) => !serves(each));
  if (things.length === 1) return things[0];
  const names = things.slice(0, LISTED).map(({ name }) => name);
  return refuseAt(
    file,
    things.length === 0
      ? "This has no creature or power of its own"
      : `This has ${things.length} things that could be rated: ${names.join(", ")}${things.length > LISTED ? " and more" : ""}`,
    "Name one with --creature or --power",
  );
}

/** A power that is written inside a creature, as a shared one. */
function hoisted(stage: Setup, power: string): Setup {
  if (POWERS.some((section) => descend(stage.root, [section, power]))) return stage;
  const found = stage
    .own("creatures")
    .flatMap((holder) => {
      const node = descend(stage.root, ["creatures", holder, "powers", power]);
      return node?.kind === "map" ? { holder, node } : [];
    })
    .slice(0, LISTED);
  if (found.length === 0) return stage;
  if (found.length > 1)
    refuseAt(
      "--power",
      `${found.map(({ holder }) => holder).join(" and ")} each have a power called ${power}`,
      'Move the one to be rated under "powers"',
    );
  const { origin } = found[0].node;
  const shared = mapNode([["powers", mapNode([[keyIn(power), found[0].node]], origin)]], stage.root.origin);
  return stage.with(merge(stage.root, shared) as MapNode);
}

/** The least fight that brings it in from the library. */
function fightWith({ suite }: Setup, { name, section }: Named): Fight {
  const [defender] = suite.parties[0];
  if (section === "creatures") return { sides: { heroes: { [name]: 1 }, monsters: { [name]: 1 } } };
  const sides = { heroes: { holder: 1 }, monsters: { holder: 1 } };
  return { creatures: { holder: { extends: defender, powers: [name] } }, sides };
}

export function chooseSubject(written: Setup, file: string, { power, creature, set = [] }: WhatToRate): RatedThing {
  if (power !== undefined && creature !== undefined)
    refuseAt("--power", "One thing is rated at a time", "Give either --power or --creature");
  const stage = power === undefined ? written : hoisted(written, power);
  const asked = power ?? creature;
  const named = asked === undefined ? onlyThing(stage, file) : locate(stage, power ? POWERS : ["creatures"], asked);
  const changed = stage.changed(
    set.map((text) => parseOverride(text)),
    fightWith(stage, named),
  );
  // A fault anywhere in the file is told, and not only one in what is rated.
  const anyone = named.section === "creatures" ? named.name : changed.suite.parties[0][0];
  changed.program(fightWith(changed, { name: anyone, section: "creatures" }));
  return subjectOf(changed, named);
}

export const isHero = ({ stage, key }: RatedThing): boolean =>
  stage.load({ sides: { heroes: { [key]: 1 } } }).scenario.creatures[key].hero === true;
