// Small battles for the tests of rules. A scenario is an object or YAML text.

import { expect } from "vitest";
import { compile } from "../../src/compile/compile.js";
import { runKey } from "../../src/dice/key.js";
import { show } from "../../src/dice/show.js";
import { layoutOf } from "../../src/engine/counts/columns.js";
import { link, located } from "../../src/engine/link.js";
import { Recorder } from "../../src/engine/replay/recorder.js";
import { playCombat } from "../../src/engine/turns/combat.js";
import { PLAY } from "../../src/play/policy.js";
import { replayText, STATUS_PHRASES } from "../../src/report/replay.js";
import { playShard } from "../../src/run/shard.js";
import { openScenario } from "../../src/scenario/load.js";
import { figuresOf } from "../../src/stats/figures.js";

export const KEY = runKey("test");

export const programOf = (scenario) =>
  compile(
    openScenario(typeof scenario === "string" ? { text: scenario, name: "fight.yaml" } : { data: scenario }).resolve(),
  );

/**
 * One round in which `attacker` (side a) acts first and `target` (side b) does nothing; both have 500 hp and AC 10.
 * Unless it has tactics, the attacker tries its untriggered powers in order. `more` adds top-level keys; its `creatures` join the two.
 */
export function duel(rules, attacker = {}, target = {}, more = {}) {
  const untriggered = Object.entries(attacker.powers ?? {}).filter(([, power]) => !power.trigger);
  return {
    rules,
    maxRounds: 1,
    sides: { a: { attacker: 1 }, b: { target: 1 } },
    ...more,
    creatures: {
      attacker: { hp: 500, ac: 10, initiative: 100, tactics: untriggered.map(([use]) => ({ use })), ...attacker },
      target: { hp: 500, ac: 10, initiative: 0, tactics: [], ...target },
      ...more.creatures,
    },
  };
}

/**
 * Plays one combat with `rolls` as its dice, in the order rolled. Each is the total of what is rolled at once:
 * 7 for 1d8+3, the natural roll for a d20, the kept die for advantage. Nothing up to initiative takes one (hit points,
 * starting conditions), nor do a summoned creature's hit points. An impossible, missing or unused roll throws.
 */
export function play(scenario, rolls = []) {
  const script = new Script(rolls);
  const recorder = new Recorder(KEY, 1, script);
  const b = link(programOf(scenario), PLAY, recorder);
  recorder.attach(b);
  // The script runs only while nobody is about to enter the fight.
  const entered = recorder.entered.bind(recorder);
  let waiting = b.roster.length;
  recorder.entered = (...entry) => {
    entered(...entry);
    script.started = --waiting <= 0;
  };
  for (const group of b.groups) {
    const enlist = group.enlist.bind(group);
    group.enlist = () => {
      script.started = false;
      return enlist();
    };
  }
  try {
    playCombat(b, KEY, 1);
    if (script.asked.length < rolls.length) script.fail(`Unused rolls: ${rolls.slice(script.asked.length).join(", ")}`);
  } catch (error) {
    if (error instanceof ScriptError) error.message += `\n${replayText(recorder.finish(), { colour: false })}`;
    throw located(error, b, 1);
  }
  return readable(recorder.finish());
}

/** One combat of a program with its own dice: its row of counts, and its log. */
export function recorded(program, combat) {
  const recorder = new Recorder(KEY, combat, null);
  const battle = link(program, PLAY, recorder);
  recorder.attach(battle);
  playCombat(battle, KEY, combat);
  return { row: [...battle.row], log: recorder.finish() };
}

/** Like `play`, for a fight in which the dice do not matter. */
export const watch = (scenario, combat = 1) => readable(recorded(programOf(scenario), combat).log);

/** A log with helpers. Copies are named `raider 2`; leaving out an optional name or kind gives them all. */
export function readable(log) {
  const names = log.creatures.map(({ name }) => name);
  const indexOf = (name) => {
    if (!names.includes(name)) throw new Error(`No creature is called ${name}; there are ${names.join(", ")}`);
    return names.indexOf(name);
  };
  const all = (is, name, role = "who") => {
    const index = name === undefined ? undefined : indexOf(name);
    return log.entries.filter((entry) => entry.is === is && (index === undefined || entry[role] === index));
  };
  const end = all("end").at(-1);
  return {
    ...log,
    /** The side that won, or null. */
    winner: end.winner,
    rounds: end.rounds,
    get text() {
      return replayText(log, { colour: false });
    },
    /** Hit points at the end, not below 0. */
    hp: (name) => end.hp[indexOf(name)],
    /** The d20 entries of a kind (`attack`, `dex save`, `death save`), with `natural`, `bonus`, `needed`, `result`. */
    rolls: (kind) => all("roll").filter((entry) => kind === undefined || entry.kind === kind),
    /** What each blow to a creature came to, after its defences. */
    damage: (name) => all("damage", name, "target").map(({ total }) => total),
    /** The powers that it used. */
    uses: (name) => all("use", name).map(({ power }) => power),
    /** The effects that it gained, and those that ended. */
    gains: (name) => all("gains", name).map(({ effect }) => effect),
    ends: (name) => all("ends", name).map(({ effect }) => effect),
    /** On a map: each square that it entered, as [column, row] from 0, and where it ended. */
    path: (name) => all("move", name).flatMap(({ path }) => path),
    at: (name) => all("move", name).at(-1)?.path.at(-1) ?? all("enter", name).at(-1).at,
    /** Whatever else befell it: `is dying`, `dies`. */
    notes: (name) =>
      log.entries
        .filter(({ is, who }) => (is === "note" || is === "status") && (name === undefined || who === indexOf(name)))
        .map(({ text, status }) => text ?? STATUS_PHRASES[status]),
  };
}

/** The figures of a seeded run, as `--json` has them. */
export function figures(scenario, combats = 20_000) {
  const program = programOf(scenario);
  return figuresOf(program, layoutOf(program), playShard([program], KEY, 1, combats)[0]);
}

/** The figure is within 4.5 standard errors of the exact value, judged by the side of its interval that faces it. */
export function expectNear({ mean, low, high }, exact) {
  const standardError = (exact < mean ? mean - low : high - mean) / 1.96;
  expect(Math.abs(mean - exact), `${mean} should be near ${exact}`).toBeLessThanOrEqual(4.5 * standardError + 1e-9);
}

class ScriptError extends Error {}

class Script {
  started = false;
  asked = [];

  constructor(rolls) {
    this.rolls = rolls;
  }

  table(table, rolled) {
    return this.next(show(table.dice), rolled, (value) => table.values.includes(value));
  }

  die(sides, rolled) {
    return this.next(`d${sides}`, rolled, (value) => Number.isInteger(value) && value >= 1 && value <= sides);
  }

  next(dice, rolled, canGive) {
    if (!this.started) return rolled;
    const value = this.rolls[this.asked.length];
    if (value === undefined) this.fail(`Roll ${this.asked.length + 1} is missing, for ${dice}`);
    if (!canGive(value)) this.fail(`Roll ${this.asked.length + 1} is ${value}, which ${dice} cannot give`);
    this.asked.push(`${dice} = ${value}`);
    return value;
  }

  fail(cause) {
    throw new ScriptError(`${cause}. Rolled so far: ${this.asked.join(", ") || "nothing"}.`);
  }
}
