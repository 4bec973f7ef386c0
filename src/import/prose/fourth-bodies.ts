import type { Data } from "../block.js";
import { addStep, addTest, type Clause, clause, type Draft, mapAt, stepsOf } from "./draft.js";
import { AMOUNT, COUNT, countOf, formulaOf, isSelf, isUser, NAME } from "./fourth-words.js";
import { DAMAGE_TYPE, NEVER } from "./words.js";

const IN_WATER = "(?:swimming|underwater|submerged|in (?:the )?water)";
/** What no map or block records. Each is a keyword that a user can give to a creature. */
const FACTS: [string, string][] = [
  [`(?:while|must be|usable only (?:while )?) ?${IN_WATER}|(?:underwater|in water) only`, "self.in-water"],
  [`(?:all )?creatures ${IN_WATER} without a swim speed`, "target.in-water and not target.swimmer"],
  [`(?:all )?creatures ${IN_WATER}|the target must be ${IN_WATER}`, "target.in-water"],
  [
    "if the target (?:breathes|can breathe) (?:under)?water, it is immune to this (?:attack|power)",
    "not target.breathes-water and not target.aquatic",
  ],
  ["(?:one |a )?(?:nonaquatic|non-aquatic) (?:creature|target)s?(?: only)?", "not target.aquatic"],
];
const MATERIALS = new Map([
  ["creatures of stone or metal", "target.stone or target.metal"],
  ["creatures of stone", "target.stone"],
  ["creatures of metal", "target.metal"],
  ["creatures wearing metal armor", "target.metal-armor"],
]);

function factOf(words: string): string | undefined {
  const fact = FACTS.find(([pattern]) => new RegExp(`^(?:${pattern})$`).test(words));
  if (fact) return fact[1];
  // A fight has no loose objects.
  const kinds = words
    .split(", ")
    .map((part) => part.replace(/^all /, ""))
    .filter((part) => !/^loose [a-z ]+ objects$/.test(part))
    .map((part) => MATERIALS.get(part));
  return kinds.length > 0 && kinds.every(Boolean) ? kinds.join(" or ") : undefined;
}

/** Makes the power depend on water or on what its target is made of, if that is what the words say. */
export function readFact(words: string, draft: Draft): boolean {
  const test = factOf(words);
  if (!test) return false;
  addTest(draft.current, "requires", test);
  if (test.includes("target.") && /burst|blast|cube|wall/.test(String(draft.current.range))) {
    // An area rolls against all in it, so it must miss those whom it spares.
    if (draft.current !== draft.power) return false;
    draft.power.modifiers = [...((draft.power.modifiers ?? []) as Data[]), { fail: "attack", if: `not (${test})` }];
    draft.notes.onlyIf = test;
  }
  // A test may only name what something declares.
  for (const name of test.match(/(?<=\.)[a-z-]+/g) ?? []) {
    mapAt(draft.trait, "powers")[`names-${name}`] = {
      description: "Never used: it names what a test asks about.",
      for: NEVER,
      effect: { apply: { name } },
    };
  }
  return true;
}

/** Clauses about place and bodies: water, least ranges, standing up, zones and holds. */
export const bodyClauses: Clause[] = [
  clause(
    "\\(([^()]+)\\)|([^;:,()]+)(?=;)",
    (groups, draft) => !draft.current.attack && readFact(groups.join(""), draft),
  ),
  clause(`${NAME} makes a charge attack (while [a-z ]+);`, ([who = "", state = ""], draft, { block }) => {
    draft.power.charge = { speeds: 1, least: 2 };
    return isSelf(who, block) && !draft.power.attack && readFact(state, draft);
  }),
  clause("\\(can't target (?:creatures|enemies|a creature) within (\\d+)(?: squares?)?\\)", ([near], draft) => {
    addTest(draft.current, "requires", `not map or distance > ${near}`);
    return /^ranged/.test(String(draft.current.range));
  }),
  // The prone stand as their turn starts, and an interrupt comes just before that.
  clause(
    "(?:when |trigger: )an (adjacent )?enemy(?: (?:with)?in reach)? stands up(?: from prone)?",
    ([adjacent], draft) => {
      if (!draft.notes.interrupts || draft.power.trigger) return false;
      draft.power.trigger = "start of an enemy's turn";
      addTest(draft.power, "requires", "target.prone and target.standing");
      addTest(draft.power, "requires", "not target.stunned and not target.unconscious and not target.petrified");
      if (adjacent) addTest(draft.power, "requires", "distance <= 1");
      return true;
    },
  ),
  clause(
    `${NAME} can (?:grapple|grab) (?:up to|only|at most) ${COUNT} (?:target|creature)s?(?: at a time| at once| with ([a-z ]+))?$`,
    ([who = "", count = "", means = ""], draft, context) => {
      const steps = stepsOf(draft.current, draft.outcome);
      const grab = steps.at(-1) as Data | undefined;
      if (!isUser(who, context) || grab?.apply !== "grabbed" || grab.if || grab.target) return false;
      if (means && means.replace(/^its /, "").replaceAll(" ", "-") !== draft.key) return false;
      const holds = `${draft.key}-holds`;
      const far = String(draft.power.range)
        .match(/\d+/g)
        ?.reduce((sum, each) => sum + Number(each), 0);
      mapAt(draft.trait, "resources")[holds] = `${countOf(count)}/encounter`;
      // A power of its own, so that each target of an area costs one hold.
      steps.splice(-1, 1, { use: `${draft.key}-hold` });
      draft.powers[`${draft.key}-hold`] = {
        range: `melee ${far ?? 1}`,
        cost: { [holds]: 1 },
        requires: "not (target.grabbed by you)",
        effect: [{ ...grab, onEnd: { gain: { [holds]: 1 }, target: "creator" } }],
      };
      return true;
    },
  ),
  clause(
    `the (?:target's (?:space|square)|burst|blast|area) (?:becomes|creates) an? (?:[a-z-]+ )?zone(?: that lasts)?(?: until the end of ${NAME}(?:'s)? next turn)?; (?:any |a )?creatures? (?:that )?(end|start)(?:ing|s)? (?:their|its) turns? in the zone takes? ${AMOUNT}((?: (?:${DAMAGE_TYPE}))?) damage`,
    ([who = "", edge, amount = "", type], draft, context) => {
      if (who && who !== "your" && !isUser(who, context)) return false;
      return addStep(draft, {
        zone: { [`${edge}OfTurn`]: `${formulaOf(amount)}${type}`, affects: "each creature" },
        until: who ? ["end of your next turn", "you drop"] : "you drop",
      });
    },
  ),
];
