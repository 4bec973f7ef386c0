import { type Alias, isAlias, isMap, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from "yaml";
import { MAX_ALIASED_VALUES, MAX_NESTING } from "../limits.js";
import { InputError, type Place, type Problem } from "../problem.js";
import { entriesOf, isNull, mapNode, type Node, type Origin, textOf, tooDeep } from "../tree.js";
import { type Advice, BULLET, missingSpace, RUN_TOGETHER } from "./syntax.js";

function hasOpenBracket(text: string): boolean {
  return text.split("(").length > text.split(")").length;
}

function commaInFormula(start: string): Advice {
  return {
    message: `Inside { } or [ ] a comma ends the value, so this formula stops at "${start}"`,
    fix: 'Put the whole formula in quotes, as in "max(str, dex)"',
  };
}

/** Much of the world writes twelve hundred as 1.200, and nobody ends a fraction that way. */
const DOTTED_THOUSANDS = /^[1-9]\d{0,2}\.\d\d0$/;

function dottedThousands(text: string): Advice {
  const [whole, fraction] = [text.replace(".", ""), Number(text)];
  return { message: `${text} could mean ${whole} or ${fraction}`, fix: "Write the one that you mean" };
}

function strayWord(word: string, key: string | undefined, value: string | undefined): Advice {
  if (key === undefined || value === undefined) {
    return { message: `"${word}" has no value`, fix: `Write "${word}: VALUE", or use [ ] for a list` };
  }
  if (hasOpenBracket(value)) return commaInFormula(value);
  const message = `Inside { } a comma ends the value, so "${word}" is cut off from "${key}"`;
  if (/\d$/.test(value) && /^\d+$/.test(word)) {
    return { message, fix: "Write the number without a comma, and a fraction with a point" };
  }
  return { message, fix: `Write a list, ${key}: [${value}, ${word}], or put the whole value in quotes` };
}

/** A word processor's quotes, which YAML would keep as part of the text. */
const CURLY_QUOTED = /^[“„][^“”]*[”“]$|^‘[^‘]*’$/;

/** A long text weighs as much as many short ones. */
const CHARACTERS_PER_VALUE = 20;

const characters = (node: Node): number => (textOf(node) ?? [...entriesOf(node).keys()].join("")).length;

/** Turns parsed YAML into a tree, following aliases and merge keys, and reports what YAML read but nobody meant. */
export function convert(root: ParsedNode, text: string, placeAt: (offset: number) => Place, problems: Problem[]): Node {
  const anchors = new Map<string, Node>();
  let aliased = 0;
  const report = (at: ParsedNode, advice: Advice) => problems.push({ place: placeAt(at.range[0]), ...advice });
  const written = (node: ParsedNode) => text.slice(node.range[0], node.range[1]);

  /** The text of a key or a value, as it was typed before a word processor changed it. */
  function typed(scalar: Scalar.Parsed): string {
    const { source, type, range } = scalar;
    if (type !== "PLAIN") return source;
    if (BULLET.pattern.test(source) && text.slice(range[0] - placeAt(range[0]).column + 1, range[0]).trim() === "")
      throw new InputError([{ place: placeAt(range[0]), message: BULLET.message, fix: BULLET.fix }]);
    return CURLY_QUOTED.test(source) ? source.slice(1, -1) : source;
  }

  function weigh(node: Node, depth: number, place: Place): void {
    if (depth > MAX_NESTING) throw new InputError([tooDeep(place)]);
    aliased += 1 + Math.floor(characters(node) / CHARACTERS_PER_VALUE);
    if (aliased > MAX_ALIASED_VALUES) {
      const message = `The aliases in this file stand for more than ${MAX_ALIASED_VALUES.toLocaleString("en")} values, which is the limit`;
      throw new InputError([{ place, message, fix: 'Share definitions with "extends" instead' }]);
    }
    if (node.kind === "value") return;
    for (const below of node.kind === "list" ? node.items : node.entries.values()) weigh(below, depth + 1, place);
  }

  function follow(alias: Alias.Parsed, depth: number): Node {
    const place = placeAt(alias.range[0]);
    const target = anchors.get(alias.source);
    if (!target) {
      const message = `YAML reads "*${alias.source}" as a copy of something marked "&${alias.source}", and nothing complete above is`;
      throw new InputError([{ place, message, fix: "Mark what it should copy, or put the value in quotes" }]);
    }
    weigh(target, depth, place);
    return target;
  }

  /** `keepsSigns` leaves +2 as text, since only the sign tells an ability's modifier from its score. */
  function readMap(map: YAMLMap.Parsed, origin: Origin, depth: number, keepsSigns: boolean): Node {
    const entries = new Map<string, Node>();
    const shared: Node[] = [];
    let last: string | undefined;
    let cut = false;
    for (const { key, value } of map.items) {
      if (!isScalar(key) || !key.source) {
        report(key ?? map, { message: "A key must be a word or a name", fix: "Check the brackets and colons here" });
        continue;
      }
      const name = typed(key);
      if (!value) {
        // What is reported is also mended, so that validation does not report it again in other words.
        const before = last === undefined ? undefined : entries.get(last);
        const start = textOf(before);
        if (RUN_TOGETHER.test(name)) {
          report(key, missingSpace(name));
          const colon = name.indexOf(":");
          const rest = name.slice(colon + 1);
          const mended = Number.isNaN(Number(rest)) ? rest : Number(rest);
          last = name.slice(0, colon);
          entries.set(last, { kind: "value", value: mended, origin: () => placeAt(key.range[0]) });
        } else {
          if (!cut) report(key, strayWord(name, last, start));
          cut = true;
          if (last && before && start && hasOpenBracket(start)) {
            entries.set(last, { kind: "value", value: `${start}, ${name}`, origin: before.origin });
          }
        }
        continue;
      }
      cut = false;
      const plain = read(value, key, depth + 1);
      const isSigned = keepsSigns && plain.kind === "value" && /^\+\d+$/.test(written(value));
      const node = isSigned ? { ...plain, value: written(value) } : plain;
      const earlier = entries.get(name);
      if (name === "<<") {
        const sources = node.kind === "list" ? node.items : [node];
        if (sources.every(({ kind }) => kind === "map")) shared.push(...sources);
        else
          report(key, { message: '"<<" can only copy the keys of a map', fix: 'Write "<<: *NAME", or use "extends"' });
      } else if (earlier) {
        const message = `"${name}" is given twice, here and on line ${earlier.origin("key")?.line}`;
        report(key, { message, fix: "Keep one of them, or put both values in one list" });
      } else if (isNull(node) && written(value) === "") {
        report(key, {
          message: `"${name}" has no value`,
          fix: "Give it one, indent the lines that belong under it, or delete it. To remove what is inherited, write null",
        });
      } else {
        entries.set(name, node);
        last = name;
      }
    }
    for (const source of shared) {
      if (source.kind !== "map") continue;
      for (const [name, node] of source.entries) if (!entries.has(name)) entries.set(name, node);
    }
    return mapNode(entries, origin);
  }

  function read(yaml: ParsedNode, key: ParsedNode, depth: number): Node {
    const [keyAt, valueAt] = [key.range[0], yaml.range[0]];
    const origin: Origin = (part) => placeAt(part === "key" ? keyAt : valueAt);
    if (isAlias(yaml)) return { ...follow(yaml, depth), origin };
    let node: Node;
    if (isMap(yaml)) node = readMap(yaml, origin, depth, isScalar(key) && /^abilities$/i.test(key.source ?? ""));
    else if (isSeq(yaml)) {
      const split = yaml.items.slice(0, -1).find((item) => isScalar(item) && hasOpenBracket(written(item)));
      if (yaml.flow && split) report(split, commaInFormula(written(split)));
      node = { kind: "list", items: yaml.items.map((item) => read(item, item, depth + 1)), origin };
    } else {
      if (DOTTED_THOUSANDS.test(written(yaml))) report(yaml, dottedThousands(written(yaml)));
      node = { kind: "value", value: typeof yaml.value === "string" ? typed(yaml) : yaml.value, origin };
    }
    if (yaml.anchor) anchors.set(yaml.anchor, node);
    return node;
  }

  return read(root, root, 0);
}
