import type * as z from "zod/mini";
import { MAX_PROBLEMS } from "./limits.js";
import { didYouMean, type KeyPath, nearest, type Problem } from "./problem.js";
import { scenarioShape } from "./shape.js";
import { child, descend, entriesOf, isNull, type Node, nearestNode, placeOf } from "./tree.js";
import { type Advice, missingSpace, RUN_TOGETHER } from "./yaml/syntax.js";

type Issue = z.core.$ZodIssue;

const LONGEST_QUOTE = 40;

/** What designers call a key when they have not looked it up. */
const OTHER_WORDS = new Map(
  Object.entries({
    hp: "hitpoints health maxhp",
    ac: "armorclass armourclass armor armour",
    initiative: "init",
    powers: "attacks actions spells",
    attack: "tohit attackbonus",
    hit: "damage dmg onhit",
    saves: "savingthrows",
    resist: "damageresistances",
    immune: "damageimmunities conditionimmunities",
    vulnerable: "damagevulnerabilities",
    creatures: "monsters characters",
    sides: "teams",
  }).flatMap(([key, words]) => words.split(" ").map((word) => [word, key] as const)),
);

/** Puts one of zod's issues, found below `base` in the scenario `root`, into a designer's words. */
export function explainIssue(issue: Issue, base: KeyPath, root: Node): Problem[] {
  const path = [...base, ...(issue.path as KeyPath)];
  if (issue.code === "unrecognized_keys")
    return issue.keys.slice(0, MAX_PROBLEMS + 1).map((key) => unknownKey(key, path, root));
  const at = (advice: Advice | undefined) => (advice ? [{ place: placeOf(nearestNode(root, path)), ...advice }] : []);
  if (isLoneItem(issue, path, root))
    return at({
      message: `${capital(label(path))} takes a list, but this is a single item`,
      fix: "Put it in square brackets, or start it with a dash",
    });
  if (issue.code === "invalid_union") {
    // The options of a union differ in kind, so the one that took this kind of value is the one that was meant.
    const meant = issue.errors.find((issues) => !issues.some(isWrongKind));
    if (meant) return meant.flatMap((inner) => explainIssue(inner, path, root));
  }
  if (issue.code === "custom") return at({ message: capital(issue.message), fix: issue.params?.fix });
  const node = descend(root, path);
  if (!node) return at(missingKey(issue, path, root));
  return at(isNull(node) ? strayNull(path) : wrongValue(issue, path, node));
}

const wanted = ({ message }: Issue): string => `Write ${message.replace(/^expected /, "")}`;

function missingKey(issue: Issue, path: KeyPath, root: Node): Advice | undefined {
  const [parent, key] = [path.slice(0, -1), String(path.at(-1))];
  const strangers = [...entriesOf(descend(root, parent)).keys()].filter((each) => !scenarioShape.at(parent).key(each));
  // A key that is only mistyped has been reported as that.
  if (strangers.some((each) => nearest(each, [key]))) return undefined;
  return { message: `${capital(label(parent))} has no "${key}"`, fix: `Add it. ${wanted(issue)}` };
}

function strayNull(path: KeyPath): Advice {
  if (typeof path.at(-1) === "number")
    return { message: `${capital(label(path))} is empty`, fix: "Fill it in or delete it" };
  const message = `${label(path)} is null, but nothing of that name is inherited for it to remove`;
  return { message, fix: "Check the name, or delete the line" };
}

function wrongValue(issue: Issue, path: KeyPath, node: Node): Advice {
  const text = node.kind === "value" && typeof node.value === "string" ? node.value : undefined;
  if (text !== undefined && RUN_TOGETHER.test(text)) return missingSpace(text.split(" ")[0]);
  if (issue.code === "invalid_type" && issue.expected === "number" && text && /^[-+]?\d+$/.test(text))
    return { message: `${capital(label(path))} is a number in quotation marks`, fix: "Remove them" };
  const near = text === undefined ? undefined : nearest(text, scenarioShape.at(path).words);
  return {
    message: `${capital(label(path))} cannot be ${describe(node)}`,
    fix: near ? didYouMean(near, [near]) : wanted(issue),
  };
}

/** `modifiers: {add: 1, to: ac}`: a map with the keys of an item, where only a list of them goes. */
function isLoneItem({ code }: Issue, path: KeyPath, root: Node): boolean {
  if (code !== "invalid_union" && code !== "invalid_type") return false;
  const shape = scenarioShape.at(path);
  const keys = [...entriesOf(descend(root, path)).keys()];
  return keys.length > 0 && keys.every((key) => shape.child(0).key(key) && !shape.key(key));
}

function isWrongKind({ code, path }: Issue): boolean {
  return path.length === 0 && (code === "invalid_type" || code === "invalid_value" || code === "invalid_union");
}

function unknownKey(key: string, path: KeyPath, root: Node): Problem {
  const node = child(nearestNode(root, path), key);
  const problem = { place: node?.origin("key") ?? null, message: `Unknown key "${key}"` };
  const known = scenarioShape.at(path).keys.filter((other) => other !== key && other !== "$schema");
  const meant = OTHER_WORDS.get(key.toLowerCase().replace(/[ _-]/g, ""));
  if (meant && known.includes(meant)) return { ...problem, fix: didYouMean(meant, [meant]) };
  if (path[0] === "creatures" && path.length === 2 && descend(root, ["rules", "stats", key]))
    return { ...problem, fix: `It is a stat of these rules: write stats: {${key}: ...}` };
  const owner = nearest(key, known) ? undefined : ancestorWith(key, path);
  if (!owner && path.length === 0 && node && child(node, "hp"))
    return { ...problem, fix: 'It looks like a creature: indent it under "creatures"' };
  if (!owner) return { ...problem, fix: didYouMean(key, known) };
  return { ...problem, fix: `It is a key of ${label(owner)}: check its indentation. ${didYouMean(key, known)}` };
}

function ancestorWith(key: string, path: KeyPath): KeyPath | undefined {
  const ancestors = path.map((_, length) => path.slice(0, length)).reverse();
  return ancestors.find((ancestor) => scenarioShape.at(ancestor).key(key));
}

function label(path: KeyPath): string {
  const last = path.at(-1);
  if (last === undefined) return "the scenario";
  return typeof last === "number" ? `item ${last + 1} of ${label(path.slice(0, -1))}` : `"${last}"`;
}

function describe(node: Node): string {
  if (node.kind !== "value") return node.kind === "list" ? "a list" : "a map of keys and values";
  if (typeof node.value !== "string") return String(node.value);
  return node.value.length > LONGEST_QUOTE ? `"${node.value.slice(0, LONGEST_QUOTE)}..."` : `"${node.value}"`;
}

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
