// Made-up ratings, whose words can be worked out from their figures.

export const around = (mean, reach = mean / 10) => ({ mean, low: mean - reach, high: mean + reach });

const HEADING = { format: 1, name: "made up", seed: "s", partial: false, combats: 100 };
const fight = (level, heroes, monsters = { ogre: 2 }) => ({ level, name: "pair", heroes, monsters });
const peer = (power, worth) => ({ power, worth: around(worth, 0.05), uses: 1 });

export const power = (changes) => ({
  ...HEADING,
  kind: "power",
  rated: "Frost Lance",
  notes: ["Its bearers were told to use it."],
  fights: [fight(5, { bearer: 2, fighter: 2 })],
  level: 3,
  peerGroup: "level 3 area spell",
  bearer: { creature: "wizard", level: 5 },
  worth: around(0.9, 0.05),
  uses: 1,
  peers: [peer("fireball", 0.6), peer("lightning-bolt", 0.4), peer("fear", 0.2)],
  band: { low: 0.2, high: 0.6 },
  verdict: { kind: "above", playsAs: 5, isClear: true },
  ladder: [
    { level: 3, worth: 0.4, powers: ["fireball", "lightning-bolt", "fear"] },
    { level: 6, worth: 1.1, powers: ["chain-lightning"] },
  ],
  ...changes,
});

export const monster = (changes) => ({
  ...HEADING,
  kind: "monster",
  rated: "bog rat",
  notes: [],
  fights: [fight(1, { fighter: 1 }, { "bog rat": 3 })],
  ratedBy: "challenge",
  printed: 0.25,
  playsAs: { mean: 1.1, low: 0.6, high: 1.42 },
  verdict: { kind: "above" },
  danger: around(0.3),
  neighbours: [
    { creature: "bugbear", rating: 1, danger: around(0.32), playsAs: 1.2 },
    { creature: "orc", rating: 0.5, danger: around(0.2), playsAs: 0.55 },
  ],
  ...changes,
});

export const CLASSES = ["bard", "cleric", "druid", "fighter", "monk", "ranger", "rogue", "wizard"];

const figures = (damage, survival, worth) => ({
  damagePerRound: around(damage),
  survival: around(survival, 0.05),
  worth: around(worth, 0.05),
});

/** The classes deal nearly the same, so that their names would collide. */
export const heroLevel = (level, worth = "within") => ({
  level,
  ...figures(3 * level, 0.8, { above: 1.5, within: 1, below: 0.6 }[worth]),
  band: {
    damagePerRound: { low: 3 * level, high: 3 * level + 0.7 },
    survival: { low: 0.6, high: 0.88 },
    worth: { low: 0.85, high: 1.2 },
  },
  standing: { damagePerRound: "within", survival: "within", worth },
  classes: Object.fromEntries(
    CLASSES.map((name, at) => [name, figures((30 * level + at) / 10, (60 + 4 * at) / 100, (85 + 5 * at) / 100)]),
  ),
});

export const hero = (changes) => ({
  ...HEADING,
  kind: "hero",
  rated: "duelist",
  notes: [],
  fights: [1, 2, 3, 4, 5].map((level) => fight(level, { duelist: 1 })),
  levels: ["above", "above", "within", "above", "below"].map((worth, at) => heroLevel(at + 1, worth)),
  verdict: { kind: "above" },
  ...changes,
});

const ranked = (creature, rating, playsAs, kind, danger, unmodelled = 0) => ({
  creature,
  rating,
  playsAs: around(playsAs),
  verdict: { kind },
  danger: around(danger),
  win: around(0.5),
  damageDealt: around(danger),
  rounds: around(3),
  combats: 100,
  unmodelled,
});

export const ranking = (hardest = "imp") => ({
  ...HEADING,
  level: 5,
  ratedBy: "challenge",
  skipped: [],
  ranked: [
    ranked("giant", "9", 9, "within", 90),
    ranked("troll", "5", 7, "above", 60),
    ranked(hardest, "1/4", 3, "above", 20),
    ranked("mage", "6", 2, "below", 19, 2),
    ranked("wolf", "1/4", 0.25, "within", 2),
  ],
});
