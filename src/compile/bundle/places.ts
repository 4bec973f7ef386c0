// The numbers of bundles, which a formula may ask about before anything fills them in.
import type { Bundle } from "../../engine/program.js";
import type { Condition } from "../../scenario/schema/index.js";
import type { Build } from "../build.js";
import type { Named } from "../written.js";

export const emptyBundle = (name: string, named: boolean): Bundle => ({
  name,
  named,
  includes: [],
  frozen: [],
  modifiers: [],
  resist: [],
  vulnerable: [],
  reduction: [],
  immune: { types: [], tags: [], bundles: [], criticals: false },
  cannot: [],
  cannotUse: [],
  stacks: false,
  replaces: false,
  countsDown: false,
  restsOff: false,
  holds: false,
  shakeOff: null,
  onEnd: null,
  onDrop: null,
  onStop: null,
});

/** The number of the bundle with this key; `fresh` takes the place if there is none yet. */
export function place(build: Build, key: string, fresh: Bundle): number {
  const index = build.bundleKeys.add(key);
  build.bundles[index] ??= fresh;
  return index;
}

/** A number for a condition that is asked about. It stays empty unless something brings it into play. */
export const mention = (build: Build, { name, path }: Named<Condition>): number =>
  place(build, JSON.stringify([name, path]), emptyBundle(name, true));

export const markKey = (word: string): string => `mark:${word}`;

/** The same for a creature's keyword, one of its own traits, or a condition that is written inside a step. */
export const mentionMark = (build: Build, word: string): number => place(build, markKey(word), emptyBundle(word, true));
