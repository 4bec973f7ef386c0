// What a fight or a day takes out of the party.
import type { RunFigures } from "../../stats/result.js";
import { difficultyText } from "../difficulty.js";
import { plain } from "../escape.js";
import { partyIndex, partyOf } from "../leaders.js";
import { encounterRows, spanOf } from "../rows.js";
import { COST_LABELS, figureIn } from "../tables.js";
import { possessive, sentences, the } from "../words.js";
import type { Chart } from "./chart.js";
import { encounterLabel } from "./outcome.js";
import { shareChart } from "./shares.js";

export const costNote = (result: RunFigures): string =>
  sentences(
    "To drop is to reach 0 hit points. Resources are slots, points and limited uses.",
    result.encounters &&
      "A day adds up the hit points spent in its fights, so with rests and healing they can pass 100%.",
  );

/** The four costs, and in a day the hit points that each encounter takes. */
export function costCharts(result: RunFigures): Chart[] {
  const [side, sideIndex, span] = [partyOf(result), partyIndex(result), spanOf(result)];
  const party = the(plain(side));
  const costs = (Object.keys(COST_LABELS) as (keyof typeof COST_LABELS)[]).flatMap((key) => {
    const figure = result.sides[side][key];
    return figure ? [{ label: COST_LABELS[key], sideIndex, figure }] : [];
  });
  const tolls = encounterRows(result).flatMap((encounter) => {
    const figure = figureIn(encounter, side, "hpSpent");
    return figure ? [{ label: encounterLabel(encounter), sideIndex, figure }] : [];
  });
  const whole = `Share of ${span}s, or of all that they have`;
  const toll = `Share of ${possessive(party)} maximum, in one play`;
  const chart = shareChart("cost", `What the ${span} costs ${party}`, costs, whole);
  const notes = [difficultyText(result.difficulty), costNote(result), ...(chart.notes ?? [])];
  return [
    ...(costs.length > 0 ? [{ ...chart, notes }] : []),
    ...(tolls.length > 0 ? [shareChart("encounter-cost", "Hit points spent in each encounter", tolls, toll)] : []),
  ];
}
