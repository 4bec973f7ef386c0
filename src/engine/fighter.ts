import { mix } from "../dice/stream.js";
import { Status } from "./codes.js";
import type { GroupLedger } from "./counts/ledger.js";
import type { Group } from "./group.js";
import type { Cannot } from "./program.js";
import { FighterState } from "./state/fighter.js";

/** One creature in a combat. Built once, and reset in place. */
export class Fighter extends FighterState {
  /** How far it threatens and flanks. */
  readonly threat: number = 1;
  readonly group: Group;
  readonly id: number;
  readonly copy: number;
  readonly ledger: GroupLedger;
  readonly keyLow: number;
  readonly keyHigh: number;

  constructor(group: Group, copy: number, id: number) {
    super(group.base, group.side, group.battle.sides[group.plan.side === 0 ? 1 : 0]);
    this.group = group;
    this.copy = copy;
    this.id = id;
    const { program } = group.battle;
    this.size = group.plan.squares;
    this.threat = group.threat;
    this.ledger = group.ledger;
    this.keyLow = mix(group.plan.key[0] ^ mix(copy + 1));
    this.keyHigh = mix((group.plan.key[1] + this.keyLow) | 0);
    this.left = new Int32Array(program.counters.length);
    this.leftBefore = new Int32Array(group.columns.supplies.length);
    this.owed = new Int32Array(program.pools.length);
    this.resolving = new Int32Array(group.plan.powers.length);
  }

  /** Whether this creature has a condition from that creature. */
  bears(bundle: number, creator: Fighter): boolean {
    for (let i = 0; i < this.effects.size; i++) {
      const effect = this.effects.items[i];
      if (effect.creator === creator && effect.layer?.carries(bundle)) return true;
    }
    return false;
  }

  isAffectedBy(tag: number): boolean {
    for (let i = 0; i < this.effects.size; i++) if (this.effects.items[i].lasting.power.tags[tag] === 1) return true;
    return false;
  }

  /** The creator of an effect that forbids this creature to attack or approach them; `only` narrows it to one. */
  creatorWho(cannot: Cannot, only: Fighter | null = null): Fighter | null {
    for (let i = 0; i < this.effects.size; i++) {
      const { creator, layer } = this.effects.items[i];
      if (creator === this || (only !== null && creator !== only) || creator.status >= Status.Dead) continue;
      if (layer?.forbids(cannot, this.group.battle.program)) return creator;
    }
    return null;
  }

  /** Who made the effect that gives this creature a condition. */
  creatorOf(bundle: number): Fighter | null {
    for (let i = this.effects.size - 1; i >= 0; i--) {
      if (this.effects.items[i].layer?.carries(bundle)) return this.effects.items[i].creator;
    }
    return null;
  }
}
