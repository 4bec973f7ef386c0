import * as z from "zod/mini";
import { untilSchema } from "./bundle.js";
import { conditionsSchema, traitsSchema } from "./condition.js";
import { modifiersSchema } from "./modifier.js";
import {
  amount,
  amounts,
  choice,
  closed,
  flag,
  mapOf,
  number,
  oneForm,
  oneOrMore,
  option,
  optional,
  phrase,
  required,
  resourcesSchema,
  test,
  text,
  whole,
  words,
} from "./parts.js";
import { actionPhrase, powerSchema, powersSchema, triggers, usagePhrase, weaponsSchema } from "./power.js";
import { stepsSchema } from "./step.js";

export const tablesSchema = mapOf(mapOf(amount, "numbers to formulas"), "names to tables, such as {blow: {1: 1d4}}");

const moment = choice("start of turn", "end of turn");
const none = choice("none");
const noneOr = <T extends z.ZodMiniType>(schema: T, expected: string) =>
  z.union([none, schema], { error: `expected none, or ${expected}` });

const typedBonus = closed("{type, to}", {
  type: required(words, "Its type of bonus, and any other spellings of that."),
  to: required(words, "The stats that it is part of."),
});

const rolls = {
  d20: option(phrase("2d10"), "d20", "What attacks, saves and checks roll."),
  hitOn: option(choice("equal or more", "more"), "equal or more", "How an attack must compare with the defence."),
  degrees: option(whole(0, 100), 0, "How far apart the four degrees of success are; 0 for plain hit and miss."),
  natural20: option(
    choice("crit", "hit", "one degree better", "nothing"),
    "nothing",
    "What an attack's natural 20 is.",
  ),
  natural1: option(choice("miss", "one degree worse", "nothing"), "nothing", "What an attack's natural 1 is."),
  onFumble: optional(stepsSchema, "What an attack's natural 1 does, by default to the attacker."),
  wideCritical: option(choice("always", "if it hits"), "if it hits", "When a roll in a wider crit range is a crit."),
  confirmCriticals: option(flag, false, "Whether a crit needs a second attack roll to hit."),
  criticalDamage: option(
    choice("reroll", "multiply", "maximum", "double-dice", "double-total", "max-plus-roll", "none"),
    "none",
    "What a crit does to damage.",
  ),
  criticalOngoing: option(flag, false, "Whether a crit also doubles the ongoing damage of its hit."),
  naturalSaves: option(choice("automatic", "one degree", "nothing"), "nothing", "What a save's natural 1 and 20 do."),
  naturalChecks: option(choice("automatic", "one degree", "nothing"), "nothing", "What a check's natural 1 and 20 do."),
  opposedTies: option(
    choice("reroll", "attacker", "defender", "higher bonus"),
    "defender",
    "How a tied opposed roll is settled.",
  ),
  sameTypeBonuses: option(choice("best", "stack"), "stack", "How bonuses of one type combine."),
  stackingBonusTypes: option(words, [], "The types of bonus that stack all the same."),
  sameTypePenalties: option(choice("worst", "stack"), "stack", "How penalties of one type combine."),
  stackingPenaltyTypes: option(words, [], "The types of penalty that stack all the same."),
  typedStats: option(
    mapOf(typedBonus, "stats to {type, to}"),
    {},
    "Stats that are bonuses of a type, as worn armour is, and so do not stack with modifiers of that type.",
  ),
  enhancementBonus: optional(typedBonus, "The type of bonus that a weapon's enhancement is, and to what."),
  advantageType: optional(text, "The type of modifier that makes event.advantage true."),
  attackBonus: option(amount, 0, "What is added to an attack that names an ability."),
  dcBonus: option(amount, 0, "What is added to the DC of the save that a power forces."),
  multipleAttackPenalty: option(
    mapOf(z.array(number, { error: "expected a list such as [0, -5, -10]" }), "keywords to penalties"),
    {},
    "The penalties to a turn's first, second and later attacks: normal, or by keyword.",
  ),
};

