// Special attacks that call for a save: breaths, gazes, auras, cries, death throes and what comes with a hit.
import type { Data } from "../../block.js";
import { stepsOf, type ThirdStep } from "../creature.js";
import { abilityLoss } from "../weapons.js";
import { ABILITY, AMOUNT, COUNT, compact, countOf, DICE, damageType, ENERGY } from "../words.js";
import {
  allOf,
  carriersOf,
  DURATION,
  durationOf,
  ride,
  type Special,
  type SpecialReader,
  takeDamage,
  takeSave,
} from "./special.js";

const STATES =
  "paralyzed|stunned|dazed|blinded|deafened|sickened|nauseated|shaken|frightened|panicked|confused|staggered|fatigued|exhausted|cowering";
const FEET = "(\\d{1,3}) ft";
const KEYWORDS: [RegExp, string][] = [
  [/\bfear\b|frightful|frightened|panicked|shaken|despair/, "fear"],
  [/mind-affecting|\bfear\b|frightful|frightened|panicked|despair/, "mind-affecting"],
  [/poison effect|immunity to poison|^stench/, "poison"],
  [/^death gaze|death effect/, "death"],
];

function keywordsOf({ name, text, isSupernatural }: Special): string[] | undefined {
  const words = KEYWORDS.flatMap(([pattern, word]) => (pattern.test(`${name}. ${text.whole}`) ? [word] : []));
  if (isSupernatural) words.unshift("supernatural");
  return words.length > 0 ? words : undefined;
}

/** What befalls one who fails, damage aside. `usual` is the condition that the ability's name implies. */
function takeHarm({ text }: Special, usual?: string): ThirdStep[] {
  if (text.take("turn(?:s|ed)? to stone(?: permanently)?")) return [{ apply: "petrified", until: "cured" }];
  if (text.takeAny("^death(?=,)", "\\bor die\\b(?: instantly)?")) return ["die"];
  const [state, ...lasts] = text.take(`\\b(${STATES})(?: with fear)? (?:for )?${DURATION}`) ?? [];
  if (state) return [{ apply: state, until: durationOf(lasts) }];
  const bare = usual && text.take(`(?<!every )\\b${DURATION}`);
  if (bare) return [{ apply: usual, until: durationOf(bare) }];
  const loss = text.take(
    `(?<=or (?:take|suffer) )(${AMOUNT} points? of (?:temporary |permanent )?(?:${ABILITY})(?: damage| drain)?)`,
  );
  return loss ? [abilityLoss(loss[0]) ?? []].flat() : [];
}

/** The save and its outcomes. */
function takeRoll(special: Special, usual: { save?: string; state?: string } = {}): Data | undefined {
  const { save, isHalf } = takeSave(special, usual.save) ?? {};
  const harm = takeHarm(special, usual.state);
  const energy = new RegExp(`(?:cone|line) of (${ENERGY})\\b`).exec(special.text.whole)?.[1];
  const damage = harm.length > 0 && !isHalf ? undefined : takeDamage(special, energy && damageType(energy));
  // Damage that no save halves may be for failing, or for all.
  if (!save || (damage ? !isHalf : harm.length === 0)) return undefined;
  return {
    keywords: keywordsOf(special),
    save,
    fail: stepsOf([...(damage ? [damage] : []), ...harm]),
    success: damage && "half",
  };
}

function takeArea({ text }: Special): string | undefined {
  const [feet, shape] =
    text.take(`${FEET}(?:-long)? (cone|line)`) ??
    text.take(`(cone|line)(?: of [a-z ]{1,30}?)?,? ${FEET}(?: long)?`)?.reverse() ??
    [];
  return shape && `${shape} ${feet} ft`;
}

const takeRadius = ({ text }: Special): string | undefined =>
  text.takeAny(
    `${FEET}[ -](?:radius|spread|burst)`,
    `(?:within|range(?: of)?|radius of) ${FEET}`,
    `(?:^|, )${FEET}(?=,|$)`,
  )?.[0];

/** How often it can be used: the keys for its power. */
function takeLimit({ text, key }: Special): Data {
  const [wait] = text.take(`(?:once )?every (${DICE}|\\d{1,2}) rounds`) ?? [];
  const [daily] = text.takeAny(`(${COUNT})(?: times)?(?: per | a |/)day`) ?? [];
  const isRare = text.take(`once (?:per|an|every(?: ${AMOUNT})?) (?:hour|minute)s?`);
  const spent = `${key}-spent`;
  return {
    usage: daily ? `${countOf(daily)}/day` : isRare && "encounter",
    ...(wait && {
      requires: `not self.${spent}`,
      effect: { apply: { name: spent }, target: "self", until: `${compact(wait)} rounds` },
    }),
  };
}

