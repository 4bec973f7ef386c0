// Random fights that use as much of the language as fits together, in every system of the library.
import { readdirSync } from "node:fs";
import fc from "fast-check";
import { openScenario } from "../../src/scenario/load.js";
import { layouts } from "../grid/geometry.js";

export const SYSTEMS = readdirSync(new URL("../../src/library/rules", import.meta.url))
  .filter((file) => file.endsWith(".yaml"))
  .map((file) => file.replace(".yaml", ""));

const one = fc.constantFrom;
const between = (min, max) => fc.integer({ min, max });
const some = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength });
const merged = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));
const rarely = (part) => fc.oneof({ weight: 3, arbitrary: one({}) }, { weight: 1, arbitrary: part });
const key = (name, value) => value.map((chosen) => ({ [name]: chosen }));
const sometimes = (name, value) => rarely(key(name, value));
const named = (prefix, items) => Object.fromEntries(items.map((item, index) => [`${prefix}${index}`, item]));

const CONDITIONS = {
  frozen: { cannot: ["act", "react"] },
  hexed: { stacks: true, modifiers: [{ add: -1, to: "attack" }] },
  warded: { modifiers: [{ add: "1d4", to: "ac" }], onEnd: { apply: "hexed", until: "1 round" } },
  branded: { replaces: true, modifiers: [{ add: 2, to: "damageTaken" }] },
  fading: { countsDown: true, modifiers: [{ add: "-value", to: "ac" }] },
  hardy: { modifiers: [{ add: 5, to: "hp" }], immune: ["cold"] },
};

const dice = one("1d4", "1d8+3", "2d6", "7", "2d6ro<=2", "1d6!", "3d6kh2", "3d10");
const damage = fc.tuple(dice, one("", " fire", " cold", " fire and cold")).map((words) => words.join(""));
const test = one("round > 1", "self.hp < self.maxHp", "target.hp > 8", "not target.hexed", "count(each enemy) > 1");
const modifier = merged(
  one(
    { add: 2, to: "attack" },
    { add: "1d4", to: "attack" },
    { add: -2, to: "ac" },
    { add: 3, to: "damage" },
    { multiply: 1.5, to: "damage" },
    { multiply: 0.5, to: "damageTaken" },
    { add: 1, to: "saves" },
    { add: 2, to: "critRange" },
    { add: 20, to: "concealment" },
    { advantage: "attack" },
    { disadvantage: "attacksAgainst" },
  ),
  sometimes("source", one("moon", "sun")),
  sometimes("if", one("round > 1", "self.hp < self.maxHp", "self.hexed")),
);

const TRIGGERS = ["you", "an ally", "an enemy"].flatMap((who) =>
  ["attack", "hit", "miss", "be hit", "be missed", "take damage", "fail a save", "use a power", "drop"].flatMap(
    (event) => [`${who} ${event}`, `${who} would ${event}`],
  ),
);
const MOMENTS = ["start of your turn", "end of your turn", "end of an enemy's turn", "start of combat"];

/** What the rule system lets a file say: one of its saves, how a resistance is written, and sizes. */
function dialect(system) {
  const { rules } = openScenario({
    data: { rules: system, creatures: { a: { hp: 1 } }, sides: { x: { a: 1 }, y: { a: 1 } } },
  }).resolve().scenario;
  return {
    save: Object.keys(rules.saves ?? {})[0] ?? "flat",
    halves: rules.resistance === "halve",
    sizes: rules.sizes?.large ? [{}, { size: "large" }] : [{}],
  };
}

const distance = one("5 ft", "10 ft", "25 ft");
const MOVES = fc.oneof(
  ...["push", "pull", "slide"].map((how) => key(how, distance)),
  ...["shift", "move", "teleport"].map((how) =>
    merged(key(how, distance), one({ target: "self" }), sometimes("direction", one("toward", "away"))),
  ),
);
const MOVE_TRIGGERS = ["you move", "an enemy moves", "an enemy shifts", "an enemy would move", "an ally would shift"];

