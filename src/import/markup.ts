// Plain text, Markdown and HTML, in any mixture, as lines and tables of plain text.
import { Tokenizer } from "htmlparser2";
import MarkdownIt, { type Token } from "markdown-it";

/** A line with its markup taken off, and what the markup said of it. It is never empty. */
export interface TextLine {
  /** Where it starts in the file. */
  number: number;
  text: string;
  /** 1 to 6 in a heading, and otherwise 0. */
  heading: number;
  /** The words in bold with which it starts. */
  bold: string;
  /** A blank line, or the end of an HTML paragraph or line, came before it. */
  startsParagraph: boolean;
  /** Which of the file's quotations it is in, from 1, or 0 outside them. */
  quotation: number;
  /** A table's row is a line too, with spaces between its cells. */
  table?: MarkedTable;
}

export interface MarkedTable {
  /** A cell that spans columns is repeated in each. */
  rows: { number: number; cells: string[] }[];
}

// Pasted text is no Markdown: its indents, dashes and a wrapped `+ 2)` must not become code, headings or lists.
// HTML passes through as text, so that Markdown is read within it too.
const markdown = new MarkdownIt().disable(["code", "fence", "lheading", "list", "reference", "entity"]);
const SPACED = /\s+/g;
const BULLET = /^(?:[*•]|-(?! \d)) /;
const BLOCKS =
  /^(?:p|h\d|li|d[ltd]|[ou]l|div|br|hr|table|tr|caption|blockquote|section|article|header|footer|fig\w+|pre)$/;
const FLOWING = /^(?:p|h\d|li|d[td]|t[rdh])$/;
const UNSEEN = /^(?:script|style|title)$/;
const MOST_SPANNED = 20;

/** A PDF's ligatures, soft hyphens and runs of hyphens of several kinds, as one would type them. */
function typed(text: string): string {
  return text
    .replace(/(?<=\p{L})\u00ad$/u, "-")
    .replace(/[-\u00ad\u2010\u2011]+/g, (run) => (/^-+$/.test(run) ? run : /[^\u00ad]/.test(run) ? "-" : ""))
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(SPACED, " ")
    .trim();
}

function tagOf({ type, tag, nesting, content }: Token): string {
  if (type === "text" || type === "code_inline") return content;
  if (type.endsWith("break")) return "\n";
  // A paragraph of Markdown keeps its line breaks, as one of HTML does not.
  return tag && `<${nesting < 0 ? "/" : ""}${tag === "p" ? "div" : tag}>`;
}

/** HTML in which everything is on the line that it came from. */
function htmlOf(text: string): string {
  const parts: string[] = [];
  let line = 0;
  for (const token of markdown.parse(text, {})) {
    for (; line < (token.map?.[0] ?? 0); line++) parts.push("\n");
    const html = (token.children ?? [token]).map(tagOf).join("");
    line += html.split("\n").length - 1;
    parts.push(html);
  }
  return parts.join("");
}

/** Gathers lines and tables from tags and text as they come. It keeps no tree, so no nesting can slow it. */
class Page {
  readonly lines: TextLine[] = [];
  readonly tables: MarkedTable[] = [];
  private line: TextLine | undefined;
  private isBold = false;
  private startsParagraph = true;
  private isFlowing = false;
  private isUnseen = false;
  private heading = 0;
  private quotations = 0;
  private quoted = 0;
  private readonly open: MarkedTable[] = [];
  private cell: { text: string; span: number; row: string[] } | undefined;

  text(text: string, number: number): void {
    if (this.isUnseen) return;
    if (this.cell) this.cell.text += text;
    if (!this.line && text.trim() === "") return;
    const { heading, startsParagraph } = this;
    const quotation = this.quoted > 0 ? this.quotations : 0;
    this.line ??= { number, text: "", heading, bold: "", startsParagraph, quotation, table: this.open.at(-1) };
    const { line } = this;
    if (line.text === "" && text.trim() === "*") return;
    if (this.isBold && (line.text.length === line.bold.length || (line.text.length < 9 && /^[-•*] *$/.test(line.text))))
      line.bold = line.text + text;
    line.text += text;
  }

