import { compile } from "../compile/compile.js";
import type { Program } from "../engine/program.js";
import { checkCombats, DEFAULT_SEED } from "../run/settings.js";
import { type Loaded, type Override, parseOverride, type ScenarioSource } from "../scenario/load.js";
import { collecting, InputError, type Place, type Problem, refuseAt } from "../scenario/problem.js";
import { Unmodelled } from "./unmodelled.js";

export interface Variant {
  name: string;
  overrides: Override[];
}

export interface StudyOptions {
  /** Default: the scenario's `seed`, or else a fixed one. */
  seed?: string | number;
  /** Changes to the scenario, each written `PATH=VALUE`. */
  set?: string[];
  /** More variants, each written `NAME:PATH=VALUE`. Changes under one name add up. */
  variant?: string[];
}

/** A scenario that has been read once, to be played in many versions. */
export interface Study {
  /** The baseline: the scenario with `set` applied. */
  loaded: Loaded;
  seed: string;
  /** What the scenario asks for, if anything. */
  combats?: number;
  /** The file's, and then those of the `variant` option. */
  readonly variants: Variant[];
  /** The same variants, with those of these changes that lie inside one. */
  variantsWith(overrides: Override[]): Variant[];
  /** The baseline with more changes, applied in order. */
  resolve(overrides?: Override[]): Loaded;
  program(overrides?: Override[]): Program;
  /** Of every program so far. */
  unmodelled: Unmodelled;
}

const MOST_VARIANTS = 100;
/** These belong to the whole study, so a variant's own would have no effect. */
const SHARED_KEYS = /^\s*(seed|combats|variants|expect)\s*(\.|$)/i;

export function openStudy(source: ScenarioSource, { seed, set = [], variant = [] }: StudyOptions = {}): Study {
  const changes = set.map((text) => parseOverride(text));
  const loaded = source.resolve(changes);
  const resolve = (overrides: Override[] = []) =>
    overrides.length > 0 ? source.resolve([...changes, ...overrides]) : loaded;
  const { combats } = loaded.scenario;
  const unmodelled = new Unmodelled();
  let variants: Variant[] | undefined;
  const own = () => (variants ??= variantsOf(loaded, variant));
  return {
    loaded,
    seed: String(seed ?? loaded.scenario.seed ?? DEFAULT_SEED).normalize(),
    combats: combats === undefined ? undefined : checkCombats(combats, loaded.locate(["combats"])),
    get variants() {
      return own();
    },
    variantsWith(overrides) {
      const inside = overrides.find(({ path }) => /^variants\b/i.test(path));
      if (!inside) return own();
      const changed = variantsOf(resolve(overrides), variant);
      const namesOf = (all: Variant[]) => JSON.stringify(all.map(({ name }) => name));
      if (namesOf(changed) === namesOf(own())) return changed;
      const message = "Every point must have the same variants";
      throw new InputError([{ place: inside.origin ?? null, message, fix: "Vary a value inside one" }]);
    },
    resolve,
    unmodelled,
    program(overrides) {
      const version = resolve(overrides);
      const program = compile(version);
      unmodelled.add(version, program);
      return program;
    },
  };
}

/** How many to play. Asking for a precision overrules the file's number. */
export function combatsFor(study: Pick<Study, "combats">, asked: { combats?: number; precision?: number }) {
  return asked.combats ?? (asked.precision === undefined ? study.combats : undefined);
}

function parseVariant(text: string): Variant {
  const place = { file: `--variant ${text}`, line: 0, column: 0 };
  const [, name, change] = /^([^:=]+):(.*)$/s.exec(text) ?? [];
  if (!name?.trim() || !/^[^=]*[^=\s]\s*=\s*\S/.test(change)) {
    const fix = "Write NAME:PATH=VALUE, as in tougher:creatures.ogre.hp=70";
    refuseAt(place, "This needs a name, a path and a value", fix);
  }
  const problems: Problem[] = [];
  const override = collecting(problems, () => parseOverride(change));
  if (!override) throw new InputError(problems.map((problem) => ({ ...problem, place })));
  return { name: name.trim(), overrides: [{ ...override, origin: place }] };
}

/** The file's variants, and those written as `NAME:PATH=VALUE`. */
function variantsOf(loaded: Loaded, written: string[]): Variant[] {
  const inFile = Object.entries(loaded.scenario.variants ?? {}).map(([name, changes]) => ({
    name,
    overrides: Object.entries(changes).map(([path, value]) => ({
      path,
      value,
      origin: loaded.locate(["variants", name, path]) ?? undefined,
    })),
  }));
  const byName = new Map<string, Variant>();
  for (const { name, overrides } of [...inFile, ...written.map(parseVariant)]) {
    const earlier = byName.get(name.toLowerCase());
    byName.set(name.toLowerCase(), {
      name: earlier?.name ?? name,
      overrides: [...(earlier?.overrides ?? []), ...overrides],
    });
  }
  const variants = [...byName.values()];
  const problems: Problem[] = [];
  const refuse = (place: Place | null | undefined, message: string, fix: string) =>
    problems.push({ place: place ?? loaded.locate(["variants"]), message, fix });
  if (variants.length > MOST_VARIANTS)
    refuse(null, `There are ${variants.length} variants, and the limit is ${MOST_VARIANTS}`, "Use sweep for a range");
  for (const { name, overrides } of variants) {
    if (name.toLowerCase() === "baseline")
      refuse(overrides[0]?.origin, '"baseline" is the name of the scenario without changes', "Rename this variant");
    for (const { path, origin } of overrides.filter(({ path }) => SHARED_KEYS.test(path)))
      refuse(origin, `A variant cannot change "${path}", which all of them share`, "Set it for the whole scenario");
  }
  if (problems.length > 0) throw new InputError(problems);
  return variants;
}

/** The baseline and then each variant, all with `overrides`. Every variant's problems are reported at once. */
export function variantPrograms(
  study: Study,
  overrides: Override[] = [],
  variants = study.variantsWith(overrides),
): Program[] {
  const baseline = study.program(overrides);
  const problems: Problem[] = [];
  const programs = variants.flatMap((variant) => {
    const own: Problem[] = [];
    const program = collecting(own, () => study.program([...overrides, ...variant.overrides]));
    // The place may be a line that is sound in the baseline.
    for (const problem of own)
      problems.push({ ...problem, message: `In variant "${variant.name}": ${problem.message}` });
    return program ? [program] : [];
  });
  if (problems.length > 0) throw new InputError(problems);
  return [baseline, ...programs];
}
