// The ways in which a creature might turn a power on its enemies.
import type { Expr, PowerPlan, Selector } from "../../engine/program.js";
import { sum } from "./field.js";
import { chainOf, hurts, isAtWill, isFleeting, limitsOf, spearhead } from "./reading.js";
import type { Candidate, Seat } from "./seat.js";
import { type Survey, survey, WASTED } from "./survey.js";
import { all, atLeast, battle, below, minus, not, state, THREATENED, times } from "./tests.js";
import { worthOf } from "./worth.js";

/** What is left of a power's worth when using it gives an enemy a free attack. */
const PROVOKING = 0.4;

/** The favour shown to an attack with a condition that cannot be saved for another fight. */
const UNSAVED = 1.4;
/** The share of an ordinary attack's average damage that it can be trusted to deal. */
const FINISHING = 0.75;
/** The sizes of crowd at which an area is ranked anew against its user's other powers. */
const RUNGS = [2, 3, 4, 5, 7, 10];

const isSingle = ({ target }: PowerPlan): boolean => target.enemies && target.most === 1;

interface Crowd {
  count: number;
  test: Expr | null;
  isRung?: boolean;
}

/** For an area or several targets: the fewest that make it worth its action, as many as it usually takes, and rungs. */
function crowds(seat: Seat, power: PowerPlan, each: number, aside: number): Crowd[] {
  const { field, group, manner } = seat;
  if (!power.target.enemies || power.target.most === 1) return [{ count: 1, test: null }];
  const most = Math.max(
    1,
    sum(seat.foes, (foe) => foe.group.count),
  );
  const usual = Math.min(most, Math.round(field.counter(seat.me)(power.target)));
  const rival = power === seat.routine ? 0 : field.output(seat.me) * seat.share(power);
  const fewest = Math.max(1, Math.ceil((rival - aside) / Math.max(each, 0.01)));
  const counts = [usual, Math.min(fewest, most), ...(isAtWill(group, power) ? [1] : [])];
  const mayCatchAllies = field.hasMap && power.range.area !== null && power.target.allies;
  const net = mayCatchAllies
    ? minus(battle("targets"), times(battle("bystanders"), manner.bystander))
    : battle("targets");
  const highest = field.hasMap && power.range.area ? Math.min(most, usual + 2) : usual;
  const rungs = RUNGS.filter((count) => count > fewest && count <= highest);
  return [...new Set([...counts, ...rungs])].map((count) => ({
    count,
    isRung: !counts.includes(count),
    test: count > 1 || mayCatchAllies ? atLeast(net, count) : null,
  }));
}

/** What runs out is not for an enemy that an ordinary attack would finish. */
function isWorthSpendingOn(seat: Seat, power: PowerPlan): Expr | null {
  const { field, group, me, routine } = seat;
  const finishes = Math.floor(field.output(me) * (seat.share(power) || 1) * FINISHING);
  const isDear = !isAtWill(group, power) && isSingle(power) && routine !== undefined && isAtWill(group, routine);
  return isDear && finishes > 0 ? below(finishes, state("target", "hp")) : null;
}

