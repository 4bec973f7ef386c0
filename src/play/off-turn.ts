// Choosing among legendary or lair actions, which are offered one by one.
import type { Battle } from "../engine/battle.js";
import { inPool } from "../engine/budget.js";
import { Status } from "../engine/codes.js";
import type { Fighter } from "../engine/fighter.js";
import { Given } from "../engine/forecast/forecast.js";
import { priceOf } from "../engine/options/costs.js";
import { chooseTarget } from "../engine/options/targets.js";
import type { Power } from "../engine/sheets/power.js";
import { priceOfUse } from "./prices.js";
import { targetsOf } from "./ratings.js";
import { seatOf, type Table } from "./table.js";
import { worthOf, worthOfSummons } from "./worth.js";

/** Whether one that is still to be offered at this moment gives more for what it takes. */
export const hasBetterToCome = (b: Battle, f: Fighter, power: Power, target: Fighter): boolean => {
  const { table, rating } = seatOf(b, f.sheet);
  const rivals = f.sheet.reactions.filter(
    ({ index, plan, triggers }) =>
      index > power.index &&
      plan.offTurn &&
      !plan.aimsAtEvent &&
      triggers.some((mask, slot) => (mask & power.base.triggers[slot]) !== 0),
  );
  if (rivals.length === 0 || f.status !== Status.Standing || rating.enemies.length === 0) return false;
  if (table.read(f, true).enemies.racers.size === 0) return false;
  table.race.rest = 0;
  const own = rateOf(b, table, f, power, target);
  let isBeaten = false;
  b.dice.aside(() => {
    isBeaten = rivals.some(({ index }) => {
      const rival = f.sheet.power(index);
      const aimed = rival.usable && priceOf(f, rival) >= 0 ? chooseTarget(b, f, rival.aim, f) : null;
      return aimed !== null && rateOf(b, table, f, rival, aimed) > own;
    });
  });
  return isBeaten;
};

/** Its worth for each action. Actions that there will be no turn to spend count as spent. */
const rateOf = (b: Battle, table: Table, f: Fighter, power: Power, target: Fighter): number => {
  const { race, racers } = table;
  const { me, enemies } = race;
  const { plan, aim } = power;
  if (target.status !== Status.Standing) return 0;
  const other = target === f ? enemies.racers.items[0] : racers[target.id];
  const forecast = me.look.forecast(power.index, other.look, target === f ? Given.OnSelf : 0);
  const count = targetsOf(plan, (aim.enemies ? enemies : race.own).racers.size);
  const worth =
    count * worthOf(race, forecast.other, other) +
    worthOf(race, forecast.user, me) +
    worthOfSummons(race, forecast) -
    priceOfUse(b, race, table.menuOf(f.group), f, power);
  const turns = enemies.racers.size + race.own.racers.size - 1;
  return (
    worth / plan.action[0].reduce((sum, { pool, amount }) => Math.max(sum, amount, inPool(f.budget, pool) / turns), 1)
  );
};
