// Rules in paragraphs that belong to no ability, such as those on a hydra's heads.
import { sentencesOf } from "../prose/sentences.js";
import type { ThirdCreature } from "./creature.js";
import type { Note } from "./notes.js";
import { shortened } from "./specials/index.js";

const RULES =
  /\dd\d|\bDC \d+ (?:Fort|Ref|Will)|\b(?:hit points|points? of (?:\w+ )?damage|(?:double|half|no|extra|normal) damage|attacks? of opportunity|(?:bonus|penalty) (?:on|to) (?:its |their |all )?(?:attack|damage|sav|AC\b|Armor|grapple)|no penalty|saving throws?|(?:Fortitude|Reflex|Will) saves?|immun(?:e|ity) to|(?:free|move|standard|full-round) action|miss chance|can(?:not)? be (?:killed|slain|flanked|tripped)|can (?:only|attack with all))\b/;

/** Those before the first ability's name. The later ones carry an ability on. */
function looseIn(notes: Note[]): Note[] {
  const end = notes.findIndex(({ title }) => title);
  return notes.filter(({ title }, at) => end < 0 || at < end || title === "Feats");
}

export function listLooseRules({ sheet, unmodelled }: ThirdCreature): void {
  for (const scope of ["own", "shared"])
    for (const { text } of looseIn(sheet.notes.filter((note) => note.scope === scope))) {
      const sentences = sentencesOf(text);
      const first = sentences.findIndex((sentence) => RULES.test(sentence));
      if (first >= 0) unmodelled.add(shortened(sentences.slice(first).join(" ")));
    }
}
