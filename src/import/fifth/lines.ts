/** A line of a stat block with its markup taken off, and what the markup said of it. */
export interface FifthLine {
  number: number;
  text: string;
  isHeading: boolean;
  /** The words in bold with which it starts. */
  bold: string;
  /** A blank line, or the end of an HTML paragraph, came before it. */
  startsParagraph: boolean;
  /** A Homebrewery frame or a quotation closed before it. */
  leavesFrame: boolean;
}

const ENTITIES: Record<string, string> = { amp: "&", minus: "-", ndash: "-", mdash: "—", rsquo: "'", "#39": "'" };
/** Rules, spacers, page breaks, page numbers and running titles. */
const FURNITURE = /^(?:[-:=\s]*|\\(?:page|column)\w*|(?:\d+ )?System Reference Document [\d. ]+|Not for resale\..*)$/;

function withoutMarkup(raw: string): string {
  return raw
    .replace(/<\/?(?:em|i|a|span)\b[^<>]*>/gi, "")
    .replace(/<\/?[a-z][^<>]*>|\{\{[\w,:#%-]*|\}\}|::|\|/gi, " ")
    .replace(/!\[[^[\]]*\]\([^()]*\)(?:\s?\{[^{}]*\})?/g, "")
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/&(#39|[a-z]+);/g, (all, name: string) =>
      /sp$/.test(name) ? " " : (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || all,
    )
    .replace(/[*_\u00ad\u200b]/g, "")
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .trim();
}

export function linesOf(text: string): FifthLine[] {
  const lines: FifthLine[] = [];
  let startsParagraph = true;
  let leavesFrame = false;
  let wasQuoted = false;
  let inFrame = 0;
  for (const [index, whole] of text.split(/\r\n?|\n/).entries()) {
    const isQuoted = /^\s*>/.test(whole);
    if (wasQuoted && !isQuoted && whole.trim() !== "") leavesFrame = true;
    if (whole.trim() !== "") wasQuoted = isQuoted;
    for (const part of whole.split(/(?<=<\/(?:p|h\d|li|div)>|<br ?\/?>)(?=.*\w)/i)) {
      const raw = part.replace(/^[\s>]*(?:[-•*] +)?(?:<(?:p|li|div)\b[^<>]*>)?/i, "");
      const clean = withoutMarkup(raw.replace(/^#+/, ""));
      const bold = /^(?:[*_]{2,3}|(?:<(?:em|i)>)?<(?:strong|b)>(?:<(?:em|i)>)?)([^*_<]+)/i.exec(raw)?.[1] ?? "";
      if (FURNITURE.test(clean)) startsParagraph ||= !/[a-z]/i.test(clean);
      else {
        const isHeading = /^(?:#|<h\d)/i.test(raw);
        lines.push({
          number: index + 1,
          text: clean,
          isHeading,
          bold: withoutMarkup(bold),
          startsParagraph,
          leavesFrame,
        });
        startsParagraph = /<\/p>|<br/i.test(raw);
        leavesFrame = false;
      }
    }
    if (inFrame > 0 || whole.includes("{{monster")) {
      inFrame += whole.split("{{").length - whole.split("}}").length;
      if (inFrame <= 0) [inFrame, leavesFrame] = [0, true];
    }
  }
  return lines;
}
