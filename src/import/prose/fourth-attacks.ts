import type { Block, Data } from "../block.js";
import { addStep, addTest, type Clause, clause, type Draft, mapAt } from "./draft.js";
import { readFact } from "./fourth-bodies.js";
import { readTrigger } from "./fourth-triggers.js";
import { COUNT, countOf, isSelf, NAME, stateTest } from "./fourth-words.js";
import { ABILITY } from "./words.js";

const DEFENSE = "(ac|fortitude|fort|reflex|ref|will)";
const HAS_ADVANTAGE = "target.granting-advantage or self.invisible or target.prone and event.melee";
const IN_AREA = "(?: in (?:the )?(?:burst|blast|area|arc))?";

/** The words that say whom a power aims at, or what it needs. */
function readAim(words: string, power: Data, block: Block): boolean {
  const text = words.replace(/^targets? /, "");
  const match = (pattern: string) => new RegExp(`^(?:${pattern})$`).exec(text);
  const aim = (target: string) => Boolean(Object.assign(power, { target }));
  if (match("(?:one|1|a) (?:creature|target|enemy)|the triggering (?:enemy|creature)")) {
    return !/burst|blast/.test(String(power.range)) || text.includes("triggering") || aim("one enemy");
  }
  if (match(`(?:(?:all )?enemies|each enemy)(?: only)?${IN_AREA}`)) return aim("each enemy");
  if (match(`(?:(?:all )?creatures|each creature)${IN_AREA}`)) return aim("each creature");
  if (match(`(?:you or )?one ally|(?:you and )?each ally${IN_AREA}`)) return aim(text.replace(/ in .*/, ""));
  const several = match(`(?:one or |one, two,? or |up to )?${COUNT} (?:creatures|targets|enemies)`);
  if (several) return aim(`up to ${countOf(several[1] ?? "")} enemies`);
  const near = match(
    "(one (?:creature|enemy)|each enemy) (?:adjacent to|within (\\d+) squares? of) (you|the primary target)",
  );
  if (near) {
    const whom = near[1] === "each enemy" ? "each other enemy" : "another enemy";
    if (near[3] !== "you") return aim(`${whom} within ${near[2] ?? 1} of target`);
    return aim(`${near[1]?.replace("creature", "enemy")} within ${near[2] ?? 1}`);
  }
  if (match("one random target in range")) return aim("random enemy");
  const own = match(`(?:${NAME} must (?:be|have) |must be |requires |usable only while |while )(.*)`);
  const state =
    match("(?:the target must be|(?:one|an?) (?:creature|target)) (.*)") ??
    match("(?:(?:an?|one) )?(.*?) (?:target|creature)s?(?: only)?");
  let test = state ? stateTest(state[1] ?? "", block) : undefined;
  if (own && (!own[1] || isSelf(own[1], block))) {
    if (/^(?:grappling|grabbing) the target$/.test(own[2] ?? "")) test = "target.grabbed by you";
    if (/^(?:bloodied|staggered)$/.test(own[2] ?? "")) test = "self.bloodied";
    if (/^combat advantage(?: against the target)?$/.test(own[2] ?? "")) test = "event.advantage";
  }
  // Before the roll there is no event to ask, so the conditions that give combat advantage are tested.
  if (test === "event.advantage") test = HAS_ADVANTAGE;
  if (test) addTest(power, "requires", test);
  return test !== undefined;
}

export function readLimits(words: string, power: Data, block: Block): boolean {
  return words
    .split("; ")
    .every((part) => !part || readAim(part, power, block) || (awaitsTrigger(power) && readTrigger(part, power, block)));
}

export const awaitsTrigger = (power: Data): boolean =>
  !power.trigger && /^(?:immediate|opportunity|free|none)$/.test(String(power.action));
const isFresh = ({ current }: Draft) => !current.attack && !current.effect;

/** Starts a power that this one uses. It is aimed where the first is, and has its keywords. */
export function follow(draft: Draft, suffix: string, power: Data, step: Data = {}): void {
  let key = `${draft.key}-${suffix}`;
  while (Object.hasOwn(draft.powers, key)) key += "-again";
  addStep(draft, { use: key, ...step });
  draft.current = { ...(draft.power.keywords ? { keywords: draft.power.keywords } : {}), ...power };
  draft.powers[key] = draft.current;
  draft.tests = [];
}

function secondary(draft: Draft): boolean {
  if (draft.current !== draft.power && isFresh(draft)) return true;
  if (!draft.power.attack && draft.outcome !== "effect") return false;
  follow(draft, "secondary", {});
  return true;
}

