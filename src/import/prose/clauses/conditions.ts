// Named conditions, and what lasts for as long as one does.
import type { Data } from "../../block.js";
import { type Clause, clause } from "../clause.js";
import type { Draft } from "../draft.js";
import { lastingStep, lodge, stepThatApplies } from "../lasting.js";
import { addStep, append } from "../steps.js";
import { AND, finder, OR, STATE, TARGET } from "../words.js";
import { replaceLesser } from "./gates.js";
import { turnToSubject } from "./subjects.js";

export const BECOMES =
  "(?:(?:is|are|be|being|becomes?|becoming|falls?|falling|turns?|gains? the|ha(?:s|ve) the) )?(?:also |magically |instantly |immediately |(instead) )?";
const WHILE = `(?:while (?:(?:it|the target) (?:is|has the) )?(${STATE})(?: condition| in this way| by you)?|until (?:this|the) (grapple|grab|poison|curse) ends)`;
const NOUNS: Record<string, string> = { grapple: "grappled", grab: "grabbed", poison: "poisoned", curse: "cursed" };

/** Conditions that the books name and the rule systems do not. */
const WRITTEN_OUT: Record<string, Data> = { rattled: { name: "rattled", modifiers: [{ add: -2, to: "attack" }] } };

const VERBS: Record<string, string> = {
  blinded: "blinded",
  daze: "dazed",
  deafen: "deafened",
  dominate: "dominated",
  immobilize: "immobilized",
  mark: "marked",
  rattle: "rattled",
  restrain: "restrained",
  slow: "slowed",
  stun: "stunned",
  weaken: "weakened",
};

function inflict(draft: Draft, name: string): boolean {
  if (name === "prone" && draft.scope.host) return false;
  const step = name === "prone" ? addStep(draft, {}) : lastingStep(draft);
  if (step) append(step, "apply", structuredClone(WRITTEN_OUT[name]) ?? name);
  return step !== undefined;
}

const hostOf = (draft: Draft, [state, noun]: string[]) => stepThatApplies(draft, state || NOUNS[noun]);

/** `condition` is the pattern of the edition's conditions. */
export function conditionClauses(condition: string): Clause[] {
  const namesIn = finder(`(?:${condition}|prone)`);
  const one = `(?:${condition}|(?:knocked )?prone)`;
  return [
    clause(
      `${BECOMES}(${one}(?:${AND}${one})*)(?: conditions?)?(?: (?:by|of) you(?= until| for |$|[,;]| \\(| and ))?`,
      ([instead, list], draft) => {
        return namesIn(list).every((name) => inflict(draft, name)) && (!instead || replaceLesser(draft, ""));
      },
    ),
    clause(`(?:(?:is|are) )?no longer (${condition}(?:(?:${AND}|${OR})${condition})*)`, ([list], draft) => {
      const [name, ...more] = namesIn(list);
      return addStep(draft, { remove: more.length > 0 ? [name, ...more] : name });
    }),
    clause(
      `(?:can |may )?(?:knocks? (?:${TARGET}|each target) (prone|unconscious)|(${Object.keys(VERBS).join("|")})s? (?:${TARGET}|each target))`,
      ([state, verb], draft) => {
        const { who } = draft.scope;
        const name = state || VERBS[verb];
        const isDone = namesIn(name).length > 0 && turnToSubject(draft) && inflict(draft, name);
        draft.scope.who = who;
        return isDone;
      },
    ),
    clause(`${WHILE},`, (groups, draft) => {
      draft.lasting = hostOf(draft, groups);
      Object.assign(draft.scope, { host: draft.lasting, it: undefined });
      return draft.lasting !== undefined;
    }),
    clause(WHILE, (groups, draft) => {
      const host = hostOf(draft, groups);
      const [step, other] = draft.scope.open.filter((each) => each !== host);
      return host !== undefined && step !== undefined && !other && lodge(draft, step, host);
    }),
  ];
}
