// The pieces that every schema is built from. The options of a union always differ in kind (text, list or map),
// so an error can be traced into the one that the user meant.
import * as z from "zod/mini";

/** A formula or a phrase, parsed later. */
export type WrittenAmount = string | number;

export const text = z.string({ error: "expected text" });

export const number = z.number({ error: "expected a number" });

export const amount = z.union([text, number], { error: "expected a number or a formula" });

export const phrase = (example: string) => z.union([text, number], { error: `expected something like ${example}` });

export const test = z.string({ error: "expected a test, such as self.hp < 10" });

export const oneOrMore = <T extends z.ZodMiniType>(item: T, expected: string) =>
  z.union([item, z.array(item)], { error: `expected ${expected}, or a list of them` });

export const words = oneOrMore(text, "a word");

export const mapOf = <T extends z.ZodMiniType>(value: T, expected: string) =>
  z.record(text, value, { error: `expected a map of ${expected}` });

export const amounts = mapOf(amount, "names to numbers");

export const resourcesSchema = mapOf(phrase("4, or 4/short rest"), "resources to amounts");

const tidy = (value: unknown) => (typeof value === "string" ? value.trim().toLowerCase().replace(/\s+/g, " ") : value);

export const choice = <const T extends readonly string[]>(...values: T) =>
  z.pipe(z.transform(tidy), z.enum(values, { error: `expected one of: ${values.join(", ")}` }));

const ANSWERS = new Map<unknown, boolean>([
  ["true", true],
  ["yes", true],
  ["false", false],
  ["no", false],
]);

export const flag = z.pipe(
  z.transform((value) => ANSWERS.get(tidy(value)) ?? value),
  z.boolean({ error: "expected true or false" }),
);

export const whole = (low: number, high: number) => {
  const error = `expected a whole number from ${low} to ${high}`;
  return z.int({ error }).check(z.minimum(low, { error }), z.maximum(high, { error }));
};

/** Notes what a key means, for editors and for `critlab rules`. `schema` must serve that key alone. */
function described<T extends z.ZodMiniType>(schema: T, meaning: string): T {
  z.globalRegistry.add(schema, { description: meaning });
  return schema;
}

export const meaningOf = (schema: z.core.$ZodType): string => z.globalRegistry.get(schema)?.description ?? "";

export const required = <T extends z.ZodMiniType>(schema: T, meaning: string) => described(schema.clone(), meaning);

export const optional = <T extends z.ZodMiniType>(schema: T, meaning: string) => described(z.optional(schema), meaning);

/** A key that takes `value` when it is left out. */
export const option = <T extends z.ZodMiniType>(
  schema: T,
  value: z.core.util.NoUndefined<z.output<T>>,
  meaning: string,
) => described(z._default(schema, value), meaning);

export const unmodelled = optional(
  oneOrMore(text, "a sentence"),
  "What it can do at the table and not here. Every result that uses it says so.",
);

const description = optional(text, "A note for readers. It changes nothing in a fight.");

/** A map that has no keys but these and `description`. */
export const closed = <T extends z.core.$ZodLooseShape>(expected: string, shape: T) =>
  z.strictObject(
    { description, ...shape },
    { error: (issue) => (issue.code === "invalid_type" ? `expected ${expected}` : undefined) },
  );

/** One thing that a step or a modifier can do: the keys that say so, and the keys that go with them. */
interface Form {
  verbs: string[];
  takes?: string[];
  needs?: string;
}

/** Checks that a map does exactly one thing, so that none of its keys is ignored. */
export const oneForm =
  (noun: string, forms: Form[]) =>
  ({ value, issues }: z.core.ParsePayload<object>): void => {
    if (issues.length > 0) return;
    const refuse = (path: string[], message: string) => issues.push({ code: "custom", input: value, path, message });
    const keys = Object.keys(value);
    const formOf = (key: string) => forms.find((form) => form.verbs.includes(key));
    const verb = keys.find(formOf);
    const form = verb === undefined ? undefined : formOf(verb);
    if (!form) {
      refuse([], `this ${noun} does nothing: give it one of ${forms.flatMap((each) => each.verbs).join(", ")}`);
      return;
    }
    if (form.needs && !keys.includes(form.needs)) refuse([], `"${verb}" needs "${form.needs}" beside it`);
    for (const key of keys) {
      if (form.verbs.includes(key) || form.takes?.includes(key)) continue;
      const owners = forms.filter((each) => each.takes?.includes(key)).flatMap((each) => each.verbs);
      if (formOf(key)) refuse([key], `"${verb}" and "${key}" are two ${noun}s: write them as two items of a list`);
      else if (owners.length > 0)
        refuse([key], `"${key}" does nothing beside "${verb}": it goes with ${owners.join(", ")}`);
    }
  };
