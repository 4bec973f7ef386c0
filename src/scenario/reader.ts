import { MAX_NESTING } from "./limits.js";
import { refuseLongText } from "./long-text.js";
import { InputError, type Place, type Problem } from "./problem.js";
import { respell } from "./respell.js";
import { type Allowed, scenarioShape } from "./shape.js";
import { refuseStatBlocks } from "./stat-blocks.js";
import type { MapNode, Node } from "./tree.js";
import { parseYaml } from "./yaml/parse.js";

/** How a scenario reaches other files. */
export interface Files {
  /** The text of a file. Throws an error that says why, if there is none. */
  read(path: string): string;
  /** The path of `relative`, as named in the file `from`. One file should always get the same path. */
  resolve(from: string, relative: string): string;
}

export const NO_FILES: Files = {
  read() {
    throw new Error("no files can be read from here");
  },
  resolve: (_from, relative) => relative,
};

export interface Document {
  root: MapNode;
  /** Faults that did not stop the reading. */
  problems: Problem[];
}

export function toDocument(root: Node, shape: Allowed, problems: Problem[] = []): Document {
  refuseLongText(root);
  const respelt = respell(root, shape, problems);
  if (respelt.kind === "map") return { root: respelt, problems };
  throw new InputError([
    {
      place: root.origin("value"),
      message: `This is ${root.kind === "list" ? "a list" : "plain text"}, where lines of the form "key: value" are needed`,
      fix: '"critlab init" writes a scenario to start from',
    },
  ]);
}

export function parseDocument(text: string, file: string, shape: Allowed): Document {
  if (shape === scenarioShape) refuseStatBlocks(text, file);
  const problems: Problem[] = [];
  return toDocument(parseYaml(text, file, problems), shape, problems);
}

/** Reads and parses each file of one kind once. */
export class FileCache {
  private readonly documents = new Map<string, Document>();

  constructor(
    readonly files: Files,
    private readonly shape: Allowed,
  ) {}

  open(path: string, namedAt: Place | null): Document {
    const document = this.documents.get(path) ?? parseDocument(this.read(path, namedAt), path, this.shape);
    this.documents.set(path, document);
    return document;
  }

  private read(path: string, place: Place | null): string {
    try {
      return this.files.read(path);
    } catch (error) {
      if (error instanceof InputError) {
        throw new InputError(error.problems.map((problem) => ({ ...problem, place: place ?? problem.place })));
      }
      const cause = error instanceof Error ? error.message : String(error);
      const fix = place ? "Check the name: a path counts from the folder of the file that gives it" : "Check the name";
      throw new InputError([{ place, message: `Cannot read "${path}": ${cause}`, fix }]);
    }
  }
}

/** What is wrong with following `chain` by `next`, if it comes back on itself or never ends. */
export function chainProblem(chain: string[], next: string, key: string, place: Place | null): Problem | undefined {
  const start = chain.indexOf(next);
  if (start >= 0) {
    const circle = [...chain.slice(start), next].join(" -> ");
    return { place, message: `"${key}" goes round in a circle: ${circle}`, fix: "Remove one of these links" };
  }
  if (chain.length < MAX_NESTING) return undefined;
  return { place, message: `This chain of "${key}" is longer than the limit of ${MAX_NESTING}`, fix: "Shorten it" };
}
