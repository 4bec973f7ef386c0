// Who chooses: a creature's written tactics first, and then the built-in player if it has one.

import type { Battle } from "../engine/battle.js";
import { canPay, FREE } from "../engine/budget.js";
import type { Fighter } from "../engine/fighter.js";
import { findClosingIn, findOption } from "../engine/options/find.js";
import type { Option, Policy } from "../engine/options/option.js";
import { chooseTarget } from "../engine/options/targets.js";
import { tendAllies } from "./between-fights.js";
import { chooseByTrying } from "./expert.js";
import { Line, linkLines } from "./lines.js";
import { Purpose } from "./menu.js";
import { notesOf, type SheetNotes } from "./notes.js";
import { chooseByWorth } from "./player.js";
import { chooseAtRandom } from "./random.js";
import { isWorthIt } from "./reactions.js";
import { seatOf } from "./table.js";

export const PLAY: Policy = {
  choose(b, f) {
    const notes = notesOf(f.sheet);
    for (
      let line = notes.first === undefined ? linkChoices(b, f, notes) : notes.first;
      line !== null && ((f.budget | FREE) & line.pools) !== 0;
      line = line.next
    ) {
      const { price, option } = line;
      if (price < 0) {
        if (!findOption(b, f, line.aim, null, line.from, option)) continue;
        option.line = line.number;
        option.why = null;
        return option;
      }
      const target = canPay(f.budget, price) ? chooseTarget(b, f, line.aim, f) : null;
      if (target === null) continue;
      // Storing an object costs more than comparing it.
      if (option.target !== target) option.target = target;
      return option;
    }
    return notes.isListed === true ? null : chooseUnlisted(b, f);
  },

  /** Under written tactics a triggered power fires whenever it can: the test of a line that names it is in its requirement. */
  accepts(b, f, reaction) {
    const { player } = f.group.plan;
    return player === null || player.style === "random" || isWorthIt(b, f, reaction);
  },

  tend: (b, f, rest) =>
    f.group.plan.player === null || f.group.plan.player.style === "random" ? null : tendAllies(b, f, rest),

  standOff: (b, f) => (f.group.plan.player === null ? f.group.plan.standOff : seatOf(b, f.sheet).rating.standOff),
};

const chooseUnlisted = (b: Battle, f: Fighter): Option | null => {
  const { player, tactics, command } = f.group.plan;
  if (f.delaying !== 0) return null;
  // On a map, one that has used no line closes on the enemy.
  if (player === null) return f.hasActed === 0 && tactics.length > 0 && findClosingIn(b, f, b.option) ? b.option : null;
  if (command >= 0 && f.sheet.has[command] === 0) return null;
  if (player.style === "random") return chooseAtRandom(b, f);
  return player.style === "expert" ? chooseByTrying(b, f) : chooseByWorth(b, f, null);
};

const linkChoices = (b: Battle, f: Fighter, notes: SheetNotes): Line | null => {
  const only = f.group.plan.player === null ? null : onlyChoice(b, f);
  notes.isListed = b.isMapless && (f.group.plan.player === null || only !== null);
  notes.first = linkLines(f.sheet, only);
  return notes.first;
};

/** With one attack and one kind of enemy, the weakest is the best target, and there is nothing to weigh. */
const onlyChoice = (b: Battle, f: Fighter): Line | null => {
  const { plan, side } = f.group;
  const enemies = b.groups.filter((group) => group.side !== side);
  if (!b.isMapless || b.stages.length > 1 || enemies.length > 1 || plan.command >= 0 || plan.player?.style === "random")
    return null;
  const { choices } = seatOf(b, f.sheet);
  if (
    choices.length !== 1 ||
    (enemies[0].plan.count > 1 && (plan.player?.style === "spread-out" || enemies[0].plan.summoned))
  )
    return null;
  const [{ choice, aim }] = choices;
  if (
    !choice.isPlainDamage ||
    choice.purpose !== Purpose.Effect ||
    choice.isConditional ||
    choice.move.isLimited ||
    aim.power.plan.requires !== null ||
    !aim.enemies
  )
    return null;
  const line = new Line(aim, null, 0, null);
  if (line.price >= 0) line.option.why = "its only attack";
  return line;
};
