import type { PowerFacts, PowerPlan, Selector } from "../program.js";

export const SELF: Selector = {
  only: "self",
  enemies: false,
  allies: false,
  self: true,
  most: 1,
  another: false,
  within: -1,
  of: "self",
  catches: 1,
  pick: null,
};

export const NO_FACTS: PowerFacts = {
  hurts: false,
  heals: false,
  concentrates: false,
  onlyGains: false,
  shoves: 0,
  zoneAffects: null,
  waitsForComers: false,
  types: 0,
  stats: [],
  bundles: [],
};

/** Stands in for a power where the rules themselves act. */
export const BLANK_POWER: PowerPlan = {
  name: "the rules",
  reported: false,
  countsAs: -1,
  raisedTo: 0,
  needsSight: false,
  tags: [],
  action: [[]],
  kind: "automatic",
  offTurn: false,
  cost: [],
  keptOnMiss: [],
  replaces: -1,
  grantedBy: -1,
  sustains: -1,
  triggers: [],
  aimsAtEvent: false,
  requires: null,
  range: { kind: "personal", squares: 0, long: 0, area: null },
  provokes: false,
  charge: null,
  target: SELF,
  times: 1,
  roll: null,
  outcomes: [null, null, null, null],
  effect: null,
  modifiers: [],
  enhancement: 0,
  facts: NO_FACTS,
};
