import { readMarkup, type TextLine } from "../markup.js";

/** A line of a stat block, without what Homebrewery adds to Markdown. */
export interface FifthLine extends Pick<TextLine, "number" | "text" | "bold" | "startsParagraph"> {
  isHeading: boolean;
  /** A Homebrewery frame or a quotation closed before it. */
  leavesFrame: boolean;
}

/** Rules, spacers, page breaks, page numbers and running titles. */
const FURNITURE = /^(?:[-:=\s]*|\\+(?:page|column)\w*|(?:\d+ )?System Reference Document [\d. ]+|Not for resale\..*)$/;
/** Blocks in double braces, styles in single ones, and the marks of definitions and of cells. */
const HOMEBREWERY = /\{\{[\w,:#%-]*|\}\}|\{[\w,-]{1,80}:[^{}]*\}|::|\|/g;
/** In such a line, a star after a name points to a footnote. */
const SPELL_LIST = /(?:slots?\)|at will\)?|\/day(?: each)?):/i;

function bare(text: string): string {
  return (
    text
      .replace(HOMEBREWERY, " ")
      .replace(SPELL_LIST.test(text) ? /_|\*(?!,|$)/g : /[*_]/g, "")
      // Homebrewery prints two hyphens as a dash.
      .replace(/(?<!-)--(?= ?\d)/g, "-")
      .replace(/ +/g, " ")
      .trim()
  );
}

export function linesOf(file: string): FifthLine[] {
  const lines: FifthLine[] = [];
  let startsParagraph = false;
  let leavesFrame = false;
  let wasQuoted = false;
  let inFrame = 0;
  for (const line of readMarkup(file).lines) {
    const text = bare(line.text);
    leavesFrame ||= wasQuoted && !line.quotation;
    wasQuoted = line.quotation > 0;
    startsParagraph ||= line.startsParagraph;
    if (FURNITURE.test(text)) startsParagraph ||= !/[a-z]/i.test(text);
    else {
      const isHeading = line.heading > 0;
      lines.push({ number: line.number, text, isHeading, bold: bare(line.bold), startsParagraph, leavesFrame });
      startsParagraph = leavesFrame = false;
    }
    if (inFrame > 0 || line.text.includes("{{monster")) {
      inFrame += line.text.split("{{").length - line.text.split("}}").length;
      if (inFrame <= 0) [inFrame, leavesFrame] = [0, true];
    }
  }
  return lines;
}
