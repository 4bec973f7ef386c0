// What a result rests on, besides its seed and its number of combats.

export interface RuleSetting {
  name: string;
  /** As a rule file writes it. */
  value: unknown;
  /** Whether it differs from the built-in system's. */
  changed: boolean;
}

export interface TacticsUsed {
  creature: string;
  /** Whether the built-in player chose for it. */
  builtIn: boolean;
  /** Only where it did: the style that it played in. */
  style?: string;
  /** In words, in order of preference. The built-in player's choice is the last. */
  lines: string[];
}

type ByCreature = { creature: string; texts: string[] }[];

/** Where the creatures as played may differ from those at the table. It covers variants and varied values too. */
export interface Gaps {
  /** What they can do at the table and cannot here. */
  notModelled: ByCreature;
  /** The numbers that count in the fight and that their sheets do not give. */
  assumed: ByCreature;
}

/** It describes the scenario with `overrides`, before any variant or varied value. */
export interface About extends Gaps {
  version: string;
  /** Null where no scenario is involved, as for the odds of a formula. */
  system: string | null;
  options: RuleSetting[];
  tactics: TacticsUsed[];
  /** What the fight as a whole leaves out. */
  leftOut: string[];
  /** As given to `--set`. */
  overrides: string[];
}

/** What a command returns has it; a result nested in another does not. */
export interface Described {
  about?: About;
}

/** What every answer from playing combats begins with. */
export interface Heading extends Described {
  format: 1;
  name: string;
  seed: string;
  /** True where the playing was interrupted. */
  partial: boolean;
}