  newline(number: number): void {
    if (this.isFlowing) this.text(" ", number);
    else this.endLine();
  }

  endLine(): void {
    const { line } = this;
    if (this.cell) this.cell.text += " ";
    this.line = undefined;
    if (!line) return;
    // Markdown leaves the marks of `**Bite.**Melee`, though its writer meant bold.
    const bold = line.bold || (/^[*_]{2,3}([^*_]+)/.exec(line.text)?.[1] ?? "");
    line.text = typed(line.text.replace(/[*_]{2,}/g, "")).replace(BULLET, "");
    line.bold = typed(bold).replace(BULLET, "");
    if (line.text === "") return;
    this.lines.push(line);
    this.startsParagraph = false;
  }

  tag(name: string, opens: boolean, number: number): void {
    if (name === "b" || name === "strong") this.isBold = opens;
    if (UNSEEN.test(name)) this.isUnseen = opens;
    if (BLOCKS.test(name)) {
      this.endLine();
      this.startsParagraph = true;
      if (name !== "br") this.heading = opens && /^h\d$/.test(name) ? Number(name[1]) : 0;
      if (name !== "br") this.isFlowing = opens && FLOWING.test(name);
      if (name !== "br" && !opens) this.isBold = false;
    }
    if (name === "blockquote") {
      if (opens && this.quoted === 0) this.quotations++;
      this.quoted = Math.max(0, this.quoted + (opens ? 1 : -1));
    }
    if (/^(?:table|t[rdh])$/.test(name)) this.tableTag(name, opens, number);
  }

  span(columns: number): void {
    if (this.cell && columns > 1) this.cell.span = Math.min(columns, MOST_SPANNED);
  }

  private tableTag(name: string, opens: boolean, number: number): void {
    const { cell } = this;
    cell?.row.push(...Array<string>(Math.floor(cell.span)).fill(typed(cell.text)));
    this.cell = undefined;
    this.text(" ", number);
    const rows = this.open.at(-1)?.rows;
    if (!opens) {
      if (name === "table") this.open.pop();
    } else if (name === "table") {
      const table = { rows: [] };
      this.open.push(table);
      this.tables.push(table);
    } else if (name === "tr") rows?.push({ number, cells: [] });
    else if (rows?.length) this.cell = { text: "", span: 1, row: rows[rows.length - 1].cells };
  }
}

export function readMarkup(text: string): { lines: TextLine[]; tables: MarkedTable[] } {
  // A `<` that no `>` closes is a sign, and would take the rest of the file with it.
  const html = htmlOf(text.replace(/<(?![a-z/?][^<>]*>|!)/gi, "&lt;"));
  const page = new Page();
  let [number, counted] = [1, 0];
  const lineAt = (index: number) => {
    for (; counted < index; counted++) if (html[counted] === "\n") number++;
    return number;
  };
  const nameAt = (start: number, end: number) => html.slice(start, end).toLowerCase();
  let attribute = "";
  const ignore = () => {};
  const tokenizer = new Tokenizer(
    {},
    {
      ontext(start, end) {
        const first = lineAt(start);
        for (const [index, part] of html.slice(start, end).split("\n").entries()) {
          if (index > 0) page.newline(first + index);
          page.text(part, first + index);
        }
      },
      ontextentity: (code, end) => page.text(String.fromCodePoint(code), lineAt(end)),
      onopentagname: (start, end) => page.tag(nameAt(start, end), true, lineAt(start)),
      onclosetag: (start, end) => page.tag(nameAt(start, end), false, lineAt(start)),
      onattribname(start, end) {
        attribute = nameAt(start, end);
      },
      onattribdata(start, end) {
        if (attribute === "colspan") page.span(Number(html.slice(start, end)));
      },
      onend() {
        page.tag("table", false, number);
      },
      onattribentity: ignore,
      onattribend: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onopentagend: ignore,
      onprocessinginstruction: ignore,
      onselfclosingtag: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return { lines: page.lines, tables: page.tables };
}
