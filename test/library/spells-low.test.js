// The spells of levels 0 to 3. A script read their figures from the text of the System Reference Documents 5.1 and 5.2.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { holdToBook } from "./spell-support.js";
import { namesIn, written } from "./support.js";

const json = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));
const FIGURES = json("spells-low-figures.json");
const LEFT_OUT = json("spells-low-left-out.json");

const using = (act, keys) => ({ powers: { act }, tactics: [{ use: "act" }], ...keys });
const answering = (act, book) => ({ stage: { foe: using(act) }, book });
const after = (act, keys) => ({ stage: { foe: using(act, { initiative: 200 }), ...keys } });
const onMap = { stage: { map: { apart: "5 ft" } } };

/** It adds to a weapon's hit, which here deals nothing of its own. */
const onHit = (book, more) => ({
  stage: { caster: { powers: { jab: { keywords: ["weapon"], attack: 5, hit: 0 } } }, next: ["jab"] },
  power: "jab",
  book: { roll: undefined, types: undefined, ...book },
  ...more,
});
/** It gives a power, which the caster then uses. */
const giving = (power, book) => ({ stage: { next: [power], maxRounds: 2 }, power, book });

// `book` is for where the text's first figures are those of an option that is not played, or of a power that the spell gives.
const BOTH = {
  "acid-arrow": { exact: false },
  "animal-friendship": { stage: { foe: { keywords: ["beast"], abilities: { int: 3 } } } },
  "bestow-curse": { book: { damage: undefined } },
  "calm-emotions": { book: { roll: null } },
  counterspell: answering({ level: 3, usage: "daily", effect: 1 }),
  "dispel-magic": after({ level: 1, usage: "daily", effect: { modifier: { add: 1, to: "ac" } } }),
  "divine-favor": onHit(),
  "enlarge-reduce": { ...onHit(), stage: { ...onHit().stage, maxRounds: 2 } },
  "expeditious-retreat": onMap,
  "flame-blade": giving("flame-blade-strike", { roll: undefined }),
  "flaming-sphere": { power: "sphere-burn" },
  "heat-metal": { book: { roll: null } },
  "hellish-rebuke": answering({ effect: 1 }),
  "hunters-mark": onHit(),
  "lesser-restoration": { stage: { caster: { conditions: ["poisoned"] } } },
  "misty-step": onMap,
  "plant-growth": onMap,
  "remove-curse": after({ keywords: ["curse"], effect: { apply: "poisoned" } }),
  sanctuary: answering({ attack: 2, hit: 1 }),
  shield: answering({ attack: 2, hit: 1 }, { roll: undefined }),
  shillelagh: { book: { range: "self" } },
  "spare-the-dying": after({ effect: 5 }, { friend: { hero: true, hp: 5, initiative: -50 } }),
  "spike-growth": { book: { damage: undefined } },
  "vampiric-touch": { book: { range: "touch" } },
  "warding-bond": { stage: { friend: {} } },
  web: { book: { damage: undefined } },
  "wind-wall": { book: { concentration: false } },
};

holdToBook("5e", FIGURES["5e"], {
  ...BOTH,
  // Strength 10, and the claws' +1.
  "alter-self": giving("altered-claws", { roll: undefined, damage: { 2: "1d6+1" } }),
  "branding-smite": onHit(),
  "conjure-animals": { book: { range: "self", roll: undefined } },
  moonbeam: { power: "moonbeam-burn" },
  "produce-flame": { book: { range: 30 } },
  "spirit-guardians": { power: "guardian-spirits" },
});

holdToBook("5e-2024", FIGURES["5e-2024"], {
  ...BOTH,
  "alter-self": giving("altered-claws", { roll: undefined, damage: { 2: "1d6+mod" } }),
  // Ten feet around a Large pack.
  "conjure-animals": { power: "place-pack", book: { area: { shape: "sphere", feet: 15 } } },
  "divine-smite": onHit({ range: "touch" }),
  "dragons-breath": giving("exhale-fire", { area: undefined }),
  "ensnaring-strike": onHit({ range: "touch", roll: undefined }, { power: "ensnaring-strike" }),
  hex: onHit(),
  "ice-knife": { power: "ice-knife-burst", book: { roll: undefined, types: ["cold"], damage: { 1: "2d6", 3: "4d6" } } },
  "mind-spike": { book: { concentration: false } },
  "phantasmal-force": { exact: false, book: { area: undefined } },
  "produce-flame": { book: { action: "action", range: 60 } },
  "searing-smite": onHit({ range: "touch" }),
  "shining-smite": onHit({ range: "touch" }),
  "sorcerous-burst": { dice: false, exact: false },
  "spare-the-dying": { ...BOTH["spare-the-dying"], book: { range: 120 } },
  "true-strike": {
    stage: { caster: { weapons: { staff: { damage: "1d6 bludgeoning" } } } },
    book: {
      range: "touch",
      roll: "melee",
      types: ["radiant"],
      damage: { 1: "1d6+mod", 5: "2d6+mod", 11: "3d6+mod", 17: "4d6+mod" },
    },
  },
});

test.each(["5e", "5e-2024"])("%s accounts for each spell, and plays nine in ten combat spells in full", (rules) => {
  const { inBook, missing, notCombat } = LEFT_OUT[rules];
  const played = Object.keys(FIGURES[rules]);
  expect(new Set([...played, ...missing, ...notCombat]).size).toBe(inBook);
  expect(namesIn(rules, "spells").filter((name) => [...missing, ...notCombat].includes(name))).toEqual([]);
  const inFull = played.filter((name) => !written(rules, "spells", name).unmodelled);
  expect(inFull.length / (played.length + missing.length)).toBeGreaterThanOrEqual(0.9);
});
