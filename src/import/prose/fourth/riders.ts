// "Whenever..." and "the next time...": a power of its own answers an event, for as long as a tag lasts.
import type { Data } from "../../block.js";
import { damageOf } from "../amounts.js";
import { type Clause, clause } from "../clause.js";
import { DURATION, untilOf } from "../clauses/durations.js";
import { nameSubject, turnToSubject } from "../clauses/subjects.js";
import type { Draft } from "../draft.js";
import { addEffect, endAt } from "../lasting.js";
import { addStep, addTest, allOf, detour, listAt } from "../steps.js";
import { AMOUNT, DAMAGE, table } from "../words.js";
import { follow } from "./attacks.js";
import { basicAttack } from "./uses.js";

interface Event {
  trigger: string;
  tests: string[];
  /** How a test or a step names the enemy in it, and the ally. */
  enemy: string;
  ally?: string;
  /** It is about the power's target, and no other enemy. */
  isTarget: boolean;
}

const FOE =
  "(the target|it|that (?:enemy|creature)|(?:an?|any|each) (?:adjacent )?(?:enemy|creature(?= (?:hits?|miss(?:es)?|attacks?|makes an? (?:[a-z]+ )?attack against) you))(?: adjacent to you| marked by you)?)";
const FRIEND = "(you|(?:you or )?(?:an ally|any ally|one of your allies))";
const KIND = "(?:(melee|ranged|opportunity) )?attack(?: roll)?";
const WITH = `(?: (?:with|by) an? ${KIND})?`;
const DOES = "(hit|miss|attack)(?:e?s)?";
const DONE: Record<string, string> = { hit: "hit", miss: "missed", attack: "attacked" };
const BESIDE = "not map or distance <= 1";

function on(trigger: string, foe: string, enemy: string, ...tests: string[]): Event {
  const isTarget = !/^(?:an?|any|each) /.test(foe);
  const marked = foe.includes("marked") ? `${enemy}.marked by you` : "";
  return { trigger, enemy, isTarget, tests: [...tests, marked, foe.includes("adjacent") ? BESIDE : ""] };
}

/** An attack between an enemy and the user's side. `friend` is the words for the latter. */
function blow(does: string, foe: string, friend: string, kind: string, isIncoming: boolean): Event {
  const [enemy, ally] = isIncoming ? ["event.attacker", "event.target"] : ["event.target", "event.attacker"];
  const [active, passive] = [does === "miss" ? "misses" : `${does}s`, DONE[does]];
  const test = kind && `event.${kind}`;
  if (friend === "you") return on(isIncoming ? `you are ${passive}` : `you ${does}`, foe, enemy, test);
  const side = friend && `${ally}.ally${friend.startsWith("you or") ? "" : ` and ${ally} is not self`}`;
  return { ...on(`an enemy ${isIncoming ? active : `is ${passive}`}`, foe, enemy, side, test), ally: friend && ally };
}

const undone = (done: string): string => done.replace(/ed$/, "");