function plainOptions(
  seat: Seat,
  index: number,
  { damage, lasting, aside, test: spared, takesHold, damageToAny }: Survey,
): Candidate[] {
  const { field, group, manner } = seat;
  const power = group.powers[index];
  const [atWill, isHarmful, hampers] = [isAtWill(group, power), hurts(group, power), lasting > damage];
  const usualPick = hampers && isSingle(power) && power !== seat.routine && !isFleeting(power) ? "strongest" : null;
  const pick = power.target.pick ?? manner.pick ?? usualPick;
  const target: Selector | null =
    power.target.enemies && pick !== power.target.pick ? { ...power.target, allies: false, self: false, pick } : null;
  const always = all(seat.keepsUp(power), seat.ration(power), isWorthSpendingOn(seat, power));
  const fresh = lasting > 0 || (aside > 0 && !isHarmful) ? seat.isFresh(power) : null;
  const options: Candidate[] = [];
  const offer = (each: number, test: Expr | null, why: string, refines: boolean) => {
    for (const crowd of crowds(seat, power, each, aside))
      options.push({
        power: index,
        target,
        from: null,
        if: all(always, test, crowd.test),
        worth: each * crowd.count + aside,
        why: crowd.count > 1 ? `catches ${crowd.count} or more` : why,
        refines: refines || crowd.isRung || (crowd.count > 1 && !field.hasMap),
      });
  };
  const aimed = power.target.enemies ? spared : null;
  const why = power === seat.routine ? "its usual attack" : atWill ? "the best attack to hand" : "worth spending";
  const isRenewed = !atWill && isHarmful && limitsOf(group, power).every(({ refresh }) => refresh === "encounter");
  const favour = isRenewed && isSingle(power) ? UNSAVED : 1;
  if (fresh)
    offer(
      (damage + lasting) * favour,
      all(aimed, isHarmful && isSingle(power) ? takesHold : null, fresh),
      hampers ? "hampers an enemy" : why,
      !hampers && !aimed,
    );
  if (!fresh || (isHarmful && (atWill || !hampers))) offer(damage + (fresh ? 0 : lasting), aimed, why, false);
  if (aimed && atWill && isHarmful) offer(Math.min(damage, damageToAny) * WASTED, null, "no better target", false);
  return options;
}

/** An archer steps clear where the rules allow. Otherwise shooting in melee ranks by what it is then worth. */
function byPressure(seat: Seat, power: PowerPlan, { kept }: Survey, options: Candidate[]): Candidate[] {
  const { field, group, manner } = seat;
  const weapon = spearhead(group, power) ?? power;
  if (!field.hasMap || !manner.prudent || weapon.range.kind === "melee") return options;
  if (seat.shoots && field.program.rules.movement.step.length > 0) return options;
  const pressed = kept({ threatened: true }) * (power.provokes || weapon.provokes ? PROVOKING : 1);
  if (pressed > 0.99) return options;
  return options.flatMap((option) => [
    { ...option, if: all(not(THREATENED), option.if), refines: true },
    { ...option, worth: option.worth * pressed },
  ]);
}

export function attackOptions(seat: Seat, index: number): Candidate[] {
  const { group } = seat;
  const power = group.powers[index];
  const surveyed = survey(seat, index);
  const { damage, lasting, aside, kept } = surveyed;
  if (!hurts(group, power) && damage + lasting + aside <= 0) return [];
  // What costs its own side more than it gains is worse than doing nothing.
  const options = plainOptions(seat, index, surveyed).filter(({ worth }) => worth > 0 || aside >= 0);
  const roll = chainOf(group, power).find((each) => each.roll?.kind === "attack")?.roll;
  const steps = roll?.kind === "attack" && seat.share(power) < 1 ? roll.penalties.length : 0;
  const scale = (made: number) => kept({ made }) * (lasting > 0 ? 1 : displaces(seat, power, made));
  return byPressure(seat, power, surveyed, steps < 2 ? options : byAttacksMade(options, steps, scale));
}

/** An attack of several actions takes the place of ever worse Strikes, not of as many at the present penalty. */
function displaces(seat: Seat, power: PowerPlan, made: number): number {
  const { field, foes, group } = seat;
  const strike = group.powers[group.basicAttack];
  const strikes = strike ? Math.round(seat.share(power) / (seat.share(strike) || 1)) : 0;
  if (strikes < 2) return 1;
  const worths = Array.from({ length: strikes }, (_, more) =>
    field.mean(foes, (foe) => worthOf(strike, seat.use(foe, foe, { made: made + more })).damage),
  );
  return worths[0] > 0 ? (strikes * worths[0]) / sum(worths, (each) => each) : 1;
}

/** Under a multiple attack penalty, each option again for each attack of the turn. */
const byAttacksMade = (options: Candidate[], steps: number, scale: (made: number) => number): Candidate[] =>
  Array.from({ length: steps }, (_, made) => made).flatMap((made) => {
    const factor = scale(made);
    const test = made < steps - 1 ? atLeast(made, state("self", "attacks")) : null;
    return options.map((option) => ({
      ...option,
      if: all(test, option.if),
      worth: option.worth * factor,
      refines: option.refines || test !== null,
    }));
  });
