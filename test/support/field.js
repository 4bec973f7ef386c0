// Small battles on a drawn map.

/** 5e with what the tests of maps rely on spelled out. */
export const rulesWith = (options = {}) => ({
  extends: "5e",
  diagonals: "even",
  opportunityOn: "leaving reach",
  flanking: "none",
  ...options,
});

/**
 * One round on a map, given as rows or as rows with spaces between. Each creature starts on its name's initial, has
 * 500 hp and AC 10, and acts in the order given, side `a` first. Unless it has tactics, it does nothing.
 */
export function field(map, a, b, { rules, ...more } = {}) {
  const rows = typeof map === "string" ? map.trim().split(/\s+/) : map;
  const creatures = Object.entries({ ...a, ...b }).map(([name, keys], place) => [
    name,
    { hp: 500, ac: 10, initiative: 500 - 25 * place, tactics: [], ...keys },
  ]);
  const placed = (side) => Object.fromEntries(Object.keys(side).map((name) => [name, { at: name[0].toUpperCase() }]));
  return {
    rules: rulesWith(rules),
    maxRounds: 1,
    map: `${rows.join("\n")}\n`,
    sides: { a: placed(a), b: placed(b) },
    ...more,
    creatures: { ...Object.fromEntries(creatures), ...more.creatures },
  };
}

/** A creature whose one line is this power, which is called `act`. */
export const using = (act, keys = {}, line = {}) => ({
  tactics: [{ use: "act", ...line }],
  ...keys,
  powers: { act, ...keys.powers },
});

export const SWORD = { attack: 5, hit: "1 slashing" };

/** It stands still and takes opportunity attacks. */
export const GUARD = { powers: { sword: SWORD } };