const eventOf = table<Event>([
  [`${FOE} ${DOES}(?: ${FRIEND})?${WITH}`, ([foe, does, friend, kind]) => blow(does, foe, friend, kind, true)],
  [
    `${FOE} makes? an? ${KIND}(?: against ${FRIEND})?`,
    ([foe, kind, friend]) => blow("attack", foe, friend, kind, true),
  ],
  [
    `${FOE} makes? an attack that do(?:esn't| not) (?:include|target) you(?: as a target)?`,
    ([foe]) => on("an enemy attacks", foe, "event.attacker", "not self.targeted"),
  ],
  [`an? ${KIND} ${DOES} you`, ([kind, does]) => blow(does, "an enemy", "you", kind, true)],
  [`you (?:is|are) (hit|missed|attacked)${WITH}`, ([done, kind]) => blow(undone(done), "an enemy", "you", kind, true)],
  [
    `${FRIEND} ${DOES}(?: ${FOE})?${WITH}`,
    ([friend, does, foe, kind]) => blow(does, foe || "an enemy", friend, kind, false),
  ],
  [`${FOE} is (hit|missed|attacked)${WITH}`, ([foe, done, kind]) => blow(undone(done), foe, "", kind, false)],
  [`${FOE} takes? (?:any )?damage`, ([foe]) => on("an enemy takes damage", foe, "event.target")],
  [
    `${FOE} (?:drops?|is reduced) to 0 hit points(?: or (?:fewer|below|less))?`,
    ([foe]) => on("an enemy drops", foe, "target"),
  ],
  [`${FOE} (?:willingly )?moves?(?: or shifts| willingly)?`, ([foe]) => on("an enemy moves or shifts", foe, "target")],
  [
    "(start|beginning|end) of (?:each of )?your turns?",
    ([edge]) => on(`${edge === "end" ? "end" : "start"} of your turn`, "an enemy", "target"),
  ],
  [`${FOE} shifts?`, ([foe]) => on("an enemy shifts", foe, "target")],
  [
    `${FOE} (start|begin|end)s? its (?:next )?turn( adjacent to you)?`,
    ([foe, edge, near]) => on(`${edge === "end" ? "end" : "start"} of an enemy's turn`, foe + near, "target"),
  ],
]);

const MEANWHILE = "while this (?:power|effect) (?:is in effect|lasts)|(?:on|during) its next turn";

/** A save cannot be shared with an effect that already has its own. */
function limitOf(words: string, draft: Draft): string | undefined {
  if (words.endsWith("its next turn") && /^(?:on|during) /.test(words)) return "end of its next turn";
  if (!words.startsWith("while")) return untilOf(words, draft);
  const until = draft.effects.findLast(({ step }) => step.until)?.step.until;
  return typeof until === "string" && until.includes("your next") ? until : undefined;
}

/** Sends the rest of the sentence to a power that answers the event. */
function ride(draft: Draft, lead: string, words: string, limit: string): boolean {
  const { scope, key, notes, powers } = draft;
  const event = eventOf(words);
  const until = limit ? limitOf(limit, draft) : scope.until;
  const name = `${key}-rider`;
  const isFree = !powers[name] && !scope.host && !scope.resume && !notes.zone && scope.open.every((step) => step.until);
  if (!event || !isFree || draft.section === "trait" || (limit && !until) || (/^it /.test(words) && scope.it))
    return false;
  // Without a duration, "if" asks about the power's own attack.
  if (lead === "if" && !until) return false;
  if (!event.isTarget && String(until).includes("its next")) return false;

  const tag = `${key}-watched`;
  // Extra damage joins the blow that it comes with.
  const isExtra =
    /(?:\b(?:extra|additional) |\+\d)[^.]*damage/i.test(draft.sentence ?? "") && /hit|damage/.test(event.trigger);
  if (isExtra && !/^(?:you hit|an enemy is hit)$/.test(event.trigger)) return false;
  const joining = event.trigger === "you hit" ? "you would hit" : "a creature would hit";
  const trigger = isExtra ? joining : event.trigger;
  const requires = allOf([event.isTarget ? `${event.enemy}.${tag} by you` : `self.${tag}`, ...event.tests]);
  const rider: Data = {
    action: "none",
    trigger,
    range: trigger.endsWith("your turn") ? "personal" : "melee 100",
    requires,
  };
  if (/^(?:on|during) /.test(limit)) addTest(rider, "requires", `${event.enemy}.active`);
  powers[name] = rider;

  scope.who = undefined;
  // A monster has all its powers, but a hero who lists this one gets the rider from a condition.
  const carried = notes.addressesUser && { powers: [name] };
  if (event.isTarget && carried) {
    const watching = { name: `${key}-watching`, ...carried };
    addStep(draft, {
      apply: watching,
      target: "self",
      until: /your next/.test(until ?? "") ? until : "end of encounter",
    });
  }
  const bearer = event.isTarget ? { apply: { name: tag } } : { apply: { name: tag, ...carried }, target: "self" };
  const carrier = addEffect(draft, { ...bearer, ...(until && { until }) });
  detour(draft, rider, "effect");
  if (/next|first/.test(lead + words) || (lead === "if" && limit))
    listAt(rider, "effect").push(
      event.isTarget ? { remove: tag, each: "self is creator", target: event.enemy } : { remove: tag, target: "self" },
    );
  const fresh = { tests: [], said: [], open: [], ended: [], until: undefined, it: undefined, isNamed: false };
  Object.assign(scope, fresh, { isPending: true, rider: { power: rider, carrier, ally: event.ally } });
  return true;
}

