import type { Key, RollHook } from "../../dice/stream.js";
import { remember } from "../../util/remember.js";
import type { Battle } from "../battle.js";
import { Degree, Fact, Roll } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { closeStack, openStack, type Stack } from "../formulas/modifiers.js";
import type { Encounter } from "../program.js";
import type { Power } from "../sheets/power.js";
import type { Blow } from "../state/blow.js";
import type { Effect } from "../state/effect.js";
import type { GameEvent } from "../state/event.js";
import { describeDuration, describeEffect, describeStack } from "./describe.js";
import { DiceLog } from "./dice-log.js";
import type { CombatLog, LogEntry, LogEvent, LoggedModifier, LoggedRoll, Square } from "./log.js";

const STATUSES = ["standing", "disabled", "stable", "dying", "dead", "gone"] as const;
const ATTACKS = ["fumble", "miss", "hit", "critical hit"];
const CHECKS = ["critical failure", "failure", "success", "critical success"];

type Landing = Pick<Extract<LogEvent, { is: "damage" }>, "parts" | "modifiers" | "changes"> & { rolls: LoggedRoll[] };

/** Turns what the engine tells it into a log. It draws no dice of the combat's, and changes nothing. */
export class Recorder {
  protected b!: Battle;
  readonly dice: DiceLog;
  protected readonly entries: LogEntry[] = [];
  protected readonly creatures: Fighter[] = [];
  private readonly numbers = new Map<Fighter, number>();
  /** The powers under way. */
  protected readonly uses: Extract<LogEntry, { is: "use" }>[] = [];
  private move: Extract<LogEntry, { is: "move" }> | null = null;
  private readonly whereabouts = new Map<Fighter, Square>();
  private trigger: string | null = null;
  /** The modifiers, results and blows under way, by the depth of their event. */
  private readonly rollModifiers: { modifiers: LoggedModifier[]; defenceModifiers: LoggedModifier[] }[] = [];
  private readonly verdicts: string[] = [];
  private readonly landings: Landing[] = [];

  constructor(
    key: Key,
    private readonly combat: number,
    script: RollHook | null,
  ) {
    this.dice = new DiceLog(key, combat, script);
  }

  attach(b: Battle): void {
    this.b = b;
    b.dice.hook = this.dice;
    for (const f of b.roster) this.who(f);
  }

  finish(): CombatLog {
    const creatures = this.creatures.map((f) => ({ name: nameOf(f), side: f.side.name, size: f.size }));
    return { combat: this.combat, creatures, entries: this.entries };
  }

  note(f: Fighter, text: string, hp = f.hp): void {
    this.add({ is: "note", who: this.who(f), text, hp, maxHp: f.maxHp });
  }

  entered(f: Fighter, initiative: number | null, bonus: number): void {
    // Hit points are rolled for everyone before anyone's initiative, so only the last roll is this entry's.
    const rolls = this.dice.take();
    this.add(
      { is: "enter", who: this.who(f), hp: f.hp, maxHp: f.maxHp, initiative, bonus, at: this.b.board && squareOf(f) },
      rolls.slice(-1),
    );
  }

  encounter(): void {
    // The dice so far were for hit points, which each creature's own entry gives.
    this.dice.take();
    const { name, map } = this.b.stage.plan;
    this.add({ is: "encounter", name: this.b.program.isDay ? name : null, map: terrainOf(map) }, []);
  }

  rest(rest: "none" | "short" | "long"): void {
    this.add({ is: "rest", rest });
  }

  setOut(f: Fighter): void {
    this.whereabouts.set(f, squareOf(f));
    this.move = null;
  }

  /** Steps join one entry until something else happens. */
  stepped(f: Fighter, how: string): void {
    if (this.move === null || this.entries.at(-1) !== this.move) {
      this.add({ is: "move", who: this.who(f), how, from: this.whereabouts.get(f) ?? squareOf(f), path: [] });
      this.move = this.entries.at(-1) as Extract<LogEntry, { is: "move" }>;
    }
    this.move.path.push(squareOf(f));
    this.whereabouts.set(f, squareOf(f));
  }

  round(round: number): void {
    this.add({ is: "round", round });
  }

