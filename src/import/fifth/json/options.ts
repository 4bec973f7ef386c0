// Files of JSON often cut an action at each name in bold, so that its options look like actions with no limit on their use.
import type { Entry } from "../../block.js";

const LIST_LINE = /^(?:\d|at will|cantrips)/i;
/** A usage, a cost or a spell's level marks an entry as one of its own. */
const OWN = /\((?:recharge|costs|\d+(?:\/day|\)|\w\w-level)|cantrip)|^multiattack/i;

const wordsOf = (name: string) =>
  (
    name
      .toLowerCase()
      .split(/[(:]/)[0]
      .match(/\p{L}{4,}/gu) ?? []
  ).map((word) => word.replace(/s$/, ""));
const sharesWord = (a: Entry, b: Entry) => wordsOf(a.name).some((word) => wordsOf(b.name).includes(word));

function isOption(entry: Entry, [offer, first, second]: Entry[]): boolean {
  if (entry.section !== offer.section) return false;
  if (LIST_LINE.test(entry.name)) return true;
  const end = offer.text.slice(-200);
  if (OWN.test(entry.name) || !/:$|\bone of the following[^.]*\.$/.test(end)) return false;
  if (sharesWord(entry, offer) || (/breath/i.test(offer.name) && /\bexhales\b/.test(entry.text))) return true;
  if (!end.endsWith(":")) return false;
  if (!first) return true;
  // Where no name shows how far the list goes, it is safer to take too much, since that is named as not modelled.
  return (
    sharesWord(entry, first) ||
    (/one of the following/.test(end) && !(second && sharesWord(first, offer)) && !/attack( roll)?:/i.test(entry.text))
  );
}

export function withOptionsJoined(entries: Entry[]): Entry[] {
  const groups: Entry[][] = [];
  for (const entry of entries) {
    const group = groups.at(-1);
    if (group && isOption(entry, group)) group.push(entry);
    else groups.push([entry]);
  }
  return groups.map(([offer, ...options]) => {
    const lines = options.map(
      ({ name, text }) => `${name.replace(/:$/, "")}${LIST_LINE.test(name) ? ":" : "."} ${text}`,
    );
    return { ...offer, text: [offer.text, ...lines].join("\n") };
  });
}
