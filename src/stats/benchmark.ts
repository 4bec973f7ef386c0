// What `bench` reports, as `--json` prints it and `--save` keeps it.
import type { Described } from "./about.js";
import type { Figure } from "./result.js";

/** The mean of some repeats, with its 95% interval. */
export interface Repeated extends Figure {
  samples: number[];
}

export interface SpeedChange {
  /** In combats a second, as a fraction: -0.2 is a fifth fewer. */
  change: Figure;
  verdict: "faster" | "slower" | "unclear";
}

/** One workload on one number of workers, in a process of its own. */
export interface Timing {
  workers: number;
  /** Played in the timed repeats. Where the scenario is a day, one combat is one day. */
  combats: number;
  combatsPerSecond: Repeated;
  /** Attack rolls made and saves forced. */
  attacksPerSecond: Repeated;
  /** The most that the whole process held, in bytes. */
  peakMemory: number;
  /** Garbage collections during the timed repeats. Null with several workers, whose own cannot be seen. */
  collections: { count: number; milliseconds: number } | null;
  /** Its speed as a multiple of the first timing's. Not on the first itself. */
  scaling?: Figure;
  /** Only where the saved benchmark has this workload on as many workers. */
  against?: SpeedChange;
}

export interface Workload {
  /** The file's name without folder or ending; its path where two would share one. */
  name: string;
  seed: string;
  /** Of every figure of the first `checksumCombats` combats. */
  checksum: string;
  /** Only where the saved benchmark has this workload. */
  savedChecksum?: string;
  /** Milliseconds for a whole `critlab run` of one combat. */
  startUp: Repeated;
  /** By rising number of workers. */
  timings: Timing[];
}

export interface Machine {
  processor: string;
  cores: number;
  system: string;
  node: string;
}

export interface Benchmark extends Described {
  format: 1;
  version: string;
  machine: Machine;
  /** For each timing, its warm-up included. */
  seconds: number;
  repeats: number;
  checksumCombats: number;
  partial: boolean;
  workloads: Workload[];
  /** Only with `against`. `slower` says whether any timing clearly is. */
  against?: { file: string; sameMachine: boolean; slower: boolean };
}