const damage = {
  damageTypes: option(words, [], "The damage types."),
  moreDamageTypes: option(words, [], "Damage types to add to those of the system that this one extends."),
  physicalTypes: option(words, [], "The damage types that reduction stops."),
  reductionPiercesItsLike: option(
    flag,
    false,
    "Whether a creature's own reduction lets it past the same or a weaker kind, as werewolves hurt each other.",
  ),
  ignoresReduction: option(words, [], "The keywords of powers that no reduction stops."),
  enhancementBeats: option(
    words,
    [],
    "The materials, as in a reduction of 10/silver, that any enhancement does as well as.",
  ),
  subdualType: optional(text, "The damage type that knocks out instead of wounding."),
  leastDamage: option(whole(0, 1_000_000), 0, "The least damage of a hit, before defences."),
  resistance: option(choice("amount", "halve"), "amount", "Whether resistance takes off an amount or halves."),
  halving: option(choice("before resistance", "after resistance"), "before resistance", "When half damage is halved."),
  leastHalfDamage: option(whole(0, 1_000_000), 0, "The least that halving leaves of any damage."),
  resistAll: option(
    choice("once", "against one type", "for each type"),
    "once",
    "How an amount of resistance or vulnerability to all damage, physical damage or a keyword counts against a blow of several types.",
  ),
  vulnerabilitiesStack: option(flag, false, "Whether vulnerabilities to different things add up on the same damage."),
  combinedTypes: option(
    choice("split", "split and round", "lowest resistance"),
    "split",
    "Whether damage such as fire and thunder is split evenly, split with only the first type rounded up, or kept whole to meet the lowest resistance.",
  ),
  immunityStopsOngoing: option(
    flag,
    true,
    "Whether immunity to a keyword stops the ongoing damage of a power with it.",
  ),
  damageBonus: option(amount, 0, "What is added to the damage of a power that uses a weapon or an implement."),
  damageBonusNeedsDice: option(flag, false, "Whether modifiers add only to damage that rolls dice."),
  meleeDamageUsesAbility: option(flag, true, "Whether written melee damage moves with the power's ability."),
  rangedDamageUsesAbility: option(flag, true, "Whether written ranged damage moves with the power's ability."),
  ongoingAt: option(moment, "start of turn", "When ongoing damage is taken."),
  ongoingStacks: option(flag, true, "Whether all ongoing damage of a type counts, or only the highest."),
  weakerOngoing: option(
    choice("ends", "waits"),
    "ends",
    "Where only the highest counts, whether lower ongoing damage ends, or waits to count again.",
  ),
  ongoingUntil: optional(untilSchema, "How long ongoing damage lasts if its step does not say."),
  saveEnds: optional(text, "The save of save ends if its step gives none, such as flat vs 15."),
  concentration: option(text, "none", "The save that damage forces on a concentrating creature, or none."),
  massiveDamage: option(
    noneOr(
      closed("{damage, leftOver, save}", {
        damage: optional(amount, "The damage at once that is enough."),
        leftOver: optional(amount, "The damage left over at 0 hit points that is enough."),
        save: optional(text, "The save that it may roll to live."),
      }).check(oneForm("rule", [{ verbs: ["damage", "leftOver"] }])),
      "{damage: 50, save: fortitude vs 15}",
    ),
    "none",
    "When one blow kills outright.",
  ),
};

