import { type Alias, isAlias, isMap, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from "yaml";
import { mayReadAsAdding } from "../adding.js";
import { MAX_ALIASED_VALUES, MAX_NESTING } from "../limits.js";
import { InputError, type Place, type Problem, stopIfTooMany } from "../problem.js";
import { entriesOf, isNull, mapNode, type Node, type Origin, textOf, tooDeep } from "../tree.js";
import { commaInFormula, DOTTED_THOUSANDS, dottedThousands, hasOpenBracket, holdsText, strayWord } from "./misread.js";
import { type Advice, BULLET, missingSpace, RUN_TOGETHER } from "./syntax.js";

/** A word processor's quotes, which YAML would keep as part of the text. */
const CURLY_QUOTED = /^[“„][^“”]*[”“]$|^‘[^‘]*’$/;

/** A long text weighs as much as many short ones. */
const CHARACTERS_PER_VALUE = 20;

const characters = (node: Node): number => (textOf(node) ?? [...entriesOf(node).keys()].join("")).length;

/** A map as far as it has been read. */
interface Draft {
  entries: Map<string, Node>;
  last: string | undefined;
  /** Whether a comma has cut words off the value of `last`. */
  isCut: boolean;
}

const sourcesOf = (merged: Node): readonly Node[] => (merged.kind === "list" ? merged.items : [merged]);

/** Only its sign tells an ability's modifier from its score, and a variant's `+10` from its `10`. */
const keepsText = (path: string, written: string): boolean =>
  holdsText(path) ||
  (written.startsWith("+") && /\.abilities\.[^.]+$/i.test(path)) ||
  (/^\.variants\./i.test(path) && mayReadAsAdding(path, written));

/** What is wrong with one entry of a map. */
function faultOf(name: string, node: Node, earlier: Node | undefined, written: string): Advice | undefined {
  if (name === "<<") {
    if (sourcesOf(node).every(({ kind }) => kind === "map")) return undefined;
    return { message: '"<<" can only copy the keys of a map', fix: 'Write "<<: *NAME", or use "extends"' };
  }
  if (earlier) {
    const message = `"${name}" is given twice, here and on line ${earlier.origin("key")?.line}`;
    return { message, fix: "Keep one of them, or put both values in one list" };
  }
  if (!isNull(node) || written !== "") return undefined;
  return {
    message: `"${name}" has no value`,
    fix: "Give it one, indent the lines that belong under it, or delete it. To remove what is inherited, write null",
  };
}

/** Turns parsed YAML into a tree, following aliases and merge keys, and reports what YAML read but nobody meant. */
export class Converter {
  private readonly anchors = new Map<string, Node>();
  private aliased = 0;

  constructor(
    private readonly text: string,
    private readonly placeAt: (offset: number) => Place,
    private readonly problems: Problem[],
  ) {}

  /** `path` has the keys that lead to it, joined by dots. */
  read(yaml: ParsedNode, key: ParsedNode, depth: number, path = ""): Node {
    const [keyAt, valueAt] = [key.range[0], yaml.range[0]];
    const origin: Origin = (part) => this.placeAt(part === "key" ? keyAt : valueAt);
    if (isAlias(yaml)) return { ...this.follow(yaml, depth), origin };
    let node: Node;
    if (isMap(yaml)) node = mapNode(this.entries(yaml, depth, path), origin);
    else if (isSeq(yaml)) {
      const unquoted = yaml.items.slice(0, -1).filter((item) => isScalar(item) && item.type === "PLAIN");
      const split = unquoted.find((item) => hasOpenBracket(this.written(item)));
      if (yaml.flow && split) this.report(split, commaInFormula(this.written(split)));
      node = { kind: "list", items: yaml.items.map((item) => this.read(item, item, depth + 1, path)), origin };
    } else if (typeof yaml.value === "number" && keepsText(path, yaml.source)) {
      node = { kind: "value", value: yaml.source, origin };
    } else {
      if (DOTTED_THOUSANDS.test(this.written(yaml))) this.report(yaml, dottedThousands(this.written(yaml)));
      const value = typeof yaml.value === "string" ? this.typed(yaml) : yaml.value;
      node = { kind: "value", value, origin, ...(yaml.source.startsWith("+") && { isSigned: true }) };
    }
    if (yaml.anchor) this.anchors.set(yaml.anchor, node);
    return node;
  }

  private entries(map: YAMLMap.Parsed, depth: number, path: string): Map<string, Node> {
    const entries = new Map<string, Node>();
    const shared: Node[] = [];
    const draft: Draft = { entries, last: undefined, isCut: false };
    for (const { key, value } of map.items) {
      if (!isScalar(key) || !key.source) {
        this.report(key ?? map, {
          message: "A key must be a word or a name",
          fix: "Check the brackets and colons here",
        });
        continue;
      }
      const name = this.typed(key);
      if (!value) {
        this.mend(key, name, draft);
        continue;
      }
      draft.isCut = false;
      const node = this.read(value, key, depth + 1, `${path}.${name}`);
      const fault = faultOf(name, node, entries.get(name), this.written(value));
      if (fault) this.report(key, fault);
      else if (name === "<<") shared.push(...sourcesOf(node));
      else {
        entries.set(name, node);
        draft.last = name;
      }
    }
    for (const source of shared)
      for (const [name, node] of entriesOf(source)) if (!entries.has(name)) entries.set(name, node);
    return entries;
  }

  /** Reports a key that has no value, and mends it so that validation does not report it again in other words. */
  private mend(key: ParsedNode, word: string, draft: Draft): void {
    const { entries } = draft;
    if (RUN_TOGETHER.test(word)) {
      this.report(key, missingSpace(word));
      const colon = word.indexOf(":");
      const rest = word.slice(colon + 1);
      const value = Number.isNaN(Number(rest)) ? rest : Number(rest);
      draft.last = word.slice(0, colon);
      entries.set(draft.last, { kind: "value", value, origin: () => this.placeAt(key.range[0]) });
      return;
    }
    const { last } = draft;
    const before = last === undefined ? undefined : entries.get(last);
    const start = textOf(before);
    if (!draft.isCut) this.report(key, strayWord(word, last, start));
    draft.isCut = true;
    if (last && before && start && hasOpenBracket(start))
      entries.set(last, { kind: "value", value: `${start}, ${word}`, origin: before.origin });
  }

  /** The text of a key or a value, as it was typed before a word processor changed it. */
  private typed({ source, type, range: [start] }: Scalar.Parsed): string {
    if (type !== "PLAIN") return source;
    if (BULLET.pattern.test(source)) {
      const place = this.placeAt(start);
      const startsLine = this.text.slice(start - place.column + 1, start).trim() === "";
      if (startsLine) throw new InputError([{ place, message: BULLET.message, fix: BULLET.fix }]);
    }
    return CURLY_QUOTED.test(source) ? source.slice(1, -1) : source;
  }

  private follow(alias: Alias.Parsed, depth: number): Node {
    const place = this.placeAt(alias.range[0]);
    const target = this.anchors.get(alias.source);
    if (!target) {
      const message = `YAML reads "*${alias.source}" as a copy of something marked "&${alias.source}", and nothing complete above is`;
      throw new InputError([{ place, message, fix: "Mark what it should copy, or put the value in quotes" }]);
    }
    this.weigh(target, depth, place);
    return target;
  }

  private weigh(node: Node, depth: number, place: Place): void {
    if (depth > MAX_NESTING) throw new InputError([tooDeep(place)]);
    this.aliased += 1 + Math.floor(characters(node) / CHARACTERS_PER_VALUE);
    if (this.aliased > MAX_ALIASED_VALUES) {
      const message = `The aliases in this file stand for more than ${MAX_ALIASED_VALUES.toLocaleString("en")} values, which is the limit`;
      throw new InputError([{ place, message, fix: 'Share definitions with "extends" instead' }]);
    }
    if (node.kind === "value") return;
    for (const below of node.kind === "list" ? node.items : node.entries.values()) this.weigh(below, depth + 1, place);
  }

  private written({ range }: ParsedNode): string {
    return this.text.slice(range[0], range[1]);
  }

  private report(at: ParsedNode, advice: Advice): void {
    this.problems.push({ place: this.placeAt(at.range[0]), ...advice });
    stopIfTooMany(this.problems);
  }
}
