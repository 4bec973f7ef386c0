// Puts what an import has read before the real loader and compiler, so that what it writes can be included.

import { compile } from "../compile/compile.js";
import type { Data } from "../import/block.js";
import { ConditionNames } from "../import/conditions.js";
import type { Read } from "../import/formats.js";
import { keysByLine, yamlOf } from "../import/yaml.js";
import { type Files, openScenario } from "../scenario/load.js";
import { collecting, type Problem, refuseAt } from "../scenario/problem.js";
import type { Imported } from "../stats/imported.js";
import { withText } from "./text-source.js";

const MOST_POWERS_LOST = 5;
/** Each try loads the whole file. */
const MOST_TRIES = 4;
const STAND_IN = { hp: 10, ac: 10, tactics: [] };
/** No imported key has two dashes in a row. */
const STAND_IN_KEY = "stand--in";
const WRITTEN = "what--import--writes.yaml";

type Job = Pick<Imported, "file" | "rules" | "section" | "skipped" | "notes"> & { files: Files };

/** What no side uses is checked for play both on a map and off one. */
function problemsOf({ rules, files }: Job, { creatures, ...more }: Data): Problem[] {
  const side = { [STAND_IN_KEY]: 1 };
  const all = { [STAND_IN_KEY]: STAND_IN, ...(creatures as Data) };
  const data = { rules, ...more, creatures: all, sides: { a: side, b: side } };
  const problems: Problem[] = [];
  collecting(problems, () => compile(openScenario({ data }, files).resolve()));
  return problems;
}

const reasonOf = ({ message, fix }: Problem, path = ""): string =>
  [path && `${path}:`, message.replace(/[^.?]$/, "$&."), fix].filter(Boolean).join(" ");

/** One power need not cost the whole creature. Without a power to blame, the item is skipped. */
function lessened(item: Read, power: string | undefined, reason: string, job: Job): Read | undefined {
  const { name, line } = item;
  const rest = power ? item.without?.(power) : undefined;
  if (rest) job.notes.push(`${job.file}:${line}: A power of ${name} is left unmodelled: ${reason}`);
  else job.skipped.push({ name, line, reason });
  return rest;
}

/** As much of one item as the rules accept. */
function accepted(key: string, item: Read, job: Job, lost = 0): Read | undefined {
  const [problem] = problemsOf(job, { [job.section]: { ...item.family, [key]: item.data } });
  if (!problem) return item;
  const path = problem.place?.file.split(".").slice(3) ?? [];
  const power = lost < MOST_POWERS_LOST && path[0] === "powers" ? path[1] : undefined;
  const rest = lessened(item, power, reasonOf(problem, path.join(".")), job);
  return rest && accepted(key, rest, job, lost + 1);
}

/** The items that load, each alone and all as one file, and that file. The job is told of the others. */
export function loadable(all: Map<string, Read>, job: Job): { items: Map<string, Read>; yaml: string } {
  const kept = new Map<string, Read>();
  const keep = (key: string, item: Read | undefined) => (item ? kept.set(key, item) : kept.delete(key));
  for (const [key, item] of all) keep(key, accepted(key, item, job));
  for (let tries = 1; kept.size > 0; tries++) {
    const names = new ConditionNames();
    const items = new Map([...kept].map(([key, item]) => [key, { ...item, data: names.apart(item.data) }]));
    const definitions = new Map([...items].map(([key, { data }]) => [key, data]));
    const yaml = yamlOf(new Map([[job.section, definitions]]), job.rules);
    const problems = problemsOf({ ...job, files: withText(job.files, WRITTEN, yaml) }, { include: [WRITTEN] });
    if (problems.length === 0) return { items, yaml };
    const keys = keysByLine(yaml, [...items.keys()]);
    const blamed = new Map(
      problems.flatMap((problem) => {
        const { key, power } = (problem.place?.file === WRITTEN && keys[problem.place.line - 1]) || {};
        return key ? [[key, { power, reason: reasonOf(problem) }] as const] : [];
      }),
    );
    if (blamed.size === 0 || tries === MOST_TRIES) {
      const message = `What this would write cannot be included: ${problems[0].message}`;
      refuseAt({ file: job.file, line: 0, column: 1 }, message, "Import it in smaller parts");
    }
    for (const [key, item] of kept) {
      const fault = blamed.get(key);
      if (fault) keep(key, lessened(item, fault.power, fault.reason, job));
    }
  }
  return { items: kept, yaml: "" };
}
