// Which step a lasting effect joins, and effects that last for as long as another does.
import type { Data } from "../block.js";
import { addStep, allOf, append, type Draft, scopeOf, stepsOf } from "./draft.js";

const appliedBy = (step: Data): (string | Data)[] => [step.apply ?? []].flat() as (string | Data)[];
export const namesIn = (step: Data): string[] =>
  appliedBy(step).map((each) => (typeof each === "string" ? each : String(each.name)));

interface Bond {
  host: Data;
  guest: Data;
  power: Data;
}

const bondsOf = (draft: Draft): Bond[] => {
  draft.notes.bonds ??= [];
  return draft.notes.bonds as Bond[];
};

/** The step of what lasts while the latest effect does. It is apart, so that immunity to that effect stops it too. */
export function guestStep(draft: Draft): Data | undefined {
  const host = draft.lasting;
  if (!host || namesIn(host).length === 0) return undefined;
  const known = bondsOf(draft).find((bond) => bond.host === host);
  if (known) return known.guest;
  const steps = stepsOf(draft.current, draft.outcome);
  if (!steps.includes(host)) return undefined;
  const hostTest = String(host.if ?? "");
  const more = draft.tests.filter((test) => !hostTest.includes(test));
  const guest: Data = { if: allOf([hostTest, `target.${namesIn(host)[0]} by you`, ...more].filter(Boolean)) };
  // Straight after its host, before another step can change what their test reads.
  steps.splice(steps.indexOf(host) + 1, 0, guest);
  bondsOf(draft).push({ host, guest, power: draft.current });
  return guest;
}

export const latestGuest = (draft: Draft): Data | undefined =>
  bondsOf(draft).find(({ host }) => host === draft.lasting)?.guest;

/** Effects that are listed together share a step, and so the duration that follows them. */
export function lastingStep(draft: Draft): Data | undefined {
  const scope = scopeOf(draft);
  if (scope.isBound) return guestStep(draft);
  const open = draft.lasting;
  const isOpen = open && (open.until === undefined || scope.opened === open) && (open.if ?? "") === allOf(draft.tests);
  if (isOpen && stepsOf(draft.current, draft.outcome).includes(open)) return open;
  draft.lasting = addStep(draft, {});
  if (scope.until) {
    draft.lasting.until = scope.until;
    scope.opened = draft.lasting;
  }
  return draft.lasting;
}

/** The step's condition for what has no name in the rules, such as a halved speed. */
export function ownCondition(step: Data, draft: Draft): Data {
  const known = appliedBy(step).find((each) => typeof each !== "string");
  if (known) return known;
  const count = Number(draft.notes.ownConditions ?? 0) + 1;
  draft.notes.ownConditions = count;
  const made = { name: `${draft.key}-effect${count > 1 ? `-${count}` : ""}` };
  append(step, "apply", made);
  return made;
}

/** Makes each host end its guest, now that their durations are known. */
export function tieBonds(draft: Draft): void {
  for (const { host, guest, power } of bondsOf(draft)) {
    const names = namesIn(guest);
    if (guest.ongoing) {
      names.push(`${draft.key}-lingering`);
      append(power, "keywords", `${draft.key}-lingering`);
    }
    const ends = [host.until ?? []].flat().filter((until) => until !== "save ends");
    if (ends.length > 0) append(guest, "until", ...ends);
    append(host, "onEnd", { remove: names.length === 1 ? names[0] : names, each: "self is creator" });
  }
}
