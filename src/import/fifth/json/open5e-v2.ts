// The creatures of the second version of open5e's API.
import * as z from "zod/mini";
import { signed } from "../../../util/signed.js";
import type { Section } from "../../block.js";
import { bonuses, printSpeeds, printWith, speeds } from "./open5e.js";
import {
  ABILITY_NAMES,
  checked,
  eachOf,
  entryOf,
  isFields,
  type JsonFields,
  listOf,
  number,
  or,
  type Printing,
  printBonuses,
  printChallenge,
  printRecharge,
  text,
  withUsage,
  word,
} from "./shape.js";

const SECTIONS = new Map<string, Section>([
  ["ACTION", "action"],
  ["BONUS_ACTION", "bonus"],
  ["REACTION", "reaction"],
  ["LEGENDARY_ACTION", "legendary"],
]);
const DEFENCES = ["damage_resistances", "damage_vulnerabilities", "damage_immunities", "condition_immunities"] as const;

const words = or(text, "");
const action = z.object({
  name: text,
  desc: words,
  action_type: or(text.check(z.trim(), z.toUpperCase()), "ACTION"),
  order_in_statblock: or(number, 0),
  legendary_action_cost: or(number, 1),
  limited_to_form: words,
  usage_limits: z.nullish(z.object({ type: text, param: z.nullish(number) })),
});
const creature = z.object({
  ...eachOf(["size", "type"], or(word, "")),
  ...eachOf(["armor_detail", "hit_dice"], words),
  armor_class: number,
  hit_points: number,
  speed: speeds,
  ability_scores: z.object(eachOf(ABILITY_NAMES, number)),
  ...eachOf(["saving_throws", "skill_bonuses"], bonuses),
  ...eachOf(["initiative_bonus", "blindsight_range", "truesight_range"], z.nullish(number)),
  ...eachOf(
    ["challenge_rating", "challenge_rating_text", "challenge_rating_decimal"],
    z.nullish(z.union([text, number])),
  ),
  ...eachOf(DEFENCES, listOf(word)),
  ...eachOf(
    DEFENCES.map((key) => `${key}_display` as const),
    words,
  ),
  ...eachOf(["nonmagical_attack_resistance", "nonmagical_attack_immunity"], or(z.boolean(), false)),
  traits: listOf(z.object({ name: text, desc: words })),
  actions: listOf(action),
});
type Action = z.infer<typeof action>;

function printUsage({ type, param }: NonNullable<Action["usage_limits"]>): string {
  if (type === "PER_DAY" && param) return `${param}/Day`;
  if (/^RECHARGE(?:_ON_ROLL)?$/.test(type) && param) return printRecharge(param);
  return type === "RECHARGE_AFTER_REST" ? "Recharges after a Short or Long Rest" : type;
}

function titleOf({ name, usage_limits: usage, legendary_action_cost: cost, limited_to_form: form }: Action): string {
  const costs = cost > 1 && !/\(costs/i.test(name) ? ` (Costs ${cost} Actions)` : "";
  return (
    withUsage(name, usage ? printUsage(usage) : undefined) + costs + (form && !name.includes(form) ? ` (${form})` : "")
  );
}

export function printOpen5eV2(item: JsonFields): Printing {
  const { resistances_and_immunities: nested } = item;
  const data = checked(creature, { ...item, ...(isFields(nested) && nested) }, "open5e");
  // Only the printed line has "from nonmagical attacks". The list beside it has the bare types.
  const defence = (key: (typeof DEFENCES)[number], isNonmagical = false) => {
    const listed = data[key].filter((type) => !isNonmagical || !/bludgeoning|piercing|slashing/i.test(type));
    return data[`${key}_display`] || [...listed, isNonmagical ? "damage from nonmagical attacks" : ""].join("; ");
  };
  const actions = data.actions.toSorted((a, b) => a.order_in_statblock - b.order_in_statblock);
  return {
    printed: {
      kind: `${data.size} ${data.type}`,
      ac: printWith(data.armor_class, data.armor_detail),
      hp: printWith(data.hit_points, data.hit_dice),
      speed: printSpeeds(data.speed),
      initiative: data.initiative_bonus == null ? "" : signed(data.initiative_bonus),
      abilities: ABILITY_NAMES.map((name) => data.ability_scores[name]).join(" "),
      saves: printBonuses(data.saving_throws),
      skills: printBonuses(data.skill_bonuses),
      resist: defence("damage_resistances", data.nonmagical_attack_resistance),
      vulnerable: defence("damage_vulnerabilities"),
      immune: `${defence("damage_immunities", data.nonmagical_attack_immunity)}; ${defence("condition_immunities")}`,
      senses: `${data.blindsight_range ? "blindsight" : ""} ${data.truesight_range ? "truesight" : ""}`,
      challenge: printChallenge(data.challenge_rating_text ?? data.challenge_rating ?? data.challenge_rating_decimal),
    },
    entries: [
      ...data.traits.map(({ name, desc }) => entryOf(name, desc, "trait")),
      ...[...SECTIONS].flatMap(([type, section]) =>
        actions.filter((each) => each.action_type === type).map((each) => entryOf(titleOf(each), each.desc, section)),
      ),
    ],
    unmodelled: actions
      .filter(({ action_type }) => !SECTIONS.has(action_type))
      .map(({ name, action_type, desc }) => `${name} (${action_type}): ${desc}`),
  };
}
