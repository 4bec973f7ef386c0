// Draws at random from what the importer calls read in full, and prints each text beside its YAML, to be compared by reading.
// Usage, after a build: draw.mjs SEED [COUNT] [PART]
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { stringify } from "yaml";
import { importFile } from "../dist/index.js";
import { BOOKS, isAction, partOf } from "./books.mjs";

const [seed, count = 100, part = "aside"] = process.argv.slice(2);
const bare = (name) => name.replace(/\(.*?\)|[^\p{L}\d]/gu, "").toLowerCase();
const startingAs = (name, pairs) => pairs.filter(([key]) => bare(key).startsWith(bare(name)));

function inFull(expected, items) {
  const item = items.find(({ name }) => bare(name) === bare(expected.name));
  if (!item) return [];
  if (expected.isPower) {
    const family = startingAs(
      item.key,
      items.map(({ key, definition }) => [key, definition]),
    );
    return item.unmodelled.length > 0 ? [] : { name: item.name, text: expected.text, powers: family };
  }
  // A legendary action that uses another may have its name, and comes after it.
  const isFull = ({ name }) => item.actions.find((each) => bare(each.name) === bare(name))?.isFull;
  const actions = [...expected.actions.filter(({ text }) => isAction(text)), expected.routine ?? []].flat();
  return actions.filter(isFull).map(({ name, text }) => ({
    name: `${item.name}, ${name}`,
    text,
    powers: Object.entries(item.definition.powers ?? {}).filter(([key, { cost = {} }]) =>
      [key, ...Object.keys(cost)].some((each) => bare(each).startsWith(bare(name))),
    ),
  }));
}

const all = BOOKS.flatMap((book) => {
  const text = partOf(book, readFileSync(`../shared/stat-blocks/${book.file}`, "utf8"), part);
  const { items } = importFile({ text, name: book.file });
  return book.read(text).flatMap((expected) => inFull(expected, items));
});
const lot = ({ name }) => createHash("sha256").update(`${seed} ${name}`).digest("hex");
const drawn = all.sort((a, b) => lot(a).localeCompare(lot(b))).slice(0, Number(count));
const flow = { collectionStyle: "flow", lineWidth: 0, flowCollectionPadding: false };
for (const [at, { name, text, powers }] of drawn.entries())
  console.log(
    `${at + 1}. ${name}: ${text.replace(/[\s>*_]+/g, " ")}\n   ${stringify(Object.fromEntries(powers), flow)}`,
  );
console.log(`Drawn from ${all.length}.`);
