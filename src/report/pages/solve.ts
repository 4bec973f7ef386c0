import type { Solution, Trial } from "../../stats/swept.js";
import { solutionHeadline } from "../answers/solve.js";
import { seriesColour } from "../charts/chart.js";
import { curveLines } from "../charts/curves.js";
import { figureMeasure } from "../charts/measure.js";
import { figureColour } from "../charts/sides.js";
import { placesOf } from "../charts/trend.js";
import type { Page } from "../document.js";
import { wholeText } from "../numbers.js";
import { solutionWarnings, solutionWords, surenessText } from "../solve.js";
import { capitalised, givenText, pathLabel } from "../words.js";

export function solvePage(solution: Solution): Page {
  const { points, bracket, figure, difference, target, value } = solution;
  const [answer, ...lead] = solutionHeadline(solution);
  const { label, goal, show, run } = solutionWords(solution);
  const path = pathLabel(solution.path);
  const values = points.map((trial) => trial.value);
  const { isNumeric, places, xTitle } = placesOf(values, path);
  const placeOf = (value: unknown) => places[values.map(givenText).indexOf(givenText(value))];
  const pointOf = ({ value, figure }: Trial) => ({
    x: placeOf(value),
    at: givenText(value),
    figure,
    text: show(figure),
  });
  const colour = solution.variant === undefined ? figureColour(figure.path, solution.result) : seriesColour(0);
  const spec = curveLines([{ name: label, colour, points: points.map(pointOf) }], {
    xTitle: isNumeric ? xTitle : `${path}, in the table's order`,
    measure: figureMeasure(figure, Boolean(difference)),
    level: target,
    answer: { x: placeOf(value), text: givenText(value) },
    extra: bracket.map(pointOf),
  });
  const rowOf = (stage: string) => (trial: Trial) => [
    givenText(trial.value),
    show(trial.figure),
    wholeText(trial.combats),
    stage,
  ];
  const table = {
    head: [path, capitalised(label), capitalised(`${solution.unit}s`), "Played for"],
    rows: [...points.map(rowOf("the search")), ...bracket.map(rowOf("the answer, afresh"))],
  };
  const fresh = bracket.length > 0 ? ` Diamonds are the nearest values, played again on fresh ${solution.unit}s.` : "";
  const note = `The dashed lines mark ${goal} and the answer. The band is the 95% interval.${fresh}`;
  return {
    title: solution.name,
    answer,
    lead,
    warnings: solutionWarnings(solution),
    facts: [...(bracket.length > 0 ? [surenessText(solution)] : []), run],
    sections: [
      {
        heading: "Where does it cross?",
        note,
        charts: [
          {
            name: "crossing",
            title: `${capitalised(label)}, by ${path}`,
            spec,
            table,
            wide: true,
            notes: [answer, note],
          },
        ],
      },
    ],
    about: solution.about,
  };
}
