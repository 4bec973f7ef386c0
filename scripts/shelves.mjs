// Plays the ready-made creatures of a system in a mix of fights, and lists errors and the powers that were never used.
// Usage, after a build: shelves.mjs RULES [NAME...] [--levels 1,5,11] [--combats 200] [--spells]
// With --spells, the names are spells, each given alone to a plain caster.
import { parseArgs } from "node:util";
import { parse } from "yaml";
import { run, show } from "../dist/index.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { levels: { type: "string" }, combats: { type: "string", default: "200" }, spells: { type: "boolean" } },
});
const [rules, ...named] = positionals;
const section = values.spells ? "spells" : "creatures";
const names = named.length > 0 ? named : show(section, { rules }).found.map(({ name }) => name);
const definitionOf = (name) => parse(show(name, { rules }).yaml)[section][name];
const topLevel = rules === "4e" ? 30 : 20;
const levels = values.levels?.split(",").map(Number) ?? Array.from({ length: topLevel }, (_, i) => i + 1);

/** Plain opponents and a friend, sized to a level so that a fight lasts a few rounds. */
function cast(level) {
  const sized = (share, keys) => ({ level, hp: Math.ceil(share * (10 + 9 * level)), ...keys });
  const blow = (share, keys) => ({
    attack: 4 + Math.floor(level * 0.7),
    hit: `1d6+${Math.ceil(share * level)} slashing`,
    ...keys,
  });
  const fire = { usage: "encounter", keywords: ["spell", "level3"], range: "burst 10 ft within 60 ft" };
  const blast = { ...fire, save: `dex vs ${12 + (level >> 1)}`, fail: `${1 + (level >> 1)}d6 fire`, success: "half" };
  const shot = blow(0.6, { range: "ranged 80 ft", keywords: ["weapon"] });
  return {
    "test-friend": sized(1, {
      hero: true,
      keywords: ["humanoid"],
      powers: { blow: blow(1.5, { keywords: ["weapon"] }) },
    }),
    "test-brute": sized(2.5, {
      keywords: ["humanoid"],
      powers: { blow: blow(1.2, { times: 2, keywords: ["weapon"] }) },
    }),
    "test-minion": sized(0.25, { keywords: ["undead"], level: 1, powers: { blow: blow(0.3) } }),
    "test-caster": sized(0.8, { keywords: ["fiend"], powers: { shot, ...(rules === "4e" ? {} : { blast }) } }),
  };
}

const FIGHTS = [
  { foes: { "test-brute": 1 } },
  { foes: { "test-minion": 6, "test-caster": 1 } },
  { foes: { "test-caster": 1, "test-brute": 1, "test-minion": 2 }, map: { apart: "40 ft" } },
];

/** Adds each power's uses to `uses`, and gives the fights that ended in a draw. */
async function play(subject, level, params, uses) {
  let draws = 0;
  for (const { foes, map } of FIGHTS) {
    const creatures = { subject, ...cast(level) };
    const data = {
      rules,
      params,
      maxRounds: 30,
      map,
      creatures,
      sides: { a: { subject: 1, "test-friend": 1 }, b: foes },
    };
    const result = await run({ data }, { combats: Math.ceil(values.combats / FIGHTS.length), workers: 1 });
    draws += result.draw.mean / FIGHTS.length;
    for (const [power, figures] of Object.entries(result.sides.a.creatures.subject.powers ?? {}))
      uses.set(power, (uses.get(power) ?? 0) + figures.uses.mean);
  }
  return draws;
}

function trialsOf(name) {
  const definition = definitionOf(name);
  if (values.spells) {
    const level = Math.max(1, 2 * (definition.level ?? 1) - 1);
    const resources = { [`slot${Math.max(1, definition.level ?? 1)}`]: 2 };
    const weapons = { staff: { damage: "1d6 bludgeoning" } };
    const abilities = rules === "action-points" || rules === "pf2e" ? { int: 4, wis: 4 } : { int: 18, wis: 18 };
    return [
      { level, subject: { hero: true, level, hp: 8 + 6 * level, abilities, resources, weapons, spells: [name] } },
    ];
  }
  const subject = { extends: name };
  if (definition.level === "level" || definition.hero)
    return levels.map((level) => ({ level, params: { level }, subject }));
  const challenge = Number.parseInt(definition.challenge ?? definition.level ?? 1, 10);
  return [{ level: Math.max(1, Math.min(30, challenge || 1)), subject }];
}

const totals = { played: 0, failed: 0, inFull: 0, allUsed: 0 };
for (const name of names) {
  const uses = new Map();
  const notes = [];
  for (const { subject, level, params } of trialsOf(name)) {
    try {
      if ((await play(subject, level, params, uses)) > 0.5) notes.push(`mostly draws at level ${level}`);
    } catch (error) {
      notes.push(`ERROR at level ${level}: ${error.message}`);
      totals.failed++;
      break;
    }
  }
  const unused = [...uses].filter(([power, count]) => count === 0 && power !== "staff").map(([power]) => power);
  if (unused.length > 0) notes.push(`never used ${unused.join(", ")}`);
  if (notes.length > 0) console.log(`${name}: ${notes.join("; ")}`);
  totals.played++;
  totals.allUsed += +(unused.length === 0);
  totals.inFull += +!JSON.stringify(definitionOf(name)).includes('"unmodelled"');
}
console.log(
  `${totals.played} ${section} of ${rules}: ${totals.failed} with errors, ${totals.allUsed} with every power used, ${totals.inFull} with nothing unmodelled`,
);
process.exitCode = totals.failed > 0 ? 1 : 0;
