/** Each file of bench/ with the combats in one slice: a millisecond or two, which mostly passes uninterrupted. */
export const WORKLOADS = {
  duel: 2000,
  skirmish: 600,
  battle: 40,
  ambush: 30,
  party: 20,
  "large-map": 6,
  hundred: 12,
  triggers: 60,
  day: 100,
  "system-3e": 200,
  "system-4e": 400,
  "system-5e": 600,
  "system-action-points": 400,
  "system-definition": 200,
  "system-lite": 500,
  "system-pf2e": 300,
};
