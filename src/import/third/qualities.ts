// The defences among a creature's special qualities.
import type { ThirdCreature } from "./creature.js";
import { makeVulnerable } from "./types.js";
import { damageType, ENERGY, partsOf, plain, unbracketed } from "./words.js";

const IS_ENERGY = new RegExp(`^(?:${ENERGY})$`);
const IMMUNITIES: [RegExp, string[]][] = [
  [/^(?:magic(?:al)? )?sleep$/, ["sleep"]],
  [/^paralysis$/, ["paralyzed"]],
  [/^petrification$/, ["petrified"]],
  [/^stun(?:ning)?$/, ["stunned"]],
  [/^mind-(?:affecting|influencing)$/, ["mind-affecting"]],
  [/^(?:energy|level) drain$/, ["negative-level"]],
  [/^blind(?:ness)?$/, ["blinded"]],
  [/^confusion$/, ["confused"]],
  [/^fatigue$/, ["fatigued"]],
  [/^exhaustion$/, ["exhausted"]],
  [/^nausea$/, ["nauseated"]],
  [/^trip$/, ["prone"]],
  [/^weapon$/, ["bludgeoning", "piercing", "slashing"]],
  // No ready-made power charms or transforms, but for a spell that is named for it.
  [/^(?:charm|\w+ traits)$/, []],
];
const AS_PRINTED = /^(?:poison|disease|fear|death|critical hits|bludgeoning|piercing|slashing)$/;
const BYPASS =
  "(?:magic|epic|silver|cold iron|adamantine|good|evil|lawful|chaotic|bludgeoning|piercing|slashing|\\+\\d)";
const REDUCTION = new RegExp(
  `^(?:damage reduction|dr) (\\d{1,3}) ?/ ?(?:-+|(${BYPASS}(?:(?: and ${BYPASS})*|(?: or ${BYPASS})*)))$`,
);
/** A piece of a list that belongs to the piece before it, as in "immunity to acid, cold, and poison". */
const CARRIED_ON = new RegExp(
  `^(?:and |or |(?:(?:${ENERGY})(?: \\d+)?|poison|disease|sleep|paralysis|petrification|stunning|polymorph|charm|fear|critical hits|(?:mind-affecting|death) effects)(?:$| and ))`,
);

const itemsOf = (list: string): string[] => partsOf(list, /,? (?:and|or) |,/g);

/** The qualities of a printed list, each whole. */
export function qualitiesIn(list: string): string[] {
  const all: string[] = [];
  for (const part of partsOf(list, /[,;]|(?<=\d) (?=spell resistance)/g)) {
    const isList = /^(?:immun|resist|vulnerab)\w* to /i.test(all.at(-1) ?? "") && !/ and /.test(all.at(-1) ?? "");
    if (isList && CARRIED_ON.test(plain(part))) all[all.length - 1] += `, ${part}`;
    else all.push(part);
  }
  return all;
}

export function readImmunities(creature: ThirdCreature, list: string): void {
  for (const item of itemsOf(list)) {
    const word = item.replace(/ (?:effects?|attacks|damage|spells)$/, "");
    const same = IS_ENERGY.test(word) ? [damageType(word)] : AS_PRINTED.test(word) ? [word] : undefined;
    const words = same ?? IMMUNITIES.find(([pattern]) => pattern.test(word))?.[1];
    for (const each of words ?? []) creature.immune.add(each);
    if (!words) creature.unmodelled.add(`Immunity to ${item}`);
  }
}

/** In "cold and fire 10" the number is for both. */
export function readResistances(creature: ThirdCreature, list: string): void {
  let amount: string | undefined;
  for (const item of itemsOf(list).reverse()) {
    const [, energy = "", own] = /^([a-z ]+?)(?: (\d{1,3}))?$/.exec(item) ?? [];
    amount = own ?? amount;
    if (amount && IS_ENERGY.test(energy)) creature.resist[damageType(energy)] = Number(amount);
    else if (!(/evasion$/.test(item) && creature.gain(item))) creature.unmodelled.add(`Resistance to ${item}`);
  }
}