/** The test and step by which one save lasts the fight, where the text says so or `always`. */
function takeOnce({ text, key }: Special, always = false): { test?: string; success?: Data } {
  const told = text.take("^.*(?:can't be affected|immune to)[a-z' ]* (?:for )?(?:24 hours|one day|1 day)$");
  const name = `proof-against-${key}`;
  return told || always ? { test: `not target.${name} by you`, success: { apply: { name } } } : {};
}

function add({ creature, key }: Special, power: Data): true {
  creature.powers.set(key, power);
  return true;
}

export const breath: SpecialReader = (special) => {
  const range = takeArea(special);
  const limit = takeLimit(special);
  const roll = takeRoll(special, { save: "reflex" });
  if (!range || !roll) return false;
  if (!limit.usage && !limit.requires) special.creature.unmodelled.add("Breath weapon: no limit on its use was found");
  return add(special, {
    range,
    ...roll,
    keywords: [...new Set(["supernatural", roll.keywords ?? []].flat())],
    ...limit,
  });
};

/** It works on each enemy that starts a turn near enough. */
function addAura(special: Special, feet: string, roll: Data, test?: string, isOnce = false): true {
  const once = takeOnce(special, isOnce);
  const aim = { action: "none", trigger: "start of an enemy's turn", range: `ranged ${feet} ft` };
  return add(special, {
    ...aim,
    requires: allOf("self.standing", test, once.test),
    ...roll,
    success: roll.success ?? once.success,
  });
}

export const gaze: SpecialReader = (special) => {
  const feet = takeRadius(special) ?? "30";
  const roll = takeRoll(special);
  return roll !== undefined && !special.text.isPartial && addAura(special, feet, roll, "not target.blinded");
};

export const stench: SpecialReader = (special) => {
  const feet = takeRadius(special) ?? "30";
  const roll = takeRoll(special, { save: "fortitude", state: "sickened" });
  return roll !== undefined && !special.text.isPartial && addAura(special, feet, roll, "not target.sickened", true);
};

export const frightfulPresence: SpecialReader = (special) => {
  const { text } = special;
  const feet = takeRadius(special) ?? "30";
  const save = takeSave(special, "will")?.save;
  if (!save) return false;
  const isGraded = special.creature.isPathfinder || text.take("4 or (?:less|fewer) (?:hd|hit dice)") !== undefined;
  const [state = "shaken", ...told] = text.take(`(shaken|frightened) for ${DURATION}`) ?? [];
  const until = told.length > 0 ? durationOf(told) : "5d6 rounds";
  if (isGraded) text.takeAny(`panicked for ${until}.*`);
  text.take("only (?=(?:opponents|creatures) with fewer)");
  takeOnce(special);
  const weaker = "target.level < level";
  const fail = [
    ...(isGraded ? [{ apply: "panicked", until, if: `${weaker} and target.level <= 4` }] : []),
    { apply: state, until, if: allOf(weaker, isGraded && "target.level > 4") },
  ];
  const aim = {
    action: "free",
    usage: "encounter",
    trigger: "you attack",
    range: `close burst ${feet} ft`,
    target: "each enemy",
  };
  return add(special, { ...aim, catches: 100, keywords: ["fear", "mind-affecting"], save, fail: stepsOf(fail) });
};

export const paralysis: SpecialReader = (special) => {
  const sparesElves = special.text.take("elves (?:are immune|have immunity)[a-z' ]*") !== undefined;
  const roll = takeRoll(special, { save: "fortitude", state: "paralyzed" });
  return (
    roll !== undefined &&
    ride(special, carriersOf(special), { requires: sparesElves ? "not target.elf" : undefined, ...roll })
  );
};

/** An ability of any name is played only if each sentence that gives one of its facts is understood whole. */
export const anySave: SpecialReader = (special) => {
  const { text, name } = special;
  const area = takeArea(special);
  const feet = area ? undefined : takeRadius(special);
  const limit = takeLimit(special);
  const roll = takeRoll(special);
  // Its own kind are seldom its enemies.
  text.take("\\(?(?:except(?: for)?|other than) (?:other )?[a-z ]{1,20}s\\)?(?= within)");
  const isLast = /^death throes/.test(name) && text.take("when (?:killed|slain|it dies)");
  if (!roll || text.isPartial) return false;
  const burst = { range: `close burst ${feet} ft`, ...roll };
  if (isLast) return feet !== undefined && add(special, { action: "none", trigger: "you drop", ...burst });
  if (/\b(?:if|when|whenever|while|after|later|held|grappl\w+)\b/.test(text.whole.replace(/\bif the \w+ wills it/, "")))
    return false;
  if (area) return add(special, { range: area, ...roll, ...limit });
  if (!feet) return ride(special, carriersOf(special), roll);
  if (/aura/.test(name) && !limit.usage) return addAura(special, feet, roll);
  if (/\b(?:free|move|swift|full-round) action/.test(text.whole) || !/\b(?:all|any|every|each)\b/.test(text.whole))
    return false;
  return add(special, { ...burst, target: /except|other than/.test(text.whole) ? "each enemy" : undefined, ...limit });
};