  turn(f: Fighter): void {
    this.add({ is: "turn", who: this.who(f), hp: f.hp });
  }

  triggered(subject: Fighter, event: string): void {
    this.trigger = `${nameOf(subject)}: ${event}`;
  }

  use(user: Fighter, power: Power, target: Fighter): void {
    const { trigger } = this;
    const line = trigger === null && this.uses.length === 0 ? this.b.line : 0;
    // A later use that no line chose, such as a zone's, must not give this line's reason.
    const why = trigger === null && this.uses.length === 0 ? this.b.why : null;
    this.b.line = 0;
    this.b.why = null;
    const { name, raisedTo: slot } = power.plan;
    const targets = target === user ? [] : [this.who(target)];
    this.add({ is: "use", who: this.who(user), power: name, ...(slot > 0 && { slot }), targets, line, why, trigger });
    this.uses.push(this.entries.at(-1) as (typeof this.uses)[number]);
    this.trigger = null;
  }

  /** Hooks for `odds`: a swing has its final degree, and then has been played out. */
  judged(_power: Power, _degree: Degree): void {}
  resolved(_power: Power): void {}

  caught(targets: Fighter[]): void {
    const use = this.uses.at(-1);
    if (use !== undefined) use.targets = targets.map((f) => this.who(f));
  }

  done(): void {
    this.uses.pop();
  }

  weighed(e: GameEvent, stack: Stack): void {
    const modifiers = describeStack(stack);
    let defenceModifiers: LoggedModifier[] = [];
    if (e.roll === Roll.Attack && e.actor !== null && e.victim !== null) {
      // The defence's tests have just been worked out for the roll; doing so again must not spend dice.
      const { b } = this;
      const defence = openStack(b);
      const { actor, victim } = e;
      b.dice.aside(() => defence.gather(b, victim.sheet.terms[e.stat], victim, actor, 0));
      defenceModifiers = describeStack(defence);
      closeStack(b);
    }
    this.rollModifiers[e.depth] = { modifiers, defenceModifiers };
  }

  rolled(e: GameEvent, degree: Degree): void {
    const isAttack = e.roll === Roll.Attack;
    const verdict = `${e.natural} ${e.bonus} ${e.needed} ${degree}`;
    // After an interrupt the roll is judged again, which is only news if something has changed.
    const isFresh = !e.is(Fact.Judged);
    if (!isFresh && this.verdicts[e.depth] === verdict) return;
    this.verdicts[e.depth] = verdict;
    const stat = e.stat < 0 ? "flat" : this.b.program.stats[e.stat].replace(/^saves\./, "");
    const kind = isAttack
      ? "attack"
      : e.roll === Roll.Check
        ? "check"
        : /sav/i.test(stat)
          ? "saving throw"
          : `${stat} save`;
    const threatens = isAttack && degree === Degree.Crit && this.b.rules.confirmCriticals;
    const result = threatens ? "hit, and a threat" : (isAttack ? ATTACKS : CHECKS)[degree];
    this.roll(isFresh ? kind : `${kind} again`, e, e.natural, isAttack ? stat : "DC", e.needed, result);
  }

  confirmed(e: GameEvent, isConfirmed: boolean): void {
    const against = this.b.program.stats[e.stat];
    this.roll("confirmation", e, e.confirmation, against, e.needed, isConfirmed ? "critical hit" : "not confirmed");
  }

  dyingRoll(kind: string, e: GameEvent, dc: number, degree: Degree): void {
    this.roll(kind, e, e.natural, "DC", dc, CHECKS[degree]);
  }

  savingAgainst(f: Fighter, batch: number): void {
    const effects = f.effects.items.slice(0, f.effects.size).filter((effect) => effect.batch === batch);
    this.note(f, `tries to end ${effects.map((effect) => describeEffect(effect, this.b.program)).join(" and ")}`);
  }

  blowRolled(blow: Blow): void {
    const parts = blow.amounts.slice(0, blow.size).map((amount, i) => ({
      amount,
      type: blow.types[i].map((type) => this.b.program.damageTypes[type]).join(" and "),
    }));
    this.landings[this.b.event.depth] = { parts, modifiers: [], changes: [], rolls: this.dice.take() };
  }

