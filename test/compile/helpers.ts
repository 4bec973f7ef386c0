import { compile } from "../../src/compile/compile.js";
import { substitute } from "../../src/dice/fold.js";
import { constant } from "../../src/dice/formula.js";
import { show } from "../../src/dice/show.js";
import { openScenario } from "../../src/scenario/load.js";
import { InputError } from "../../src/scenario/problem.js";

/** A knight with these keys against an orc. `rest` adds to the scenario. */
export const fight = (knight = {}, rest = {}) => ({
  rules: "5e",
  sides: { heroes: { knight: 1 }, monsters: { orc: 1 } },
  ...rest,
  creatures: { knight: { hp: 20, ac: 15, ...knight }, orc: { hp: 10, ac: 12 }, ...rest.creatures },
});

export const withPower = (strike, knight = {}, rest = {}) => fight({ powers: { strike }, ...knight }, rest);

export const compiled = (data) =>
  compile(openScenario(typeof data === "string" ? { text: data, name: "fight.yaml" } : { data }).resolve());

/** Each problem as `place: cause. fix`. */
export function problems(data) {
  try {
    compiled(data);
  } catch (error) {
    if (error instanceof InputError) return error.message.split("\n");
    throw error;
  }
  return [];
}

/** A formula of the first group as text, with its stats at base unless `changed` gives them. */
export function atBase(program, expr, changed = {}) {
  const bind = (formula) =>
    substitute(formula, (ref) => {
      const name = program.stats[ref.stat];
      return Object.hasOwn(changed, name) ? constant(changed[name]) : bind(program.groups[0].stats[ref.stat]);
    });
  return show(bind(expr)).replaceAll(" ", "");
}

export const statOf = (program, name, changed = {}) =>
  atBase(program, program.groups[0].stats[program.stats.indexOf(name)], changed);

export const powerOf = (program, name = "strike") => program.groups[0].powers.find((power) => power.name === name);
