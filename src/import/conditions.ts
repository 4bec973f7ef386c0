import type { Data } from "./block.js";
import { Keys } from "./keys.js";

/** Each condition that a step defines in place. */
function definedIn(value: unknown, isApplied = false): Data[] {
  if (Array.isArray(value)) return value.flatMap((each) => definedIn(each, isApplied));
  if (typeof value !== "object" || value === null) return [];
  const inner = Object.entries(value).flatMap(([key, each]) => definedIn(each, key === "apply"));
  return isApplied ? [value as Data, ...inner] : inner;
}

/** A condition's name is one for a whole scenario, but two dragons' breaths of one name may differ. */
export class ConditionNames {
  private readonly keys = new Keys();
  private readonly names = new Map<string, string>();

  /** The same data, with `NAME-2` for a condition that an earlier item defines otherwise. */
  apart(data: Data): Data {
    const { unmodelled, ...played } = data;
    let text = JSON.stringify(played);
    const own = new Map(definedIn(played).map((each) => [String(each.name), JSON.stringify(each)]));
    for (const [name, definition] of own) {
      const free = this.names.get(definition) ?? this.keys.take(name);
      this.names.set(definition, free);
      // Names are made of letters, digits and dashes. One before a colon is a power's key.
      if (free !== name)
        text = text.replace(new RegExp(`(?<![\\p{L}\\p{M}\\d-])${name}(?![\\p{L}\\p{M}\\d-]|":)`, "gu"), free);
    }
    return { ...JSON.parse(text), ...(unmodelled ? { unmodelled } : {}) };
  }
}
