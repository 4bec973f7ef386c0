// The ways in which a creature might turn a power on its enemies.
import type { Expr, Power, Selector } from "../../engine/program.js";
import { chance, viewOf } from "./average.js";
import { sum } from "./field.js";
import type { Figure } from "./figure.js";
import { chainOf, hurts, isAtWill, limitsOf, spearhead } from "./reading.js";
import { opening, riders } from "./riders.js";
import type { Option, Seat } from "./seat.js";
import { all, atLeast, battle, bears, below, minus, not, state, THREATENED, times } from "./tests.js";
import { total, type Use, worthOf } from "./worth.js";

/** A power is kept from an enemy to which it does less than this share of what it does to another. */
const WASTED = 0.3;
/** What is left of a power's worth when using it gives an enemy a free attack. */
const PROVOKING = 0.4;

/** The favour shown to an attack with a condition that cannot be saved for another fight. */
const UNSAVED = 1.4;
/** The sizes of crowd at which an area is ranked anew against its user's other powers. */
const RUNGS = [2, 3, 4, 5, 7, 10];

/** Holds for all but those enemies that the power is wasted on, where a trait tells them from the rest. */
function sparing(seat: Seat, worth: Map<Figure, number>): { foes: readonly Figure[]; test: Expr | null } {
  // Little damage to a creature with few hit points is no waste.
  const scaled = (foe: Figure) => (worth.get(foe) ?? 0) / Math.min(foe.hp, Math.max(...worth.values()));
  const good = seat.foes.filter((foe) => !(scaled(foe) < WASTED / 2));
  const marks = new Map<Figure, number>();
  for (const foe of seat.foes) {
    const mark = foe.group.traits.find((trait) => !good.some((other) => other.has(trait)));
    if (good.length > 0 && mark !== undefined) marks.set(foe, mark);
  }
  return {
    foes: seat.foes.filter((foe) => !marks.has(foe)),
    test: all(...[...new Set(marks.values())].map((mark) => not(bears("target", mark)))),
  };
}

interface Crowd {
  count: number;
  test: Expr | null;
  isRung?: boolean;
}

/** For an area or several targets: the fewest that make it worth its action, as many as it usually takes, and rungs. */
function crowds(seat: Seat, power: Power, each: number, aside: number): Crowd[] {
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

export function attackOptions(seat: Seat, index: number): Option[] {
  const { field, group, manner, me } = seat;
  const power = group.powers[index];
  const weapon = spearhead(group, power) ?? power;
  const atWill = isAtWill(group, power);
  const weigh = (foe: Figure, more: Partial<Use> = {}) => {
    const worth = worthOf(power, seat.use(power.target.only === "self" ? me : foe, foe, more));
    const damage = worth.damage + riders(seat, weapon, foe, more.made ?? 0);
    return { ...worth, damage, lasting: worth.lasting + opening(seat, power, foe) };
  };
  const worths = new Map(seat.foes.map((foe) => [foe, weigh(foe)]));
  const spared = sparing(seat, new Map([...worths].map(([foe, worth]) => [foe, total(worth)])));
  const allowed = spared.foes.filter((foe) => chance(power.requires, viewOf(me, foe)) > 0);
  const foes = allowed.length > 0 ? allowed : spared.foes;
  const mean = (part: "damage" | "lasting" | "aside", among = foes) =>
    field.mean(among, (foe) => worths.get(foe)?.[part] ?? 0);
  const isSingle = power.target.enemies && power.target.most === 1;
  const [damage, lasting] = [mean("damage"), mean("lasting")];
  const aside = mean("aside") + field.mean(foes, (foe) => seat.appraiser.sustaining(index, seat.use(foe, foe)));
  const isHarmful = hurts(group, power);
  if (!isHarmful && damage + lasting + aside <= 0) return [];

  const hampers = lasting > damage;
  const pick = power.target.pick ?? manner.pick ?? (hampers && isSingle && power !== seat.routine ? "strongest" : null);
  const target: Selector | null =
    power.target.enemies && pick !== power.target.pick ? { ...power.target, allies: false, self: false, pick } : null;
  // What runs out is not for an enemy that an ordinary attack would finish.
  const finishes = Math.floor(field.output(me) * (seat.share(power) || 1) * 0.75);
  const isDear = !atWill && isSingle && finishes > 0 && seat.routine !== undefined && isAtWill(group, seat.routine);
  const always = all(seat.keepsUp(power), seat.ration(power), isDear ? below(finishes, state("target", "hp")) : null);
  const fresh = lasting > 0 || (aside > 0 && !isHarmful) ? seat.isFresh(power) : null;
  const line = { power: index, target, from: null };
  const options: Option[] = [];
  const offer = (each: number, test: Expr | null, why: string, refines: boolean) => {
    for (const crowd of crowds(seat, power, each, aside))
      options.push({
        ...line,
        if: all(always, test, crowd.test),
        worth: each * crowd.count + aside,
        why: crowd.count > 1 ? `catches ${crowd.count} or more` : why,
        refines: refines || crowd.isRung || (crowd.count > 1 && !field.hasMap),
      });
  };
  const aimed = power.target.enemies ? spared.test : null;
  const why = power === seat.routine ? "its usual attack" : atWill ? "the best attack to hand" : "worth spending";
  const isRenewed = !atWill && isHarmful && limitsOf(group, power).every(({ refresh }) => refresh === "encounter");
  if (fresh)
    offer(
      (damage + lasting) * (isRenewed && isSingle ? UNSAVED : 1),
      all(aimed, fresh),
      hampers ? "hampers an enemy" : why,
      !hampers && !aimed,
    );
  if (!fresh || (isHarmful && (atWill || !hampers))) offer(damage + (fresh ? 0 : lasting), aimed, why, false);
  if (aimed && atWill && isHarmful)
    offer(Math.min(damage, mean("damage", seat.foes)) * WASTED, null, "no better target", false);

  const roll = chainOf(group, power).find((each) => each.roll?.kind === "attack")?.roll;
  const steps = roll?.kind === "attack" && seat.share(power) < 1 ? roll.penalties.length : 0;
  const scaleAt = (more: Partial<Use>) =>
    field.mean(foes, (foe) => total(weigh(foe, more))) / Math.max(0.01, damage + lasting + mean("aside"));
  const staged =
    steps < 2
      ? options
      : byAttacksMade(options, steps, (made) => scaleAt({ made }) * (lasting > 0 ? 1 : displaces(seat, power, made)));
  if (!field.hasMap || !manner.prudent || weapon.range.kind === "melee") return staged;
  // An archer steps clear where the rules allow. Otherwise shooting in melee ranks by what it is then worth.
  const provokes = power.provokes || weapon.provokes;
  const pressed = scaleAt({ threatened: true }) * (provokes ? PROVOKING : 1);
  if (pressed > 0.99 || (seat.shoots && field.program.rules.movement.step.length > 0)) return staged;
  return staged.flatMap((option) => [
    { ...option, if: all(not(THREATENED), option.if), refines: true },
    { ...option, worth: option.worth * pressed },
  ]);
}

/** An attack of several actions takes the place of ever worse Strikes, not of as many at the present penalty. */
function displaces(seat: Seat, power: Power, made: number): number {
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
const byAttacksMade = (options: Option[], steps: number, scale: (made: number) => number): Option[] =>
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