const earlier = (trigger: unknown): string =>
  String(trigger)
    .replace(/ (?:are|is) (hit|missed|attacked)$/, " would be $1")
    .replace(/ (hit|miss|attack|shift)(?:e?s)?$/, (whole, verb, _, text) =>
      text.includes("would") ? whole : ` would ${verb}`,
    );

/** One who is down takes no action, and so cannot move or strike. */
export function settleRider({ scope: { rider } }: Draft): boolean {
  const isActive = (step: Data) => step.use ?? step.shift ?? step.move ?? step.teleport;
  // On the user's own turn there is no enemy in the event.
  if (rider?.power.range === "personal" && listAt(rider.power, "effect").some(({ target }) => !target)) return false;
  if (rider?.power.action === "none" && listAt(rider.power, "effect").some(isActive)) rider.power.action = "free";
  return !rider?.words;
}

const LEAD = "(whenever|(?:each|every|any) time|when|if|the (?:next|first) time)";
const VERB = "(?:takes?|is|are|gains?|grants?|heals?|regains?|can|may|falls?|suffers?|deals?|does)";

const WHEN = `${LEAD} ([a-z\\d' ]{1,90}?)(?: (${DURATION}|${MEANWHILE}))?`;
const TRAILING = new RegExp(`(?:the target|it) ${VERB} [^,;()]{1,80}? (${WHEN})(?=$| \\(save)`, "y");

/** "It takes 5 damage whenever it attacks" is read as if the event came first. */
const trailing: Clause = (text, at) => {
  TRAILING.lastIndex = at;
  const [, all, lead, words, limit = ""] = TRAILING.exec(text) ?? [];
  const apply = (draft: Draft) =>
    ride(draft, lead, words, limit) && Object.assign(draft.scope.rider ?? {}, { words: all });
  return all ? [{ end: at, apply }] : [];
};

const ACTION =
  "as an? (?:(opportunity) action|(?:immediate )?reaction|immediate (?:action|\\(reaction\\) action|(interrupt|\\(?counter\\)?(?: action)?)))";

function takeAction({ scope: { rider } }: Draft, [opportunity, interrupts]: string[]): boolean {
  if (!rider) return false;
  rider.power.action = opportunity || "immediate";
  if (opportunity || interrupts) rider.power.trigger = earlier(rider.power.trigger);
  return true;
}

/** A rider's melee basic attack becomes a shot at an enemy that is not adjacent. */
function shootInstead({ key, powers }: Draft): boolean {
  const rider = powers[`${key}-rider`];
  const [step, other] = rider?.action === "opportunity" ? listAt(rider, "effect") : [];
  if (step?.use !== "basic-attack" || step.if || other) return false;
  powers[`${key}-shot`] = basicAttack("ranged");
  rider.effect = [
    { ...step, if: "event.adjacent" },
    { ...step, use: `${key}-shot`, if: "not event.adjacent" },
  ];
  return true;
}

const DEALS_MORE = `(?:deals?|does|do|inflicts?) (?:\\+|an (?:extra|additional) |(?=${AMOUNT} (?:extra|additional) ))(${DAMAGE})`;