  blowModified(stack: Stack, reason: string, from: number, to: number, takesBonus: boolean): void {
    const modifiers = describeStack(stack).map((modifier) =>
      takesBonus || !/^[+-]/.test(modifier.effect) ? modifier : { ...modifier, suppressedBy: "no dice are rolled" },
    );
    this.landing.modifiers.push(...modifiers);
    if (from !== to) this.changed(reason, from, to);
  }

  resisted(types: number, isImmune: boolean, resists: boolean, suffers: boolean, from: number, to: number): void {
    const ways = isImmune ? ["immune to"] : [resists && "resists", suffers && "vulnerable to"].filter(Boolean);
    const names = this.b.program.damageTypes.filter((_, type) => (types >> type) & 1);
    if (ways.length > 0) this.changed(`${ways.join(" and ")} ${names.join(" and ")}`, from, to);
  }

  changed(reason: string, from: number, to: number): void {
    this.landing.changes.push({ reason, from, to });
  }

  /** Called just before the hit points change, so that what follows from that is told after it. */
  blowLanded(user: Fighter, power: Power, target: Fighter, total: number, subdual: number): void {
    const { rolls, ...landing } = this.landing;
    const absorbed = Math.min(target.tempHp, total - subdual);
    const left = target.hp - (total - subdual - absorbed);
    const hp = this.b.rules.dying.negative ? left : Math.max(0, left);
    const parties = { who: this.who(user), target: this.who(target), power: power.plan.name };
    this.add({ is: "damage", ...parties, ...landing, total, absorbed, hp }, [...rolls, ...this.dice.take()]);
  }

  healed(healer: Fighter, f: Fighter, amount: number): void {
    this.add({ is: "heal", who: this.who(healer), target: this.who(f), amount, hp: f.hp });
  }

  status(f: Fighter): void {
    this.add({ is: "status", who: this.who(f), status: STATUSES[f.status], hp: f.hp });
  }

  gained(effect: Effect, value: number): void {
    const name = describeEffect(effect, this.b.program, value);
    this.add({ is: "gains", who: this.who(effect.bearer), effect: name, until: describeDuration(effect) });
  }

  ended(effect: Effect, why: string): void {
    this.add({ is: "ends", who: this.who(effect.bearer), effect: describeEffect(effect, this.b.program), why });
  }

  over(): void {
    const { sides, round } = this.b;
    const winner = sides[this.b.winner]?.name ?? null;
    const hp = this.creatures.map((f) => Math.max(0, f.hp));
    this.add({ is: "end", winner, rounds: Math.max(1, round), hp });
  }

  private get landing(): Landing {
    return this.landings[this.b.event.depth];
  }

  private roll(kind: string, e: GameEvent, natural: number, against: string, needed: number, result: string): void {
    const { actor, victim } = e as { actor: Fighter; victim: Fighter };
    const parties =
      e.roll === Roll.Save
        ? { who: this.who(victim), target: null }
        : { who: this.who(actor), target: this.who(victim) };
    this.add({
      is: "roll",
      kind,
      ...parties,
      natural,
      bonus: e.bonus,
      against,
      needed,
      result,
      ...this.rollModifiers[e.depth],
    });
  }

  protected who(f: Fighter): number {
    return this.numbers.get(f) ?? remember(this.numbers, f, this.creatures.push(f) - 1);
  }

  protected add(event: LogEvent, rolls = this.dice.take()): void {
    this.entries.push({ ...event, depth: this.uses.length, rolls });
  }
}

export const squareOf = (f: Fighter): Square => [f.x - 1, f.y - 1];

export const terrainOf = (map: Encounter["map"]): string[] | null => {
  if (map === null) return null;
  const squares = map.ground.map((ground) => ".~#"[ground]).join("");
  return Array.from({ length: map.height }, (_, y) => squares.slice(y * map.width, (y + 1) * map.width));
};

export const nameOf = ({ group, copy }: Fighter): string =>
  group.plan.count === 1 && !group.plan.summoned ? group.plan.name : `${group.plan.name} ${copy + 1}`;
