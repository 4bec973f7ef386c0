import type { Duration, Expr, Save } from "../../engine/program.js";
import type { StepObject } from "../../scenario/schema/index.js";
import { bindNumber, test } from "../formula/formulas.js";
import { readUntil, readVersus } from "../formula/phrases.js";
import { changed, type Scope } from "../scope.js";
import { type At, at, field, items, refuse } from "../written.js";

export function save(scope: Scope, written: At<string>): Save & { key: string | null } {
  const { build } = scope;
  const { name, against } = readVersus(build.catalogue, written);
  if (name === null)
    refuse(written.path, "A save names what the target rolls, and then the DC", "Write, say, dex vs 15.");
  const key =
    name === "flat" ? null : build.catalogue.stats.rolled("save", at(name.replace(/^saves\./, ""), written.path));
  return { key, stat: key === null ? -1 : build.stat(key), dc: bindNumber(scope, against, written.path) };
}

export function plainSave(scope: Scope, written: At<string> | undefined): Save | null {
  if (!written) return null;
  return scope.build.problems.attempt(written.path, null, () => {
    const { stat, dc } = save(scope, written);
    return { stat, dc };
  });
}

const ROUNDS_IN_AN_HOUR = 600;

/** A day's fights have no clock, so an hour stands for the time to the next rest, and more for the whole day. */
function outlasting(rounds: Expr | null): Duration["lasts"] {
  if (rounds?.op !== "number" || rounds.value < ROUNDS_IN_AN_HOUR) return "encounter";
  return rounds.value === ROUNDS_IN_AN_HOUR ? "short rest" : "day";
}

/** `usual` is the duration of a step that gives none. */
export function duration(scope: Scope, step: At<StepObject>, usual?: At<string | string[]>): Duration {
  const { build } = scope;
  const { problems, catalogue } = build;
  const until: Duration = { ends: [], rounds: null, save: null, triggers: [], if: null, lasts: "encounter" };
  const ownSave = field(step, "save");
  const ruled = step.value.summon === undefined ? undefined : scope.power?.summonsUntil;
  const written = [...items(field(step, "until") ?? usual ?? scope.power?.until), ...items(ruled)];
  const phrases = problems.each(written, (item) => at(readUntil(catalogue, item), item.path));
  let saveEnds = ownSave !== undefined && step.value.until === undefined;
  for (const { value: phrase, path } of phrases) {
    if (phrase.is === "end") until.ends.push(phrase.end);
    else if (phrase.is === "lasts") until.lasts = phrase.lasts;
    else if (phrase.is === "triggers") until.triggers.push(...phrase.triggers);
    else if (phrase.is === "save ends") saveEnds = true;
    else if (until.rounds) problems.add(path, "This is a second number of rounds", "Keep the shorter one.");
    else until.rounds = bindNumber(scope, phrase.rounds, path);
  }
  if (!phrases.some(({ value }) => value.is === "lasts")) until.lasts = outlasting(until.rounds);
  const allRead = phrases.length === written.length;
  const roll = ownSave ?? field(catalogue.rules, "saveEnds") ?? scope.power?.save;
  if (saveEnds && !roll)
    problems.add(
      written[0].path,
      'These rules have no usual save for "save ends"',
      "Add one to the step, such as save: con vs 13.",
    );
  if (saveEnds) until.save = plainSave(scope, roll);
  else if (ownSave && allRead)
    problems.add(
      ownSave.path,
      "This save is never rolled",
      'For a save at the end of each turn, add "save ends" to the list under until. For a save to avoid it, give save and fail to a power of its own, and write {use: NAME}.',
    );
  const narrowing = field(step, "untilIf");
  // The start of the bearer's turn is a trigger too, which a test can put off to a later one.
  if (narrowing && until.triggers.length === 0 && until.ends.includes("start of its next turn")) {
    until.ends = until.ends.filter((end) => end !== "start of its next turn");
    until.triggers.push({ event: "start of turn", would: false, who: "you" });
  }
  if (narrowing && until.triggers.length === 0 && allRead)
    problems.add(narrowing.path, "untilIf has no trigger to narrow", "Put one under until, such as: it takes damage.");
  until.if = test(changed(scope, { sheet: undefined }), narrowing);
  if (until.ends.includes("concentration")) build.concentrates = true;
  if (until.ends.includes("sustained")) scope.power?.sustained.push(step.path);
  return until;
}