const dying = {
  dying: option(choice("clock", "saves", "recovery", "none"), "none", "What the dying roll each round."),
  whoCanBeDying: option(choice("everyone", "heroes", "nobody"), "nobody", "Who does not die at 0 hit points."),
  dyingDc: option(whole(0, 100), 10, "The DC of the dying roll; by the clock, the percent chance to stabilise."),
  dyingRollsAt: option(choice("start of turn", "end of turn", "end of round"), "start of turn", "When the dying roll."),
  deathFailures: option(whole(1, 100), 3, "The failures, or the dying value, that kill."),
  deathSuccesses: option(whole(0, 100), 3, "The successes that stabilise; 0 for never."),
  deathNatural1: option(whole(1, 100), 1, "The failures that a natural 1 counts as."),
  deathNatural20: optional(stepsSchema, "What a natural 20 does for the dying."),
  deathTotal20: option(flag, false, "Whether a dying roll that totals 20 or more counts as a natural 20."),
  damageWhileDying: option(flag, false, "Whether a blow on the dying is a failure, or two from a crit."),
  failuresLast: option(flag, false, "Whether failures last until a rest, rather than until it is up or stable."),
  negativeHp: option(flag, false, "Whether hit points go below 0."),
  healFromZero: option(flag, true, "Whether healing starts from 0 rather than from negative hit points."),
  downCondition: optional(text, "The condition of a creature that is down."),
  zeroCondition: optional(text, "The condition of a creature that stays awake at exactly 0 hit points."),
  staggeredCondition: optional(text, "The condition of a creature whose subdual damage equals its hit points."),
  onDrop: optional(stepsSchema, "What happens to a creature that drops without dying."),
  onRecover: optional(stepsSchema, "What happens to a creature that stops dying."),
};

const size = closed("{rank, squares, reach}", {
  rank: required(number, "What size is in a formula."),
  squares: option(whole(1, 20), 1, "The side of the space that it takes, in squares."),
  reach: optional(amount, "How far its melee attacks reach."),
});

const share = closed("{from, except}", {
  from: required(text, "The stat whose modifiers also reach this one."),
  except: optional(words, "The types of modifier that do not."),
});

const pointBuy = closed("{points, costs}", {
  points: required(whole(0, 1000), "The points that a hero may spend."),
  costs: optional(mapOf(number, "scores to costs"), "What each score costs. Without them, nothing is checked."),
});

const stats = {
  units: option(choice("feet", "squares"), "feet", "What a distance without a unit is in."),
  abilities: option(words, [], "The abilities."),
  abilityScores: option(flag, false, "Whether abilities are written as scores (14) or as modifiers (+2)."),
  powerLevels: option(
    choice("spell", "character"),
    "spell",
    "What a power's level is: that of a spell, which takes a slot, or that at which a character gains it.",
  ),
  pointBuy: option(noneOr(pointBuy, "{points, costs}"), "none", "The budget that heroes' abilities must keep to."),
  stats: option(amounts, {}, "The formula of each stat that a creature leaves out."),
  defenses: option(amounts, {}, "The formula of each defence besides ac."),
  saves: option(amounts, {}, "The formula of each save."),
  saveSynonyms: optional(mapOf(text, "words to saves"), "Other words for its saves, such as {dex: reflex}."),
  abilityStats: optional(
    words,
    "Stats that a creature may write as it does an ability: as a score, or as the ability that it stands for.",
  ),
  alsoSaves: option(words, [], "Other stats that a modifier to saves reaches."),
  shares: option(mapOf(share, "stats to {from, except}"), {}, "Stats that take another's modifiers too."),
  sizes: option(mapOf(size, "names to sizes"), {}, "The sizes of creatures."),
  tables: option(tablesSchema, {}, "Tables for formulas."),
  params: option(amounts, {}, "Numbers for formulas."),
};

const pool = closed("{size, refresh}", {
  size: required(amount, "How many a creature has."),
  refresh: option(moment, "start of turn", "When it fills again."),
});

const action = closed("an action, such as {pay: {action: 1}}", {
  pay: required(oneOrMore(amounts, "amounts by pool"), "What it takes from the pools; in a list, the best way first."),
  offTurn: optional(flag, "Whether it can be taken only outside the creature's own turn."),
  trigger: optional(triggers, "When a power without a trigger of its own is used."),
  usage: optional(usagePhrase, "A limit that all powers of this action share."),
});

const companions = closed("{needs, otherwise}", {
  needs: required(text, "The condition without which a companion does not follow its tactics."),
  otherwise: required(text, "The power that it uses instead."),
});