function range(pattern: string, write: (groups: string[]) => string): Clause {
  return clause(pattern, (groups, draft) => isFresh(draft) && Object.assign(draft.current, { range: write(groups) }));
}

/** Sends the steps that follow to an outcome. A lost sentence under the last one no longer matters. */
function outcome(draft: Draft, name: string, power = (draft.notes.owner ?? draft.current) as Data): boolean {
  if (name !== "effect" && !power.attack) return false;
  if (draft.notes.hasGap && (!draft.power.attack || (draft.notes.owner ?? draft.current) !== draft.power)) return false;
  Object.assign(draft, { current: power, outcome: name, tests: [] });
  Object.assign(draft.notes, { hasGap: false, owner: undefined, who: undefined, open: [] });
  return true;
}

export const labelClauses: Clause[] = [
  clause("(hit|miss):|on a (miss),", ([label, other], draft) => outcome(draft, label || other || "")),
  clause("effect(?: \\([a-z ]+\\))?:|effect(?= after)", (_, draft) => {
    return outcome(draft, "effect", draft.power);
  }),
];

export const attackClauses: Clause[] = [
  range("(?:melee|reach) (\\d+)", ([reach]) => `melee ${reach}`),
  range("(melee|ranged) weapon", ([kind]) => `${kind} weapon`),
  range("melee(?: touch)?(?=$|[,;]| \\()", () => "melee"),
  range("ranged (\\d+(?:/\\d+)?)", ([reach]) => `ranged ${reach}`),
  range(
    "(?:close|near) (burst|blast|arc) (\\d+)",
    ([shape, size]) => `close ${shape === "burst" ? shape : "blast"} ${size}`,
  ),
  range(
    "(?:area|far) (burst|wall|arc) (\\d+),? \\(?within (\\d+)(?: squares)?\\)?",
    ([shape, size, far]) => `${shape === "arc" ? "cube" : shape} ${size} within ${far}`,
  ),
  range("ranged sight", () => "ranged sight"),
  range("personal|self$", () => "personal"),
  clause("attack(?: \\([a-z ]+\\))?:", (_, draft) => !draft.current.attack),
  clause(
    `([+-]\\d+|(?:${ABILITY})(?: ?[+-] ?\\d+)?) vs ${DEFENSE}(?:, one attack per target)?(?: \\(([^()]*)\\))?`,
    ([bonus = "", defense = "", limits = ""], draft, { block }) => {
      if (draft.current.attack) return false;
      const against = { fort: "fortitude", ref: "reflex" }[defense] ?? defense;
      draft.current.attack = `${bonus.replace(/^([a-z]{3})[a-z]+/, "$1")} vs ${against}`;
      const needsMissile = /^there must be a suitable [a-z ]+ within reach$/.test(limits);
      if (needsMissile) {
        // A block cannot say what lies about, so that is a stat to set.
        mapAt(draft.trait, "stats").missilesAtHand = 1;
        addTest(draft.current, "requires", "missilesAtHand");
      }
      return (
        (needsMissile || readFact(limits, draft) || readLimits(limits, draft.current, block)) && outcome(draft, "hit")
      );
    },
  ),
  clause("secondary attack:?", (_, draft) => secondary(draft)),
  clause(
    "secondary targets?: (.*)",
    ([words = ""], draft, { block }) => secondary(draft) && readLimits(words, draft.current, block),
  ),
  clause(
    "(?:makes?|is subject to) a secondary attack(?: (?:against|on) (?:the (?:same )?target|it|that target))?",
    (_, draft) => secondary(draft),
  ),
  clause(`${NAME} makes a charge attack(?: with its [a-z ]+)?:`, ([who = ""], draft, { block }) => {
    draft.power.charge = { speeds: 1, least: 2 };
    return isSelf(who, block) && isFresh(draft);
  }),
  clause("(?:trigger: (.*)|((?:when|if) [^;:,]+)[;:,]|([^;:,]+)[;:])", (groups, draft, { block }) => {
    return isFresh(draft) && awaitsTrigger(draft.power) && readTrigger(groups.join(""), draft.power, block);
  }),
  clause("(?:targets?|requirements?): (.*)|\\(([^()]+)\\)|([^;:,()]+)(?=;|$)", (groups, draft, { block }) => {
    return isFresh(draft) && readLimits(groups.join(""), draft.current, block);
  }),
];
