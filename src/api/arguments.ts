// What a library call is given is checked first, since JavaScript has no compiler to catch a slip.
import { didYouMean, InputError, type Problem } from "../scenario/problem.js";

/** Gives the faults of a value. `where` names it, as `run(): options.set`. */
export type Check = (value: unknown, where: string) => Problem[];

/** A check for every option, so that the compiler notices one that is left out. */
export type Checks<Options> = Record<keyof Options, Check>;

const problem = (file: string, message: string, fix: string): Problem[] => [
  { place: { file, line: 0, column: 0 }, message, fix },
];

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Promise);

function described(value: unknown): string {
  if (typeof value === "string") return `the text ${JSON.stringify(value.slice(0, 60))}`;
  if (typeof value === "function") return "a function";
  if (value instanceof Promise) return "a promise that has not been awaited";
  if (Array.isArray(value)) return "a list";
  return isObject(value) ? "an object of this shape" : String(value);
}

/** `wanted` ends the sentence "Give ...". */
export function must(wanted: string, holds: (value: unknown) => boolean): Check {
  return (value, where) => {
    if (holds(value)) return [];
    return problem(
      where,
      value === undefined ? "This is missing" : `This cannot be ${described(value)}`,
      `Give ${wanted}`,
    );
  };
}

export const text = must("text", (value) => typeof value === "string");
export const path = must("a path, as text", (value) => typeof value === "string" && value.trim() !== "");
export const number = must("a number", Number.isFinite);
export const flag = must("true or false", (value) => typeof value === "boolean");
export const callback = must("a function", (value) => typeof value === "function");

export function optional(check: Check): Check {
  return (value, where) => (value === undefined ? [] : check(value, where));
}

/** `single` checks what is not a list, which by default is refused. */
export function listOf(item: Check, single?: Check): Check {
  return (value, where) => {
    if (Array.isArray(value)) return [...value].flatMap((each, index) => item(each, `${where}[${index}]`));
    if (single) return single(value, where);
    const example = item(value, where).length === 0 ? `, as in ${JSON.stringify([value])}` : "";
    return must(`a list${example}`, () => false)(value, where);
  };
}

export const oneOrMore = (item: Check): Check => listOf(item, item);

/** An object with only these keys, which may be left out unless `needed`. */
export function options<Known extends Record<string, Check>>(checks: Known, ...needed: string[]): Check {
  return (value = {}, where) => {
    if (!isObject(value)) return must("an object of options", isObject)(value, where);
    return [...new Set([...needed, ...Object.keys(value)])].flatMap((key) => {
      const at = `${where}.${key}`;
      if (!Object.hasOwn(checks, key))
        return problem(at, "There is no such option", didYouMean(key, Object.keys(checks)));
      return (needed.includes(key) ? checks[key] : optional(checks[key]))(value[key], at);
    });
  };
}

/** Text, or an object of one of these shapes, each of which is known by its first key. */
export function textOr(wanted: string, ...shapes: Record<string, Check>[]): Check {
  return (value, where) => {
    const shape = shapes.find((each) => isObject(value) && Object.keys(each)[0] in value);
    if (shape) return options(shape, Object.keys(shape)[0])(value, where);
    return must(wanted, (given) => typeof given === "string")(value, where);
  };
}

/** What an earlier call gave, known by one of these keys. */
export function resultOf(call: string, ...keys: string[]): Check {
  return must(`what ${call} gives`, (value) => isObject(value) && keys.some((key) => key in value));
}

type Call = (...given: never[]) => unknown;

/** `call`, which first checks its arguments. `parameters` has them in order. */
export function checked<Checked extends Call>(name: string, call: Checked, parameters: Record<string, Check>): Checked {
  return ((...given: never[]) => {
    const problems = Object.entries(parameters).flatMap(([key, check], at) => check(given[at], `${name}(): ${key}`));
    if (problems.length > 0) throw new InputError(problems);
    return call(...given);
  }) as Checked;
}

/** The same for a call that gives a promise, which rejects and does not throw. */
export function checkedAsync<Checked extends (...given: never[]) => Promise<unknown>>(
  name: string,
  call: Checked,
  parameters: Record<string, Check>,
): Checked {
  const inner = checked(name, call, parameters);
  return (async (...given: never[]) => inner(...given)) as Checked;
}
