/** About how much memory each thing takes that a battle works out and keeps. */
export const enum Bytes {
  /** An entry in a map. */
  Link = 60,
  Line = 500,
  Matchup = 300,
  Layer = 700,
  Term = 800,
  Outcome = 1500,
  Sheet = 4500,
  /** What a sheet takes for each stat, condition and power of the program. */
  SheetEntry = 16,
  Power = 6000,
}
