// Healing between the fights of a day.
import type { Battle } from "../engine/battle.js";
import { Status } from "../engine/codes.js";
import type { Fighter } from "../engine/fighter.js";
import { Given } from "../engine/forecast/forecast.js";
import { priceOf } from "../engine/options/costs.js";
import { findOption } from "../engine/options/find.js";
import type { Option } from "../engine/options/option.js";
import type { Encounter } from "../engine/program.js";
import { goesOn, RESTORED } from "../engine/turns/rests.js";
import { seatOf } from "./table.js";

/** With something that is needed later, it heals only those at this share of their hit points or fewer. */
const LOW = 0.5;
/** And only where this share of the healing would not be wasted. */
const USED = 0.75;

/** The heal that wastes least, on whoever needs it most. */
export const tendAllies = (b: Battle, f: Fighter, rest: Encounter["rest"]): Option | null => {
  const { choices, look, table, rating } = seatOf(b, f.sheet);
  if (rating.enemies.length === 0) return null;
  let [most, least] = [0, Infinity];
  for (const { choice, aim } of choices) {
    if (!aim.heals || aim.enemies || priceOf(f, aim.power) < 0) continue;
    const { cost } = choice.move.plan;
    const comesBack = cost.every(({ counter }) =>
      RESTORED[rest].includes(f.group.counterAt[counter]?.refresh ?? "day"),
    );
    // A rest mends for nothing what a spell would be spent on.
    if (!comesBack && rest !== "none") continue;
    for (const patient of f.side.members.items.slice(0, f.side.members.size)) {
      const missing = patient.maxHp - patient.hp + patient.subdual;
      if (patient.status >= Status.Dead || !goesOn(patient) || missing === 0 || (aim.only !== null && patient !== f))
        continue;
      const other = patient === f ? rating.enemies[0] : table.ratings.all[patient.group.index];
      const forecast = look.forecast(aim.power.index, other.look, patient === f ? Given.OnSelf : 0);
      const { healing } = patient === f ? forecast.user : forecast.other;
      const need = missing / patient.maxHp;

      if (healing === 0 || (!(comesBack && missing >= healing / 2) && (need < LOW || missing < USED * healing)))
        continue;
      const dearness = comesBack ? 0 : healing;
      if (need < most || (need === most && dearness >= least) || !findOption(b, f, aim, patient, null, table.spare))
        continue;
      [most, least] = [need, dearness];
      [table.best, table.spare] = [table.spare, table.best];
    }
  }
  table.best.why = "heals between fights";
  return most > 0 ? table.best : null;
};