const turns = {
  pools: option(
    mapOf(z.union([text, number, pool], { error: "expected a number, or {size, refresh}" }), "pools"),
    { action: 1 },
    "What a creature has to spend in a round. Each is also a stat.",
  ),
  actions: option(mapOf(action, "names to actions"), { action: { pay: { action: 1 } } }, "The kinds of action."),
  defaultAction: option(actionPhrase, "action", "The action of a power that names none."),
  multipleAttacks: optional(
    actionPhrase,
    "The action of a list of attacks, or of a weapon's repeated ones, if their power names none. Without it to spare, a creature makes only the first.",
  ),
  repeatPowers: option(flag, true, "Whether a power can be used twice in a turn."),
  startOfCombat: optional(stepsSchema, "What happens to every creature before the first round."),
  initiativeFor: option(
    choice("each creature", "each side"),
    "each creature",
    "Who rolls initiative. A side rolls a plain d20, and its creatures act together, in the order of their own rolls.",
  ),
  lairCount: option(whole(-100, 100), 20, "The initiative count of the trigger `lair count`, which loses ties."),
  surpriseRound: option(flag, false, "Whether surprise gives the others a round of their own."),
  surprised: optional(stepsSchema, "What happens to the surprised before the first round."),
  aware: optional(stepsSchema, "What happens to the others if anyone is surprised."),
  zoneOverlap: option(choice("all", "worst"), "all", "Which of several overlapping zones affect a creature."),
  zonesEndWithCreator: option(flag, false, "Whether a zone ends when its creator dies."),
  zonesNeedRange: option(flag, false, "Whether a zone that can be moved ends when its creator goes out of range."),
  companions: option(noneOr(companions, "{needs, otherwise}"), "none", "What a companion needs in order to act."),
};

const actions = oneOrMore(actionPhrase, "an action");

const grid = {
  diagonals: option(choice("even", "alternating"), "even", "Whether every second diagonal counts as two squares."),
  burstOrigin: option(choice("square", "corner"), "square", "What a burst that is placed at range is centred on."),
  creaturesAreDifficult: option(flag, false, "Whether the space of another creature is difficult terrain."),
  moveAction: optional(actions, "What buys one speed of movement, the best first. By default, defaultAction."),
  hurryAction: optional(actions, "More actions that buy movement, but only for a creature that is closing in."),
  splitMovement: option(flag, false, "Whether movement can be kept for later in a turn. Standing up then costs half."),
  stepAction: option(
    actionPhrase,
    "none",
    "What a one-square step that does not provoke takes: an action, free, or none if there is no such step.",
  ),
  stepOrMove: option(flag, false, "Whether a turn holds that step or other movement, but never both."),
  doubleMoveStartsSafe: option(flag, false, "Whether the first square of a double move is left without provoking."),
  onCharge: optional(stepsSchema, "What happens to a creature as it sets out on a charge."),
  opportunityOn: option(
    choice("leaving a square", "leaving reach", "never"),
    "leaving reach",
    "Which movement provokes.",
  ),
  opportunityPer: option(choice("turn", "round"), "round", "What the stat opportunityAttacks is counted over."),
  opportunityAction: option(actionPhrase, "free", "The action that an opportunity attack takes."),
  opportunityAdjacentOnly: option(flag, false, "Whether a long reach threatens and flanks only in the next square."),
  shakeOffProvokes: option(
    z.union([flag, choice("after")], { error: "expected true, false or after" }),
    false,
    "Whether shaking off a condition provokes, as standing up may. With after, the attack comes once the condition is gone.",
  ),
  coverStopsOpportunity: option(flag, false, "Whether cover prevents an opportunity attack."),
  flanking: option(phrase("+2"), "none", "What flanking on a map gives: none, a bonus, advantage or a condition."),
  flankingType: optional(text, "The type of the bonus for flanking."),
};