function powers(save, summons, moves) {
  const until = fc.oneof(
    key(
      "until",
      one(
        ...["start", "end"].flatMap((edge) => [`${edge} of your next turn`, `${edge} of its next turn`]),
        ...["2 rounds", "end of turn", "end of encounter", "concentration", "you are incapacitated"],
        ["it takes damage", "3 rounds"],
      ),
    ),
    one({ until: "save ends", save: `${save} vs 12` }),
  );
  const condition = one(...Object.keys(CONDITIONS), "prone");
  const lasting = fc.oneof(key("apply", condition), key("ongoing", damage), key("modifier", modifier));
  const still = fc.oneof(key("startOfTurn", damage), key("endOfTurn", damage), key("modifiers", some(modifier, 1, 1)));
  const zone = moves
    ? merged(
        fc.oneof(still, key("onEnter", damage), one({ startOfTurn: { slide: "5 ft" } })),
        one({}, { terrain: "difficult" }, { terrain: "solid" }, { follows: "self" }),
      )
    : still;
  const triggers = moves ? fc.oneof(one(...TRIGGERS, ...MOMENTS), one(...MOVE_TRIGGERS)) : one(...TRIGGERS, ...MOMENTS);
  const step = merged(
    fc.oneof(
      key("damage", damage),
      merged(key("damage", damage), key("target", one("self", "another enemy", "each enemy within 5 ft of target"))),
      merged(lasting, until, sometimes("target", one("self", "one ally")), sometimes("onEnd", damage)),
      merged(lasting, until),
      merged(
        fc.oneof(key("heal", dice), key("tempHp", dice)),
        key("target", one("self", "you or one ally", "one dying ally")),
      ),
      one({ remove: "hexed" }, { lose: 3 }, { push: "5 ft" }, { gain: { focus: 1 } }, { spend: { focus: 1 } }),
      one({ use: "strike" }, { use: "strike", times: 2 }),
      merged(key("zone", zone), key("until", one("2 rounds", "concentration"))),
      ...(moves ? [{ weight: 5, arbitrary: MOVES }] : []),
      ...(summons ? [merged(one({ summon: "imp" }), key("until", one("2 rounds", "concentration")))] : []),
    ),
    sometimes("if", test),
  );
  const steps = some(step, 1, 3);
  const blow = fc.tuple(damage, some(step, 0, 2)).map(([first, more]) => [first, ...more]);
  const roll = fc.oneof(
    merged(
      key("attack", fc.oneof(between(0, 9), one([8, 3]))),
      key("hit", blow),
      sometimes("miss", one("half", "2")),
      sometimes("onCrit", steps),
    ),
    merged(one({ save: `${save} vs 13` }), key("fail", blow), sometimes("success", one("half"))),
    key("effect", steps),
  );
  const aim = one(
    { target: "one enemy" },
    { range: "ranged 60 ft", target: "up to 2 enemies" },
    { range: "burst 10 ft within 60 ft" },
    { range: "cone 15 ft", catches: 2 },
    ...(moves ? ["close blast 10 ft", "line 30 ft", "wall 15 ft within 30 ft"].map((range) => ({ range })) : []),
  );
  const price = one({}, { usage: "encounter" }, { usage: "2/day" }, { usage: "recharge 5" }, { cost: { focus: 1 } });
  const active = merged(roll, aim, price, sometimes("action", one("free")));
  const reaction = merged(
    fc.oneof(
      merged(key("trigger", triggers), roll),
      merged(key("trigger", one(...TRIGGERS.filter((words) => words.includes("would")))), one({ effect: "cancel" })),
    ),
    key("action", one("free", "none")),
    key("usage", one("1/round", "encounter", "2/encounter")),
  );
  return { active, reaction };
}

function creature({ save, halves }, summons, moves) {
  const { active, reaction } = powers(save, summons, moves);
  const pick = one("weakest enemy", "strongest enemy", "random enemy", "nearest enemy");
  const strike = fc.record({ attack: between(2, 9), hit: damage });
  const line = rarely(key("if", test));
  const arsenal = fc
    .tuple(strike, some(fc.tuple(active, line), 0, 3), some(reaction, 0, 2), pick)
    .map(([strike, actives, reactions, target]) => ({
      powers: {
        strike,
        ...named(
          "power",
          actives.map(([power]) => power),
        ),
        ...named("reaction", reactions),
      },
      tactics: [...actives.map(([, line], index) => ({ use: `power${index}`, ...line })), { use: "strike", target }],
    }));
  return merged(
    fc.record({ hp: one(6, 15, 30, "4d8+4"), ac: between(10, 17), initiative: between(0, 2), hero: fc.boolean() }),
    one({ resources: { focus: 2 } }, { resources: { focus: "1/round" } }),
    arsenal,
    sometimes("tempHp", between(1, 6)),
    sometimes("resist", one(halves ? ["fire"] : { fire: 3 })),
    sometimes("vulnerable", one(halves ? ["cold"] : { cold: 3 })),
    sometimes("immune", one(["fire"], ["frozen"], ["critical hits"])),
    sometimes("reduction", one(2)),
    sometimes("conditions", one(["hexed"], ["hardy"])),
    sometimes("modifiers", some(modifier, 1, 2)),
  );
}

export function scenarios(system, moves = false) {
  const words = dialect(system);
  const fighter = creature(words, true, moves);
  const count = fc.oneof(between(1, 3), between(1, 3), fc.record({ count: between(1, 2), surprised: one(true) }));
  return fc.record({
    rules: one(system),
    maxRounds: one(3, 12),
    conditions: one(CONDITIONS),
    creatures: fc.record({ knight: fighter, mage: fighter, ogre: fighter, imp: creature(words, false, moves) }),
    sides: merged(
      key("red", fc.record({ knight: count, mage: count })),
      key("blue", merged(key("ogre", count), sometimes("mage", count))),
      sometimes("green", key("ogre", count)),
    ),
  });
}