function readReduction(creature: ThirdCreature, [amount, bypass]: string[]): boolean {
  if (creature.head.reduction) return false;
  creature.head.reduction = bypass ? `${amount}/${bypass.replaceAll("cold iron", "cold-iron")}` : Number(amount);
  return true;
}

type Rule = [RegExp, (creature: ThirdCreature, groups: string[]) => unknown];

const stat =
  (name: string): Rule[1] =>
  (creature, [amount]) => {
    creature.stats[name] = Number(amount);
  };

/** A rule that gives `false` has not read its quality. */
const RULES: Rule[] = [
  [REDUCTION, readReduction],
  [/^(?:spell resistance|sr) (\d{1,3})$/, stat("spellResistance")],
  [/^fast healing (\d{1,3})$/, stat("fastHealing")],
  [/^(?:turn|channel) resistance \+(\d{1,2})$/, stat("turnResistance")],
  [/^\+(\d{1,2}) turn resistance$/, stat("turnResistance")],
  [/^immun(?:e|ity|ities) to (.*)/, (creature, [list]) => readImmunities(creature, list)],
  [/^([a-z, -]+) immunity$/, (creature, [list]) => readImmunities(creature, list)],
  [/^resist(?:ance|ant)? to (.*\d)$/, (creature, [list]) => readResistances(creature, list)],
  [/^([a-z, ]+) resistance (\d+)$/, (creature, [list, amount]) => readResistances(creature, `${list} ${amount}`)],
  [
    new RegExp(`^(?:vulnerab(?:le|ility) to )?(${ENERGY})(?: vulnerability)?$`),
    (creature, [energy]) => makeVulnerable(creature, damageType(energy)),
  ],
  [/^(?:can't be tripped)$/, (creature) => creature.immune.add("prone")],
  [/^amorphous$/, (creature) => creature.immune.add("critical hits")],
  [/^natural invisibility$/, (creature) => creature.conditions.add("invisible")],
  [/^incorporeal(?: traits| subtype)?$/, (creature) => creature.conditions.add("incorporeal")],
  [/^((?:improved )?evasion)$/, (creature, [name]) => creature.gain(name)],
  [
    /^(?:improved )?uncanny dodge$/,
    (creature) => {
      // It is never flat-footed, so its printed flat-footed AC says nothing of its Dexterity.
      creature.stats.maxDex = undefined;
      return creature.gain("uncanny dodge");
    },
  ],
];

export function readDefence(creature: ThirdCreature, quality: string): boolean {
  const text = plain(quality);
  return RULES.some(([pattern, read]) => {
    const found = pattern.exec(text);
    return found && read(creature, found.slice(1)) !== false;
  });
}

const HARMLESS = new RegExp(
  "^(?:(?:darkvision|low-? ?light vision|(?:keen )?scent|keen (?:senses|sight)|tremorsense|blindsense|telepathy)\\b.*|" +
    "(?:construct|undead|plant|elemental|ooze|vermin|outsider|dragon|swarm) traits|construct|undead|plant|elemental|ooze|vermin|" +
    "\\w+ subtype|mindless|amphibious|hold breath|water breathing|water dependen\\w+|tongues|speak with \\w+|\\w+ empathy|" +
    "(?:improved )?tracking|trackless step|woodland stride|trapfinding|trap sense.*|summon familiar|detect \\w+|camouflage|" +
    "freeze|earth glide|icewalking|spider climb|sound (?:mimicry|imitation)|compression|no breath|create spawn|rejuvenation|elemental endurance|also see text|none)$",
);

/** Whether it cannot change a fight, or the creature's type has brought it already. */
export const isHarmless = (quality: string): boolean => HARMLESS.test(unbracketed(plain(quality)));
