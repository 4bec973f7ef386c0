// What conditions do to a creature's round, whoever is asking.
import type { Bundle, Expr, PowerPlan } from "../../engine/program.js";
import { perObject } from "../../scenario/memo.js";
import { chance, viewOf } from "./average.js";
import type { Opposition } from "./field.js";
import type { Bundles, Combatant } from "./figure.js";
import { STAT } from "./odds.js";
import { chainOf, isOnTurn, reads } from "./reading.js";

/** The share of a melee creature's damage that it loses for being unable to move. */
const PINNED = 0.3;

/** How much more damage the bearer deals in a round, and would take if every enemy went for it. */
interface Burden {
  dealt: number;
  taken: number;
}

const namesCreator = (expr: Expr | null): boolean =>
  reads(expr, (ref) => ("who" in ref && ref.who === "creator") || (ref.is === "same" && ref.other === "creator"));

const dependsOnCreator = perObject(
  ({ frozen, modifiers, resist, vulnerable, reduction }: Bundle): boolean =>
    frozen.length > 0 ||
    modifiers.some((modifier) => namesCreator(modifier.if)) ||
    [...modifiers, ...resist, ...vulnerable, ...reduction].some(({ amount }) => namesCreator(amount)),
);

export class Burdens {
  private readonly known = new Map<string, Burden>();

  constructor(private readonly field: Opposition) {}

  of(bearer: Combatant, bundles: Bundles, creator: Combatant): Burden {
    const { field } = this;
    const all = field.program.bundles;
    const isPersonal = bundles.some(({ bundle }) =>
      [bundle, ...all[bundle].includes].some((each) => dependsOnCreator(all[each])),
    );
    const conditions = bundles.map(({ bundle, value }) => `${bundle}=${value}`);
    const key = `${bearer.group.key} ${isPersonal ? creator.group.key : ""} ${conditions}`;
    const known = this.known.get(key);
    if (known) return known;
    const plain = field.figure(bearer.group);
    const under = plain.with(bundles, creator);
    const burden = {
      dealt:
        this.paced(plain, under) * (1 - this.hobbled(plain, under)) - field.output(plain) + this.granted(plain, under),
      taken: field.intake(under) - field.intake(plain),
    };
    this.known.set(key, burden);
    return burden;
  }

  /** Its damage in a round. A lost action counts as an average one, since few turns go wholly on attacks. */
  private paced(plain: Combatant, under: Combatant): number {
    const { field } = this;
    const routine = field.routine(plain);
    const pace = routine ? field.repeats(under, routine) / Math.max(1, field.repeats(plain, routine)) : 1;
    return pace < 1 ? Math.min(field.output(under), field.output(plain) * pace) : field.output(under);
  }

  private hobbled(plain: Combatant, under: Combatant): number {
    if (!this.field.hasMap || this.field.routine(plain)?.range.kind !== "melee") return 0;
    const isHeld = under.borne.some(
      ({ bundle }) => bundle.cannot.includes("move") || bundle.cannot.includes("approach creator"),
    );
    const { speed } = STAT;
    return PINNED * (isHeld ? 1 : Math.max(-0.3, 1 - under.stat(speed) / Math.max(1, plain.stat(speed))));
  }

  /** The damage in a round from the powers that the bundles give or allow. */
  private granted(plain: Combatant, under: Combatant): number {
    const { field } = this;
    const [usual] = field.routine(plain)?.action[0] ?? [];
    const isOpenTo = (self: Combatant, { grantedBy, requires }: PowerPlan) =>
      (grantedBy < 0 || self.has(grantedBy)) && chance(requires, viewOf(self, field.foes(plain)[0] ?? plain)) > 0;
    const gains = plain.group.powers
      .filter((power) => isOpenTo(under, power) && !isOpenTo(plain, power))
      .filter((power) => chainOf(plain.group, power).some(({ target }) => target.enemies))
      .map((power) => {
        const damage = field.mean(field.foes(plain), (foe) => field.turnOf(under, power, foe));
        if (!isOnTurn(power)) return damage / 2;
        return power.action[0]?.some(({ pool }) => pool === usual?.pool) ? damage - field.output(plain) : damage;
      });
    return Math.max(0, ...gains);
  }
}
