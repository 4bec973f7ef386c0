// The published books that the importer is measured on, which are not part of the project. What each creature should have is
// read here by simple means of its own, never taken from the importer.
import { createHash } from "node:crypto";

const number = (text, pattern) => Number(pattern.exec(text)?.[1].replace(",", ""));
export const isAction = (text) =>
  /attack(?: roll)?:[\W_]{0,3}[+−-]?\d|\d vs\.? (?:ac|fort|ref|will)|DC \d+ \w+ (?:saving throw|save|half|negates)|saving throw:[\W_]{0,3}DC/i.test(
    text,
  );
export const averagesIn = (text) => [...text.matchAll(/(\d+) \((\d+d\d+(?: ?[+−–-] ?\d+)?)\)[a-z ]{0,16} damage/gi)];
const action = (name, text) => ({ name, text });

function fromJson(text) {
  return JSON.parse(text).map((each) => ({
    name: each.name,
    hp: each.hit_points,
    // Where several are printed, the first is its own and a later one may be with its shield.
    ac: each.armor_class.filter(({ type }, index) => index === 0 || type === "armor").map(({ value }) => value),
    actions: [each.actions, each.legendary_actions, each.reactions].flatMap((list = []) =>
      list.map(({ name, desc }) => action(name, desc)),
    ),
  }));
}

function fromMarkdown(text) {
  const blocks = text.split(/^#{2,3} /m).filter((block) => block.includes("**HP**"));
  return blocks.map((block) => ({
    name: block.split("\n")[0].trim(),
    hp: number(block, /\*\*HP\*\* ([\d,]+)/),
    ac: [number(block, /\*\*AC\*\* (\d+)/)],
    actions: block
      .split(/^#### /m)
      .filter((section) => /^[\w ]*actions/i.test(section))
      .flatMap((section) => section.split(/^\*\*_/m).slice(1))
      .map((entry) => action(entry.split("_**")[0], entry)),
  }));
}

function fromOrcus(text) {
  const blocks = text.split(/^> ?#+ /m).filter((block) => block.includes("**HP:**"));
  return blocks.map((whole) => {
    const block = whole.split(/\n(?!>)\s*\n/)[0];
    const stat = (label) => number(block, new RegExp(`\\*\\*${label}:\\*\\* (\\d+)`));
    const entries = block.split(/^>[^*\w\n]*\*\*(?=[^*:]+\*\*)/m).slice(1);
    return {
      name: block.split("\n")[0].trim(),
      hp: stat("HP"),
      ac: [stat("AC")],
      defenses: { fortitude: stat("Fort"), reflex: stat("Ref"), will: stat("Will") },
      actions: entries.map((entry) =>
        action(/^> \*?([\w ]+) aura \d/m.exec(entry)?.[1] ?? entry.split("**")[0], entry),
      ),
    };
  });
}

function fromOpen5e(text) {
  return JSON.parse(text).map(({ fields }) => {
    const actions = ["actions", "bonus_actions", "legendary_actions", "reactions"]
      .flatMap((key) => JSON.parse(fields[`${key}_json`] || "null") ?? [])
      .map(({ name, desc }) => action(name, desc));
    const routine = actions.find(({ name }) => /^multiattack/i.test(name));
    return { name: fields.name, hp: fields.hit_points, ac: [fields.armor_class], actions, routine };
  });
}

const plain = (html) => html.replace(/<[^>]*>/g, "").replace(/[−–]/g, "-");

function fromTables(text) {
  return [...text.matchAll(/^#+ (.*)$|<table.*?<\/table>/gm)].flatMap(({ 0: table, 1: isHeading }, at, all) => {
    if (isHeading || !/>Hit Dice[\s:]*</.test(table) || !/>Armor Class/.test(table)) return [];
    const rows = table
      .split("<tr>")
      .map((row) => [...row.matchAll(/<t[hd][^>]*>(.*?)<\/t[hd]>/g)].map((it) => plain(it[1])));
    const row = (label) => rows.find(([first = ""]) => first.startsWith(label))?.slice(1) ?? [];
    const heading = all.slice(0, at).findLast((it) => it[1] && it[1] !== "Combat")[1];
    return row("Hit Dice").map((dice, column) => {
      const [saves, full] = [row("Saves")[column] ?? "", row("Full Attack")[column] ?? ""];
      const save = (label) => number(saves, new RegExp(`${label} ?([+-]?\\d+)`));
      const isRoutine = /^\d|\d\/\+|\) and /.test(full);
      return {
        name: rows[1].length > 2 ? rows[1][column + 1] : heading,
        byPlace: true,
        hp: number(dice, /\(([\d,]+) ?hp\)/),
        ac: [Number.parseInt(row("Armor Class")[column].replace(/^AC /, ""), 10)],
        saves: { fortitude: save("Fort"), reflex: save("Ref"), will: save("Will") },
        actions: [],
        isArmed: /\d (?:melee|ranged)/.test(full),
        routine: isRoutine ? action("Full Attack", full) : undefined,
      };
    });
  });
}

function fromOrcusPowers(text) {
  const blocks = text.split(/^> ?#+ /m).map((whole) => whole.split(/\n(?!>)\s*\n/)[0]);
  const attacks = blocks.filter((block) => /^> \*\*(?:At-Will|Encounter|Daily)[ *]+Attack/m.test(block));
  return attacks.map((block) => ({ name: block.split("\n")[0].trim(), isPower: true, text: block }));
}

/** How to cut a book into entries, each with a name, and to put some together again. */
const JSON_LIST = {
  cut: (text) => JSON.parse(text).map((entry) => [entry.fields?.name ?? entry.name, entry]),
  join: (entries) => JSON.stringify(entries, null, 1),
};
const headed = (heading) => ({
  cut: (text) => text.split(heading).map((entry) => [entry.split("\n")[0].replace(/[>#]/g, "").trim(), entry]),
  join: (entries) => entries.join(""),
});

/** `targets` are the least shares that the whole book must keep: of creatures that are right, of actions or powers read in full, of routines played. */
export const BOOKS = [
  { file: "srd-5.1-monsters-a-to-l.json", read: fromJson, ...JSON_LIST, targets: { creatures: 0.98, actions: 0.9 } },
  {
    file: "srd-5.2-monsters-a-to-l.md",
    read: fromMarkdown,
    ...headed(/^(?=## )/m),
    targets: { creatures: 0.98, actions: 0.88 },
  },
  {
    file: "orcus-monsters-part.md",
    read: fromOrcus,
    ...headed(/^(?=> ?#+ )/m),
    targets: { creatures: 0.98, actions: 0.85 },
  },
  {
    file: "orcus-classes-and-powers-part.md",
    read: fromOrcusPowers,
    ...headed(/^(?=> ?#+ )/m),
    targets: { powers: 0.6 },
  },
  {
    file: "srd-3.5-monsters-a-to-l.md",
    read: fromTables,
    ...headed(/^(?=## )/m),
    targets: { creatures: 0.95, routines: 0.85 },
  },
  ...["menagerie-a-to-l", "tome-of-beasts", "tome-of-beasts-3"].map((name) => ({
    file: `open5e-${name}.json`,
    read: fromOpen5e,
    ...JSON_LIST,
    targets: { creatures: 0.95, routines: 0.85 },
  })),
];

/** A third of each book, by its names alone, is set aside: the reader is never tuned on it. */
const isAside = (name) => createHash("sha256").update(name).digest()[0] % 3 === 0;

export function partOf({ cut, join }, text, part) {
  if (part === "all") return text;
  return join(cut(text).flatMap(([name, entry]) => (isAside(name) === (part === "aside") ? [entry] : [])));
}
