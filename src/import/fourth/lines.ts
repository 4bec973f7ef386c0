import { isInOneCase, sentenceCase } from "../capitals.js";
import { readMarkup } from "../markup.js";

/** One line of a 4e or Orcus text, without its markup. */
export interface FourthLine {
  text: string;
  number: number;
  isQuoted: boolean;
  isHeading: boolean;
}

/** What stands between a power's usage and its keywords. */
export const STAR = /[●✦◆♦•✧⬥]| \* /;

export function linesOf(file: string): FourthLine[] {
  return readMarkup(file).lines.flatMap(({ text, number, heading, quotation }, index, all) => {
    const line = {
      text: text
        .replace(/\b(at)[ –—](will)\b(?=$|[ ]?[),;●✦])/gi, "$1-$2")
        .replace(/ \* /g, " ● ")
        .replace(/[*|]|^-{3,}$/g, "")
        .replace(/ +/g, " ")
        .trim(),
      number,
      isQuoted: quotation > 0,
      isHeading: heading > 0,
    };
    // An empty line marks the end of a quotation.
    const isLast = quotation > 0 && all[index + 1]?.quotation !== quotation;
    return isLast ? [line, { text: "", number, isQuoted: false, isHeading: false }] : line;
  });
}

export interface TitledLines {
  name: string;
  line: number;
  lines: string[];
}

/**
 * Cuts a text at each line that `nameOn` knows. It gives the name that the line holds, or "" if the name is on the
 * line before. A section ends at a heading of the document or, in a quotation, with the quotation.
 */
export function sectionsOf(lines: FourthLine[], nameOn: (text: string) => string | undefined): TitledLines[] {
  const sections: TitledLines[] = [];
  let open: TitledLines | undefined;
  let isQuoted = false;
  let previous: FourthLine | undefined;
  for (const line of lines) {
    const own = line.text.length < 200 ? nameOn(line.text) : undefined;
    if (own !== undefined) {
      if (!own && open && open.lines.length > 1 && open.lines.at(-1) === previous?.text) open.lines.pop();
      const title = own ? line : (previous ?? line);
      open = { name: own || title.text, line: title.number, lines: [line.text.slice(own.length).trim()] };
      isQuoted = line.isQuoted;
      sections.push(open);
    } else if (line.isHeading && !/\b(?:traits|actions)$|\(|[●✦]/i.test(line.text)) open = undefined;
    else if (isQuoted && !line.isQuoted && !line.text) open = undefined;
    else if (line.text) open?.lines.push(line.text);
    if (line.text) previous = line;
  }
  return sections.map(withCapitals);
}

function withCapitals(section: TitledLines): TitledLines {
  const { lines } = section;
  if (!isInOneCase(lines)) return section;
  return { ...section, lines: lines.map((line, index) => sentenceCase(line, lines[index - 1])) };
}

export function wordsOf(list: string): string[] {
  return list
    .toLowerCase()
    .split(/[,;]/)
    .map((word) => word.trim().replace(/ /g, "-"))
    .filter((word) => /^[a-z][a-z-]*$/.test(word));
}

/** A heading's keywords, and what stands among them that is more than a keyword and must be read as prose. */
export function keywordsOf(list: string): { keywords: string[]; rest: string } {
  const items = list.split(/[,;]/).map((item) => item.trim());
  const at = items.findIndex((item) => !/^(?:[a-z][a-z-]*(?: [a-z-]+)?)?$/i.test(item));
  if (at < 0) return { keywords: wordsOf(list), rest: "" };
  return { keywords: wordsOf(items.slice(0, at).join()), rest: list.slice(list.indexOf(items[at])).trim() };
}

/** Joins a line to an entry's text: a labelled line stands alone, and any other was only wrapped. */
export function joinLine(text: string, line: string): string {
  if (!text) return line;
  return `${text}${/^[a-z][\w ]{1,30}(?: \([\w ]+\))?:/i.test(line) ? "\n" : " "}${line}`;
}
