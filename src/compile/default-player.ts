// The tactics of a creature that has none: its damaging powers, the most damaging first.
import { mean } from "../dice/distribution.js";
import { substitute } from "../dice/fold.js";
import { constant, type Dice } from "../dice/formula.js";
import type { Expr, Group, Line, Outcome, Power, Program } from "../engine/program.js";
import { stepsOf } from "./outcomes.js";
import { byKey } from "./written.js";

const FACES = 20;
/** How many turns ongoing damage is taken to last. */
const ONGOING_TURNS = 2;

interface Matchup {
  program: Program;
  user: Group;
  foe: Group;
  /** The enemies that there are to catch. */
  enemies: number;
  known: Map<Power, number>;
}

/** At the start of the fight, with no modifiers. */
function atStart(expr: Expr, user: Group, foe: Group): Dice {
  return substitute(expr, (ref) => {
    if (ref.is !== "stat")
      return constant(
        ref.is === "state" && (ref.state === "hp" || ref.state === "maxHp")
          ? mean(atStart((ref.who === "target" ? foe : user).hp, user, foe))
          : 0,
      );
    const owner = ref.who === "target" ? foe : user;
    return atStart(owner.stats[ref.stat], owner, foe);
  });
}

const average = ({ user, foe }: Matchup, expr: Expr): number => mean(atStart(expr, user, foe));

function share({ program, foe }: Matchup, types: number[]): number {
  const immune = (type: number) => foe.traits.some((trait) => program.bundles[trait].immune.types.includes(type));
  return types.length === 0 ? 1 : types.filter((type) => !immune(type)).length / types.length;
}

function worth(matchup: Matchup, outcome: Outcome | null): number {
  if (!outcome) return 0;
  const dealt = (damage: Outcome["damage"]) =>
    damage.reduce((sum, part) => sum + Math.max(0, average(matchup, part.amount)) * share(matchup, part.types), 0);
  return stepsOf(outcome).reduce((sum, step) => {
    if (step.do === "use")
      return sum + average(matchup, step.times) * expected(matchup, matchup.user.powers[step.power]);
    if (step.target !== null && !step.target.enemies) return sum;
    if (step.do === "damage") return sum + dealt(step.damage);
    if (step.do === "lose") return sum + average(matchup, step.amount);
    return step.do === "apply" ? sum + ONGOING_TURNS * dealt(step.ongoing) : sum;
  }, dealt(outcome.damage) * outcome.scale);
}

/** The chance of each repeat to go the user's way. */
function chances(matchup: Matchup, { roll, times }: Power): number[] {
  const { foe } = matchup;
  const chance = (margin: number) => Math.min(FACES - 1, Math.max(1, FACES + 1 + margin)) / FACES;
  const foes = (stat: number) => (stat < 0 ? 0 : mean(atStart(foe.stats[stat], foe, foe)));
  if (roll?.kind === "attack") return roll.bonuses.map((bonus) => chance(average(matchup, bonus) - foes(roll.defence)));
  if (!roll) return Array(times).fill(0);
  if (roll.kind === "save") return Array(times).fill(1 - chance(foes(roll.stat) - average(matchup, roll.dc)));
  return Array(times).fill(
    chance(average(matchup, roll.bonus) - average(matchup, roll.dc) - (roll.opposed ? (FACES + 1) / 2 : 0)),
  );
}

function expected(matchup: Matchup, power: Power): number {
  const known = matchup.known.get(power);
  if (known !== undefined) return known;
  matchup.known.set(power, 0);
  const { target, outcomes } = power;
  const [miss, hit, effect] = [outcomes[1], outcomes[2], power.effect].map((outcome) => worth(matchup, outcome));
  const caught = target.enemies ? Math.min(target.most || target.catches, matchup.enemies) : 0;
  const usesOthers = stepsOf(power.effect).some((step) => step.do === "use");
  const each = chances(matchup, power).reduce((sum, chance) => sum + chance * hit + (1 - chance) * miss + effect, 0);
  matchup.known.set(power, each * (caught || Number(usesOthers)));
  return each * (caught || Number(usesOthers));
}

const mayHurt = (outcome: Outcome | null): boolean =>
  outcome !== null &&
  (outcome.damage.length > 0 ||
    stepsOf(outcome).some(
      (step) => ["damage", "lose", "use"].includes(step.do) || (step.do === "apply" && step.ongoing.length > 0),
    ));

/** `own` are the numbers of the powers that the creature may choose from. */
export function defaultLines(program: Program, user: Group, own: number[]): Line[] {
  // A power that a hit or a failed save leads to is part of that power, not a choice.
  const secondary = new Set(
    user.powers
      .flatMap((power) => power.outcomes.flatMap(stepsOf))
      .flatMap((step) => (step.do === "use" && !step.single ? step.power : [])),
  );
  const usable = own.filter((index) => {
    const { triggers, offTurn, target, outcomes, effect } = user.powers[index];
    const hostile = target.enemies || stepsOf(effect).some((step) => step.do === "use" || step.target?.enemies);
    return triggers.length === 0 && !offTurn && !secondary.has(index) && hostile && [...outcomes, effect].some(mayHurt);
  });
  const foes = usable.length > 1 ? program.groups.filter((group) => group.side !== user.side && group.count > 0) : [];
  const enemies = foes.reduce((sum, { count }) => sum + count, 0);
  const matchups = foes
    .sort((a, b) => a.key[0] - b.key[0])
    .map((foe): Matchup => ({ program, user, foe, enemies, known: new Map() }));
  const scored = usable.map((power) => ({
    power,
    key: user.powers[power].name,
    score: matchups.reduce((sum, matchup) => sum + matchup.foe.count * expected(matchup, user.powers[power]), 0),
  }));
  return scored
    .sort((a, b) => b.score - a.score || byKey(a, b))
    .map(({ power }) => ({ power, target: null, if: null }));
}