/** A knight, two mages and three ogres, with room at each ogre for a large one. */
const drawnMaps = layouts(10, 7, one([1, 1, 1, 2, 2, 2]), "........~#").map(
  ({ drawn }) => `${drawn.join("\n").replace("A", "K").replace(/[BC]/g, "M").replace(/[DEF]/g, "O")}\n`,
);
const RED = { red: { knight: { at: "K" }, mage: { at: "M" } } };
const BLUE = { blue: { ogre: { at: "O" } } };

/** The same on a drawn map, with powers that move creatures. */
export function skirmishes(system) {
  const size = one(...dialect(system).sizes);
  return fc.tuple(scenarios(system, true), drawnMaps, size).map(([scenario, map, size]) => ({
    ...scenario,
    creatures: { ...scenario.creatures, ogre: { ...scenario.creatures.ogre, ...size } },
    sides: { ...RED, ...BLUE },
    map,
  }));
}

/** Fights in a row, on an open field or with no map. */
export function days(system) {
  const encounter = merged(
    fc.record({ sides: key("blue", key("ogre", between(1, 2))), repeat: between(1, 2) }),
    one({}, { map: { apart: "30 ft" } }),
    sometimes("surprised", one(["red"], ["blue"])),
    one({}, { rest: "short" }, { rest: "long" }),
  );
  return fc.tuple(scenarios(system, true), some(encounter, 2, 3)).map(([scenario, encounters]) => ({
    ...scenario,
    sides: { red: { knight: 1, mage: 2 } },
    encounters: encounters.map((keys, index) => ({ name: `fight${index}`, ...keys })),
  }));
}

/** Plain fights, which the engine plays by its shortest way unless they are recorded. */
export function brawls(system) {
  const strike = merged(fc.record({ attack: between(0, 12), hit: damage }), sometimes("times", between(2, 3)));
  const fighter = fc.record({
    hp: one(1, 12, 30, "4d8+4"),
    ac: between(8, 22),
    initiative: between(0, 2),
    hero: fc.boolean(),
    powers: key("strike", merged(strike, sometimes("critical", one("19-20")), sometimes("miss", one("half", "2")))),
  });
  return fc.record({
    rules: one(system),
    maxRounds: one(3, 100),
    creatures: fc.record({ knight: fighter, mage: fighter, ogre: fighter }),
    sides: fc.record({
      red: fc.record({ knight: between(1, 3), mage: between(1, 2) }),
      blue: key("ogre", between(1, 5)),
    }),
  });
}

const HOUSE_RULES = {
  d20: one("2d10", "3d6", "1d12+1d8", "2d20kh1"),
  hitOn: one("equal or more", "more"),
  degrees: one(0, 5, 10),
  natural1: one("miss", "one degree worse", "nothing"),
  confirmCriticals: fc.boolean(),
  criticalDamage: one("reroll", "multiply", "maximum", "double-dice", "double-total", "max-plus-roll", "none"),
  naturalSaves: one("automatic", "one degree", "nothing"),
  sameTypeBonuses: one("best", "stack"),
  sameTypePenalties: one("worst", "stack"),
  multipleAttackPenalty: one({ normal: [0, -5, -10] }, { normal: [0, -2] }),
  leastDamage: one(0, 1, 6),
  leastHalfDamage: one(0, 1),
  resistance: one("amount", "halve"),
  halving: one("before resistance", "after resistance"),
  resistAll: one("once", "against one type", "for each type"),
  combinedTypes: one("split", "split and round", "lowest resistance"),
  damageBonusNeedsDice: fc.boolean(),
  massiveDamage: one("none", { damage: 12 }, { leftOver: 5 }, { damage: 10, save: "flat vs 10" }),
  whoCanBeDying: one("everyone", "heroes", "nobody"),
  dyingRollsAt: one("start of turn", "end of turn", "end of round"),
  damageWhileDying: fc.boolean(),
};
const CRITS = merged(
  sometimes("natural20", one("crit", "hit", "one degree better", "nothing")),
  sometimes("wideCritical", one("always", "if it hits")),
);
const DYING = one(
  {},
  { dying: "clock", negativeHp: true, stats: { deadAt: -10 } },
  ...["saves", "recovery", "none"].flatMap((dying) => [{ dying }, { dying, negativeHp: false }]),
);

/** Fixed modifiers, which leave an attack plain. */
const bonuses = some(
  fc.record({ add: one(-9, -2, 1, 3), to: one("attack", "damage", "ac"), type: one("luck", "morale") }),
  0,
  3,
);

/** `brawls` or `scenarios` under a system with about half of these rules changed. */
export function houseRuled(system, kind) {
  const changes = Object.entries(HOUSE_RULES).map(([name, value]) => fc.oneof(one({}), key(name, value)));
  return merged(one({ extends: system }), CRITS, DYING, ...changes).chain((rules) =>
    fc.tuple(kind(rules), bonuses).map(([scenario, modifiers]) => ({
      ...scenario,
      creatures: { ...scenario.creatures, knight: { ...scenario.creatures.knight, modifiers } },
    })),
  );
}
