import type { Data } from "../block.js";
import { addStep, type Clause, type Context, clause, type Draft, stepsOf } from "./draft.js";
import { AMOUNT, aimOf, amountOf, CONDITION, fourthCondition, isUser, NAME, stateTest } from "./fourth-words.js";
import { DAMAGE_TYPE } from "./words.js";

const STATS = new Map<string, string>([
  ["attack", "attack"],
  ["attacks", "attack"],
  ["damage", "damage"],
  ["defenses", "defenses"],
  ["saving throws", "saves"],
  ...["ac", "fortitude", "reflex", "will", "speed"].map((stat) => [stat, stat] as const),
]);
const STAT = `(?:all )?(?:${[...STATS.keys()].join("|")})(?: rolls| defense)?`;
const RATTLED = { name: "rattled", modifiers: [{ add: -2, to: "attack" }] };
export const LOSE_SURGE = { spend: { surges: 1 }, target: "target", if: "target.surges > 0" };
const IS = "(?:(?:is|are|becomes?|turns?|falls?) )?(?:also )?(?:knocked )?";

/** The steps of this sentence that still wait for a duration. */
const openOf = ({ notes }: Draft): Data[] => (notes.open ?? []) as Data[];

/** Adds an effect. Those that wait for the same duration share a step, and so a save. */
function last(draft: Draft, key: string, value: unknown, test?: string): void {
  const aim = aimOf(draft);
  const before = openOf(draft).at(-1);
  const isShared = before && before.target === aim.target && !test && !before.if && draft.tests.length === 0;
  if (isShared && !(key === "ongoing" && before.ongoing)) {
    before[key] = before[key] ? [before[key], value].flat() : value;
  } else draft.notes.open = [...openOf(draft), addStep(draft, { [key]: value, ...aim, ...(test && { if: test }) })];
  // Ongoing damage has a duration in the rules. For the rest, none is made up.
  if (key !== "ongoing") draft.notes.awaits = true;
  if (draft.notes.until) close(draft, draft.notes.until as Data);
}

function close(draft: Draft, ending: Data): boolean {
  const open = openOf(draft);
  for (const step of open) Object.assign(step, ending);
  Object.assign(draft.notes, { open: [], awaits: false });
  return open.length > 0;
}

/** A duration ends the effects before it or, at the head of a sentence, those after it. */
function until(draft: Draft, ending: string, isLeading = false): boolean {
  if (openOf(draft).length === 0 && isLeading) return Boolean(Object.assign(draft.notes, { until: { until: ending } }));
  return close(draft, { until: ending });
}

function modify(draft: Draft, modifier: Data, { block }: Context, against = ""): boolean {
  const state = against.replace(/^(?:an?|any) /, "").replace(/ ?\b(?:targets?|enem(?:y|ies)|creatures?)\b ?/, "");
  const test = against === "you" ? "target is creator" : against && stateTest(state, block);
  if (test === undefined) return false;
  if (test) modifier.if = test;
  if (draft.notes.section !== "trait" || draft.notes.isAura) {
    last(draft, "modifier", modifier);
    return true;
  }
  const tests = [...draft.tests, ...(test ? [test] : [])];
  if (tests.length > 0) modifier.if = tests.map((each) => (tests.length > 1 ? `(${each})` : each)).join(" and ");
  const modifiers = (draft.trait.modifiers ?? {}) as Data;
  const count = Object.keys(modifiers).length;
  draft.trait.modifiers = { ...modifiers, [count > 0 ? `${draft.key}-${count + 1}` : draft.key]: modifier };
  return draft.notes.who === "self";
}

/** Hangs what follows on the latest lasting step, as an aftereffect or the price of a failed save. */
function hang(draft: Draft, key: string): boolean {
  if (!draft.lasting?.until || key in draft.lasting) return false;
  draft.notes.owner ??= draft.current;
  Object.assign(draft, { current: draft.lasting, outcome: key });
  draft.notes.who = undefined;
  return true;
}