const rest = closed("{once, while, repeat}", {
  once: optional(stepsSchema, "What happens to each survivor."),
  while: optional(test, "The steps of repeat are run for as long as this holds."),
  repeat: optional(stepsSchema, "What happens again and again, such as spending a Hit Die."),
});

const rests = {
  shortRest: optional(rest, "What a short rest does, besides bringing back uses."),
  longRest: optional(rest, "What a long rest does, besides bringing back uses."),
};

const encounterBudget = closed("{name, by, each, amount, words, dayWords, tables}", {
  name: required(text, "What it counts, such as XP."),
  by: required(choice("challenge", "level"), "The key of an enemy that is its rating."),
  each: required(amount, "What one enemy is worth. It may use rating, partyLevel, heroes and enemies."),
  amount: optional(amount, "What the fight comes to. By default total, the sum over its enemies."),
  words: optional(amounts, "The least amount for each of the system's words. It may use heroes, and a hero's level."),
  dayWords: optional(amounts, "The same for the sum over a day."),
  tables: optional(tablesSchema, "Tables for these formulas alone."),
});

const powerRule = closed("a rule for powers, such as {if: event.reliable, keptOnMiss: true}", {
  if: optional(test, "The powers that it applies to, by their keywords, action and range."),
  keywords: optional(words, "Keywords that they gain. The rules after this one see them too."),
  cost: optional(amounts, "Resources that they also spend."),
  requires: optional(test, "What must also hold to use them."),
  modifiers: optional(modifiersSchema, "Modifiers to their rolls."),
  times: optional(amount, "How often they repeat."),
  reach: optional(amount, "What is added to their reach."),
  ability: optional(text, "The ability that they use."),
  standsIn: optional(
    mapOf(words, "abilities to the keys of a power"),
    "Where that ability takes the place of one that an attack names, such as {str: [attack, hit]}.",
  ),
  provokes: optional(flag, "Whether using one provokes opportunity attacks."),
  until: optional(text, "How long their effects last if nothing else says."),
  summonsUntil: optional(text, "A further end to what they summon, such as: you are slain."),
  ongoingStacks: optional(flag, "If false, only the strongest ongoing damage of one power counts, whoever used it."),
  keptOnMiss: optional(flag, "Whether a use is given back when no attack hits."),
  replaces: optional(text, "Using one ends the user's effects from powers with this keyword."),
});

const content = {
  keywords: option(words, [], "The keywords that the system knows."),
  creatureTypes: option(words, [], "The keywords of creatures that a test may name even if no creature has them."),
  synonyms: optional(mapOf(text, "words to names"), "Other words for its conditions, powers, pools and damage types."),
  modifiers: option(modifiersSchema, {}, "The modifiers that every creature has."),
  resources: option(resourcesSchema, {}, "The resources that every creature has."),
  weapons: option(weaponsSchema, {}, "The weapons that every creature has."),
  weaponAttack: optional(powerSchema, "The power that each weapon gives its wielder."),
  everyPower: option(mapOf(powerRule, "names to rules"), {}, "Rules for all powers of a kind."),
  conditions: option(conditionsSchema, {}, "The system's conditions."),
  traits: option(traitsSchema, {}, "Traits that a creature can name."),
  powers: option(powersSchema, {}, "The built-in powers, which any tactics can name."),
  reservedPowers: option(
    words,
    [],
    "The built-in powers that the built-in player leaves to creatures that have them as their own.",
  ),
};

export const rulesSchema = closed("a rule system", {
  name: option(text, "house rules", "What the system is called."),
  ...rolls,
  ...damage,
  ...dying,
  ...stats,
  ...turns,
  ...grid,
  ...rests,
  encounterBudget: optional(encounterBudget, "The system's own measure of how hard a fight is."),
  ...content,
});

export type WrittenRules = z.infer<typeof rulesSchema>;
export type TypedBonus = z.infer<typeof typedBonus>;
export type ActionRule = z.infer<typeof action>;
export type PowerRule = z.infer<typeof powerRule>;
