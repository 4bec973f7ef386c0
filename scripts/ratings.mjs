// Rates the library's own monsters, powers or classes, and prints how often the answer is the known one.
// Usage, after a build: ratings.mjs monsters|powers|classes [RULES] [--every 4] [--levels 1,5,9]
import { parseArgs } from "node:util";
import { parse } from "yaml";
import { InputError, rank, rate, rules, show } from "../dist/index.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { every: { type: "string", default: "1" }, levels: { type: "string" }, workers: { type: "string" } },
});
const [what, system = "5e"] = positionals;
const options = { rules: system, workers: values.workers && Number(values.workers) };
const sample = (items) => items.filter((_, at) => at % Number(values.every) === 0);
const file = (data) => ({ text: JSON.stringify({ rules: system, ...data }) });
const share = (items, isRight) => `${items.filter(isRight).length} of ${items.length}`;
const creatures = Object.entries(rules(system).creatures);

async function monsters() {
  const printed = creatures.filter(([, it]) => !it.hero && (it.challenge !== undefined || it.level >= 0));
  const text = `creatures:\n${sample(printed.map(([name]) => `  ${name}: {extends: ${name}}`)).join("\n")}`;
  const rows = (await rank({ text }, { ...options, combats: 160 })).ranked.map(({ creature, rating, playsAs }) => {
    const [above, below = 1] = rating.split("/").map(Number);
    const off = (playsAs.mean - above / below) / Math.max(1, above / below / 4);
    return { creature, rating, playsAs: playsAs.mean.toFixed(1), off: Math.abs(off) };
  });
  console.table(rows.sort((a, b) => b.off - a.off).slice(0, 20));
  console.log(`Within 1, or within 25% above 4: ${share(rows, ({ off }) => off <= 1)}`);
}

async function powers() {
  const listed = ["spells", "powers"].flatMap((kind) => show(kind, { rules: system }).found);
  const leveled = listed.flatMap(({ name, section }) => {
    const power = parse(show(name, { rules: system }).yaml)[section]?.[name];
    return power?.level === undefined || power.unmodelled ? [] : { name, section, power };
  });
  const rows = [];
  for (const { name, section, power } of sample(leveled)) {
    const doubled = { extends: name, modifiers: [...(power.modifiers ?? []), { multiply: 2, to: "damage" }] };
    try {
      const plain = await rate(file({}), { ...options, power: name });
      const hurts = /area|single-target|damag/.test(plain.peerGroup) && !power.zone;
      const twice = hurts && (await rate(file({ [section]: { [name]: doubled } }), options));
      rows.push([plain, twice].map((it) => it?.verdict?.kind));
      const worth = (it) => (it ? `${it.verdict.kind} ${it.worth.mean.toFixed(2)}` : "");
      const band = `${plain.band.low.toFixed(2)} to ${plain.band.high.toFixed(2)}`;
      console.log([name, plain.peerGroup, band, worth(plain), worth(twice)].join(" | "));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.log(`${name} | ${error.message.split("\n")[0]}`);
    }
  }
  console.log(`Within as written: ${share(rows, ([plain]) => plain === "within")}`);
  const damaging = rows.filter(([, twice]) => twice);
  console.log(`Above with its damage doubled: ${share(damaging, ([, twice]) => twice === "above")}`);
}

async function classes() {
  const { levels } = values;
  const better = (name) => ({
    extends: name,
    traits: { better: { modifiers: ["attack", "damage"].map((to) => ({ add: 3, to })) } },
  });
  for (const [name] of sample(creatures.filter(([, it]) => it.hero))) {
    const rating = await rate(file({ creatures: { better: better(name) } }), { ...options, levels });
    const compared = rating.levels.filter((level) => level.classes[name]);
    const rises = (figure) => share(compared, (level) => level[figure].mean > level.classes[name][figure].mean);
    console.log(`${name}: damage rises at ${rises("damagePerRound")} levels, and worth at ${rises("worth")}`);
  }
}

await { monsters, powers, classes }[what]();