/** More damage on the hits that the event picks out. */
const strengthen = (draft: Draft, lead: string, event: string, limit: string, words: string): boolean =>
  ride(draft, lead, event, limit) && Boolean(addStep(draft, { damage: damageOf(words, draft) }));

export const riderClauses: Clause[] = [
  trailing,
  clause(`(${WHEN})(?=$| \\(save)`, ([all], { scope: { rider } }) => rider?.words === all && delete rider.words),
  clause("at the ((?:start|beginning|end) of each of your turns),", ([words], draft) =>
    ride(draft, "whenever", words, ""),
  ),
  clause(
    `(?:each attack you make|your (?:(melee|ranged) )?attacks)( against the target)?(?: (${DURATION}))? ${DEALS_MORE}( (?:to|against) the target)?(?: on a hit)?`,
    ([kind, foe, limit, words, to], draft) =>
      strengthen(
        draft,
        "whenever",
        `you hit${foe || to ? " the target" : ""}${kind && ` with a ${kind} attack`}`,
        limit,
        words,
      ),
  ),
  clause(
    `you ${DEALS_MORE}( (?:to|against) the target)?`,
    ([words, to], draft) =>
      draft.scope.until !== undefined && strengthen(draft, "whenever", `you hit${to && " the target"}`, "", words),
  ),
  clause(`(?:all )?attacks (?:against|that hit) the target ${DEALS_MORE}`, ([words], draft) =>
    strengthen(draft, "whenever", "the target is hit", "", words),
  ),
  clause(
    `(your|the) next attack (against|that hits|to hit) the target(?: (${DURATION}))? ${DEALS_MORE}`,
    ([whose, how, limit, words], draft) => {
      const isYours = whose === "your";
      const event = isYours ? "you hit the target" : "the target is hit";
      const carrier = strengthen(draft, "the next time", event, limit, words) && draft.scope.rider?.carrier;
      if (!carrier || how !== "against") return Boolean(carrier);
      // A miss uses it up too.
      carrier.until ??= "end of encounter";
      return endAt(carrier, "it is missed", isYours ? "target is creator" : undefined);
    },
  ),
  clause(
    `(?:(?:it|you|the attack|that attack|that ally) )?${DEALS_MORE}`,
    ([words], draft) =>
      /would hit$/.test(String(draft.scope.rider?.power.trigger)) &&
      turnToSubject(draft) &&
      addStep(draft, { damage: damageOf(words, draft) }),
  ),
  // The attack's own lines follow, so the text goes on there.
  clause(`(?:can |may )?makes? a secondary attack against (?:it|the target) ${ACTION}$`, (groups, draft) => {
    if (!takeAction(draft, groups)) return false;
    follow(draft, "secondary");
    return true;
  }),
  clause(`${WHEN}(?:,|(?= (?:you|it|the target|the attacker) ${VERB} ))`, ([lead, words, limit], draft) =>
    ride(draft, lead, words, limit),
  ),
  clause(
    `(?:(an|any|each|every|all|your) |the (first|next) )?(enem(?:y|ies)|all(?:y|ies)|creatures?) (?:that|who|to) ([a-z\\d' ]{1,70}?)(?: (${DURATION}))?(?= ${VERB} )`,
    ([, lead, noun, words, limit], draft) =>
      ride(draft, lead, `an ${noun.replace(/ies$/, "y").replace(/s$/, "")} ${words}`, limit) &&
      nameSubject(draft, noun.startsWith("all") ? draft.scope.rider?.ally : undefined),
  ),
  clause(
    "you can (?:make|use) (?:a )?(?:basic ranged|ranged basic) attacks? for (?:the )?opportunity attacks? (?:triggered|granted) by this power",
    (_, draft) => shootInstead(draft),
  ),
  clause(ACTION, (groups, draft) => takeAction(draft, groups)),
];