const AGAINST = "(?: against (you|[a-z ]+?)(?=$|,| until| \\())?";

export const lastingClauses: Clause[] = [
  clause(
    `${IS}(${CONDITION})(?: if (?:it|the target) is ([a-z ]+ or smaller))?`,
    ([word = "", size], draft, { block }) => {
      const name = fourthCondition(word);
      const test = size ? stateTest(size, block) : undefined;
      if (size && !test) return false;
      if (name !== "prone" && name !== "grabbed") return last(draft, "apply", name, test);
      return addStep(draft, { apply: name, ...aimOf(draft), ...(test && { if: test }) });
    },
  ),
  clause("knocks? the target prone", (_, draft) => addStep(draft, { apply: "prone" })),
  clause("\\((?:until escape|escape ends)\\)", (_, draft) => draft.lasting?.apply === "grabbed"),
  clause(`${IS}rattled`, (_, draft) => last(draft, "apply", structuredClone(RATTLED))),
  clause("grants? combat advantage( to you)?", ([toYou], draft) => {
    if (!toYou) return last(draft, "apply", "granting-advantage");
    return last(draft, "modifier", { add: 2, to: "attacksAgainst", type: "combat advantage", if: "target is creator" });
  }),
  clause("(?:can't|(?:loses )?the ability to) (?:heal|regain)(?: hit points| damage)?", (_, draft) =>
    last(draft, "apply", { name: "unhealing", cannot: ["be healed"] }),
  ),
  clause(
    `(?:(?:takes?|suffers?) )?(?:(?:ongoing|persistent) (\\d+)|(\\d+) (?:ongoing|persistent))((?: (?:${DAMAGE_TYPE})(?: and (?:${DAMAGE_TYPE}))?)?) damage`,
    ([amount, other, type], draft) =>
      last(draft, "ongoing", type ? `${amount || other}${type}` : Number(amount || other)),
  ),
  clause(
    `(?:(?:takes?|suffers?|gains?|gets?|has|have|receives?) )?(?:an? )?([+-]\\d+) (?:([a-z]+) )?(?:bonus|penalty) (?:to|on) (${STAT}(?:(?:,? and|,) ${STAT})*)${AGAINST}`,
    ([amount, type, list = "", against], draft, context) => {
      const to = list.split(/,? and |, /).map((stat) => STATS.get(stat.replace(/^all | rolls$| defense$/g, "")));
      return modify(
        draft,
        { add: Number(amount), to: to.length > 1 ? to : to[0], ...(type && { type }) },
        context,
        against,
      );
    },
  ),
  clause(
    `(?:does|do|deals?) (?:\\+|an (?:extra|additional) |(?=\\S+ extra))${AMOUNT}(?: extra)? damage(?: on a hit| on (melee|ranged) attacks)?${AGAINST}`,
    ([amount = "", kind, against], draft, context) => {
      if (kind) draft.tests.push(`event.${kind}`);
      return (
        draft.notes.section === "trait" && modify(draft, { add: amountOf(amount), to: "damage" }, context, against)
      );
    },
  ),
  clause(`automatically hits (?:creatures|targets) that are ([a-z ]+)`, ([state], draft, context) =>
    modify(draft, { succeed: "attack" }, context, state),
  ),
  clause("\\(save ends(?: both| all)?\\)", (_, draft) => until(draft, "save ends")),
  clause(
    "\\(save ends(?: both)?[,;] (?:but )?with a -(\\d+) penalty(?: to the (?:roll|saving throw))?\\)",
    ([penalty], draft) => close(draft, { until: "save ends", save: `savingThrow vs ${10 + Number(penalty)}` }),
  ),
  clause("if the target (?:is )?([a-z ]+)$", ([state = ""], draft, { block }) => {
    const test = state.startsWith("already") ? undefined : stateTest(state, block);
    const step = draft.lasting;
    if (!test || !step?.until || step.if || stepsOf(draft.current, draft.outcome).at(-1) !== step) return false;
    step.if = test;
    return true;
  }),
  clause("until the end of the encounter(,)?", ([comma], draft) => until(draft, "end of encounter", Boolean(comma))),
  clause(
    `until the (start|beginning|end) of ${NAME}(?:'s?)? next turn(,)?`,
    ([edge, who = "", comma], draft, context) => {
      const isTargets = /^(?:its|their|the target)$/.test(who);
      if (!isTargets && who !== "your" && !isUser(who, context)) return false;
      return until(
        draft,
        `${edge === "end" ? "end" : "start"} of ${isTargets ? "its" : "your"} next turn`,
        Boolean(comma),
      );
    },
  ),
  clause("until (?:it escapes(?: the (?:grapple|grab))?|the grab ends)", (_, draft) =>
    close(draft, { until: "end of a turn", untilIf: "not self.grabbed" }),
  ),
  clause("until it attacks", (_, draft) => until(draft, "it attacks")),
  // The effect becomes a condition of its own, which its bearer sheds as the prone stand up.
  clause("until (?:they spend|it spends) a (move|swift|minor|standard) action [a-z]+ing [a-z ]+", ([action], draft) => {
    const [step, other] = openOf(draft);
    if (!step || other || step.ongoing || (step.apply && typeof step.apply !== "string")) return false;
    const parts = {
      ...(step.apply ? { includes: [step.apply] } : {}),
      ...(step.modifier ? { modifiers: [step.modifier].flat() } : {}),
    };
    step.apply = { name: `caught-by-${draft.key}`, ...parts, shakeOff: action === "swift" ? "minor" : action };
    delete step.modifier;
    return close(draft, {});
  }),
  clause("aftereffect:", (_, draft) => hang(draft, "onEnd")),
  clause("(?:each )?failed sav(?:e|ing throw):", (_, draft) => hang(draft, "onFailedSave")),
  // The first effect ends on that save whether it is made or not, and the worse one takes its place.
  clause(
    `(?:first|second) failed sav(?:e|ing throw): the target is (${CONDITION}) instead(?: of [a-z]+)? \\(save ends\\)`,
    ([word = ""], draft) => {
      const old = draft.lasting?.apply;
      if (typeof old !== "string" || draft.lasting?.ongoing || draft.lasting?.modifier || !hang(draft, "onFailedSave"))
        return false;
      addStep(draft, { remove: old });
      return addStep(draft, { apply: fourthCondition(word), until: "save ends" });
    },
  ),
  // The worse condition is tested for first, before the lesser one lands.
  clause(
    `if the target is already (${CONDITION}|rattled), (?:it|they|the target) (?:(?:is|are) (?:instead )?(${CONDITION})(?: instead|(?<=instead [a-z]+))( \\(save ends\\))?|loses (?:1|a) (?:recovery|healing surge))`,
    ([word = "", worse = "", saveEnds], draft) => {
      const had = fourthCondition(word) ?? word;
      const step = draft.lasting;
      const steps = draft.current[draft.outcome];
      if (
        !step ||
        ((step.apply as Data | undefined)?.name ?? step.apply) !== had ||
        step.if ||
        step.ongoing ||
        !Array.isArray(steps)
      )
        return false;
      const test = `target.${had}`;
      if (!worse) return steps.splice(steps.indexOf(step), 0, { ...LOSE_SURGE, if: `${test} and ${LOSE_SURGE.if}` });
      steps.splice(steps.indexOf(step), 0, {
        apply: fourthCondition(worse),
        until: saveEnds ? "save ends" : step.until,
        if: test,
      });
      step.if = `not ${test}`;
      return true;
    },
  ),
  clause("(?:sustain|maintain) (minor|swift|move|standard): the (?:effect|[a-z]+) persists", ([action], draft) => {
    if (draft.lasting?.until !== "end of your next turn") return false;
    draft.lasting.until = "sustained";
    draft.power.sustain = action === "swift" ? "minor" : action;
    return true;
  }),
];
