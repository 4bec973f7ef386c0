import type { Data, Entry } from "../block.js";
import {
  addTest,
  type Clause,
  type Context,
  type Draft,
  type EntryReader,
  type Reading,
  scopeOf,
  stepsOf,
} from "./draft.js";
import { attackClauses, awaitsTrigger, labelClauses, readLimits } from "./fourth-attacks.js";
import { bodyClauses } from "./fourth-bodies.js";
import { effectClauses, subjectClauses } from "./fourth-effects.js";
import { formReaders, withinClause } from "./fourth-forms.js";
import { lastingClauses } from "./fourth-lasting.js";
import { finishLater, laterClauses } from "./fourth-later.js";
import { useClauses } from "./fourth-uses.js";
import type { Grammar } from "./grammars.js";
import { readClauses } from "./index.js";

const ACTIONS: [RegExp, string][] = [
  [/^(?:standard|triggered|standard and move)?$/, "standard"],
  [/^move$/, "move"],
  [/^(?:minor|swift)$/, "minor"],
  [/^free$/, "free"],
  [/^no$/, "none"],
  [/^opportunity$/, "opportunity"],
  [/^(?:immediate|immediate \(\w+\)|(?:immediate )?(?:reaction|interrupt|counter))$/, "immediate"],
];
const DIE_FACES = "⚀⚁⚂⚃⚄⚅";

function readAction(words: string, draft: Draft): boolean {
  const action = ACTIONS.find(([pattern]) => pattern.test(words.toLowerCase().replace(/ action$/, "")))?.[1];
  if (action && action !== "standard") draft.power.action = action;
  if (/ and move/i.test(words)) draft.notes.takesMove = true;
  if (/interrupt|counter/i.test(words)) draft.notes.interrupts = true;
  return action !== undefined;
}

