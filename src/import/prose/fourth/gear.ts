// What a hero's power needs in its user's hands.
import { keyOf } from "../../block.js";
import { OR, table } from "../words.js";

const GROUP = "(?:light blade|heavy blade|axe|hammer|mace|spear|polearm|staff|flail|pick|bow|crossbow|sling)";
const ITEM = `(?:an? )?(?:${GROUP}|shield|(?:two-handed|reach)(?: melee)? weapon)`;

function testOf(item: string): string {
  const name = item.replace(/^an? /, "");
  if (name === "shield") return "shieldBonus > 0";
  return `main.${keyOf(name.replace(/(?: melee)? weapon$/, ""))}`;
}

export const gearOf = table<string>([
  [
    `you (?:must be (?:wielding|using)|must (?:wield|use)|are (?:wielding|using)) (${ITEM}(?:${OR}${ITEM})*)`,
    ([items]) => items.split(new RegExp(OR)).map(testOf).join(" or "),
  ],
]);
