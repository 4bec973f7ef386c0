// What a rule for a trait is made of. Patterns are in the spelling of `inOwnWords`.
import type { Data } from "../../../block.js";
import type { Average, Context } from "../../draft.js";
import { DAMAGE as ANY_DAMAGE, DAMAGE_TYPE } from "../../words.js";

export interface Feature extends Context {
  key: string;
  isReaction: boolean;
  /** The uses that the heading allows. A rule that heeds them takes them with `takeUsage`. */
  usage?: unknown;
  averages: Average[];
}

/** A pattern over one or more sentences, and the creature keys that it means; `undefined` if it does not fit after all. */
export type Rule = [pattern: string, read: (groups: string[], feature: Feature) => Data | undefined];

export const DAMAGE = `(${ANY_DAMAGE})`;
export const TYPES = `(${DAMAGE_TYPE}(?: or ${DAMAGE_TYPE})*)`;
export const OWN = { action: "none", range: "personal" };

export function takeUsage(feature: Feature, otherwise?: string): Data {
  const usage = feature.usage ?? otherwise;
  feature.usage = undefined;
  return usage ? { usage } : {};
}

export const power = ({ key }: Feature, data: Data, more: Record<string, Data> = {}) => ({
  powers: { [key]: data, ...Object.fromEntries(Object.entries(more).map(([name, each]) => [`${key}-${name}`, each])) },
});
export const modifier = ({ key }: Feature, data: Data) => ({ modifiers: { [key]: data } });
export const anyOf = (types: string) => `event.${types.replaceAll(" or ", " or event.")}`;

/** A condition that it has from the start of every fight. */
export const always = (feature: Feature, suffix: string, cannot: string): Data => ({
  ...OWN,
  trigger: "start of combat",
  effect: { apply: { name: `${feature.key}-${suffix}`, cannot: [cannot] } },
});