function heading({ tags, text, section }: Entry, draft: Draft, { block }: Context): string[] {
  const { power } = draft;
  const left: string[] = [];
  // The later layout names a triggered power's action further down.
  const action = /(?:Effect|Attack) \(([\w ]+)\):/i.exec(text)?.[1] ?? tags.action ?? "";
  if (!readAction(action, draft)) draft.notes.isUnusable = true;
  if (tags.keywords?.length)
    power.keywords = tags.keywords.filter((word) => !/^(?:weapon|implement)$/.test(word) || block.name === "you");
  if ((power.keywords as string[] | undefined)?.length === 0) delete power.keywords;
  if (section === "trait" && tags.range) draft.notes.isAura = true;
  const usage = (tags.usage ?? "")
    .replace(/[⚀-⚅]/g, (face) => ` ${DIE_FACES.indexOf(face) + 1}`)
    .replace(/(\d), ?(?=\d)/g, "$1 ");
  for (const part of usage.split(/[,;] ?| (?=\(|\d\/round)/)) {
    const words = part.toLowerCase().replace(/[()]/g, "").trim();
    const recharge = /^(?:recharge|refresh) +([2-6])[-–\d ]*$/.exec(words)?.[1];
    if (recharge) power.usage = `recharge ${recharge}`;
    else if (/^(?:encounter|daily|\d\/(?:round|encounter|turn))$/.test(words)) power.usage = words;
    else if (words === "once per round") power.usage = "1/round";
    else if (/^(?:recharge|refresh)(?:e?s)? when first (?:bloodied|staggered)$/.test(words)) {
      delete power.usage;
      draft.notes.isRenewed = true;
    } else if (/^(?:recharge|refresh)/.test(words)) {
      power.usage = "encounter";
      left.push(part);
    } else if (!/^(?:at-will)?$/.test(words) && !readLimits(words, power, block)) draft.notes.isUnusable = true;
  }
  if (draft.notes.isUnusable) left.push(`${tags.action}, ${tags.usage}`);
  return left;
}

function finish(draft: Draft): void {
  finishLater(draft);
  const { power, notes, key } = draft;
  const steps = ["hit", "miss", "effect"].flatMap((outcome) => (power[outcome] ?? []) as Data[]);
  for (const [name, other] of Object.entries(draft.powers)) {
    // Some powers say for themselves when they are used.
    if (other.trigger || (String(other.requires).startsWith("self.using.") && (other.hit || other.effect))) continue;
    if (other.hit || other.effect) addTest(other, "requires", `using.${key}`);
    else {
      // A secondary attack that was announced and then not understood.
      delete draft.powers[name];
      for (const outcome of ["hit", "miss", "effect"]) {
        if (power[outcome]) power[outcome] = (power[outcome] as Data[]).filter((step) => step.use !== name);
      }
    }
  }
  if (!power.range && !power.attack && steps.every((step) => step.target === "self")) power.range = "personal";
  if (notes.interrupts && typeof power.trigger === "string") {
    power.trigger = power.trigger.replace(
      /^you (?:are (hit|missed)|(take damage))$/,
      (_, was, does) => `you would ${does ?? `be ${was}`}`,
    );
  }
  if (notes.takesMove && steps.length > 0) {
    addTest(power, "requires", "self.move > 0");
    stepsOf(power, "effect").push({ spend: { move: 1 }, target: "self" });
  }
  if (notes.isRenewed) {
    const uses = `${key}-uses`;
    power.cost = { [uses]: 1 };
    draft.trait.resources = { [uses]: "1/encounter" };
    draft.powers[`${key}-returns`] = {
      action: "none",
      usage: "encounter",
      trigger: "you are bloodied",
      range: "personal",
      effect: { gain: { [uses]: 1 }, if: `self.${uses} < 1` },
    };
  }
  if (notes.isUnusable) for (const outcome of ["hit", "miss", "effect"]) delete power[outcome];
}

/** A sentence that follows a lost one may depend on it, so only a new label takes up the thread again. */
const unbroken = ({ pattern, read }: Clause): Clause => ({
  pattern,
  read: (groups, draft, context) => !draft.notes.hasGap && read(groups, draft, context),
});

/** Each sentence starts with the target as its subject, and with no duration left over. */
const fresh = ({ pattern, read }: Clause): Clause => ({
  pattern,
  read(groups, draft, context) {
    if (!scopeOf(draft).isBegun) Object.assign(draft.notes, { who: undefined, until: undefined, open: [] });
    scopeOf(draft).isBegun = true;
    return read(groups, draft, context);
  },
});

const AURA =
  /^(?:an?|any|each )? ?(enem(?:y|ies)|creatures?) (?:that|who) (enters (?:the aura )?or )?(?:(starts?|begins?)|ends?) (?:its|their) turns? (?:(?:with)?in (?:the|this) aura|there) /i;

/** An aura is a zone that follows its maker. What it does is read as if to a target. */
function readAura(entry: Entry, context: Context): Reading {
  const lost: Reading = { unmodelled: [`${entry.tags.range}: ${entry.text}`], averages: [], kind: "other" };
  const words = entry.text.replace(/^(\w+) (take .* damage) if they (begin their turns in the aura)/, "$1 that $3 $2");
  const [opening, whom = "", enters, starts] = AURA.exec(words) ?? [];
  if (!opening) return lost;
  const text = `The target ${words.slice(opening.length)}`;
  const { power, unmodelled } = readClauses({ name: entry.name, section: "action", text, tags: {} }, context);
  if (!power?.effect || unmodelled.length > 0) return lost;
  const zone = {
    [starts ? "startOfTurn" : "endOfTurn"]: power.effect,
    ...(enters && { onEnter: structuredClone(power.effect) }),
    follows: "self",
  };
  const range = entry.tags.range?.replace("aura", "close burst");
  const target = /^enem/i.test(whom) ? "each enemy" : "each creature";
  return {
    ...lost,
    unmodelled: [],
    power: { action: "none", trigger: "start of combat", range, target, effect: { zone } },
  };
}

const ROLL = /( vs\.? (?:AC|Fort(?:itude)?|Ref(?:lex)?|Will)(?: \([^()]*\))?); /gi;
/** The damage that opens a hit, where what follows adds to it and does not limit it. */
const RIDER = /((?:^|\n)(?:Hit: )?\d[\w +[\]]{0,60} damage)(?:, (?=and )| (?=and the |\((?!only|if)))/;

/** A zone and the sentence that says what it does are read as one. */
const ZONE = /((?:becomes|creates) an? (?:[\w-]+ )?zone[^.\n]{0,80})\. (?=(?:Any |A )?creature)/i;

const readPower: EntryReader = (entry, context) => {
  if (entry.tags.range?.startsWith("aura")) return readAura(entry, context);
  const read = (text: string) => readClauses({ ...entry, text }, context);
  const lines = entry.text
    .replace(/\bvs\./gi, "vs.")
    .replace(ROLL, "$1\n")
    .replace(ZONE, "$1; ");
  let reading = read(lines);
  // The damage of a hit stands even if what is added to it is not understood.
  if (!reading.power && RIDER.test(lines)) reading = read(lines.replace(RIDER, "$1\n"));
  const { power, kind, unmodelled } = reading;
  const lost: Reading = { unmodelled: [entry.text], averages: [], kind };
  if (!power) return reading.trait && unmodelled.length === 0 ? reading : lost;
  const needsTrigger = awaitsTrigger(power) && power.action !== "free";
  const needsRange = entry.tags.range && !power.range && !power.trigger;
  // Without its roll, an attack would always hit.
  const lacksRoll = !power.attack && /\b(?:Hit|Miss):/i.test(entry.text);
  if (entry.section === "trait" || needsTrigger || lacksRoll) return lost;
  return needsRange
    ? { ...reading, unmodelled: [...unmodelled, `marked as ${entry.tags.range} with no range; it plays as melee`] }
    : reading;
};

export const fourth: Grammar = {
  readers: [...formReaders(readPower), readPower],
  heading,
  clauses: [
    ...labelClauses,
    ...[
      ...laterClauses,
      ...attackClauses,
      ...subjectClauses,
      ...useClauses,
      ...lastingClauses,
      ...effectClauses,
      ...bodyClauses,
      withinClause,
    ].map(unbroken),
  ].map(fresh),
  finish,
};
