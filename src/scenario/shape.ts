import type * as z from "zod/mini";
import { perText } from "./memo.js";
import type { KeyPath } from "./problem.js";
import { conditionSchema, traitSchema } from "./schema/condition.js";
import { creatureSchema } from "./schema/creature.js";
import { scenarioSchema } from "./schema/index.js";
import { text, words } from "./schema/parts.js";
import { powerSchema, weaponSchema } from "./schema/power.js";

type Schema = z.core.$ZodType;

/** The keys that loading uses up. The editors' schemas have them too, but deriving those would slow every start. */
const LOADING_KEYS = new Map<Schema, Record<string, Schema>>([
  [scenarioSchema, { include: words, $schema: text }],
  ...[creatureSchema, powerSchema, conditionSchema, traitSchema, weaponSchema, scenarioSchema.shape.rules].map(
    (schema) => [schema, { extends: text }] as const,
  ),
]);

/** Letter case, spaces, hyphens and underscores do not matter in a key. */
export const fold = perText((key) => key.toLowerCase().replace(/[\s_-]/g, ""));

/** The headings that stat blocks print for these keys. */
const HEADINGS = new Map(
  Object.entries({
    resist: "resistance resistances",
    immune: "immunity immunities",
    vulnerable: "vulnerability vulnerabilities weakness weaknesses",
    defenses: "defences",
    armour: "armor",
  }).flatMap(([key, headings]) => headings.split(" ").map((heading) => [heading, key] as const)),
);

/** What may be written at one spot of a file, read off the zod schema and pooled over its unions. */
export class Allowed {
  private readonly fields = new Map<string, { key: string; schemas: Schema[] }>();
  private readonly namedValues: Schema[] = [];
  private readonly itemSchemas: Schema[] = [];
  private readonly below = new Map<Schema[], Allowed>();
  /** The fixed words among the values. */
  readonly words: string[] = [];

  constructor(schemas: Schema[]) {
    for (const schema of schemas) this.add(schema);
  }

  private add(schema: Schema): void {
    const { def } = (schema as z.core.$ZodTypes)._zod;
    if ("innerType" in def) this.add(def.innerType);
    else if (def.type === "lazy") this.add((schema as z.core.$ZodLazy)._zod.innerType);
    else if (def.type === "pipe") this.add(def.in._zod.def.type === "transform" ? def.out : def.in);
    else if (def.type === "union") for (const option of def.options) this.add(option);
    else if (def.type === "array") this.itemSchemas.push(def.element);
    else if (def.type === "enum") this.words.push(...Object.values(def.entries).map(String));
    else if (def.type === "record") this.namedValues.push(def.valueType);
    else if (def.type === "object") {
      for (const [key, value] of Object.entries({ ...def.shape, ...LOADING_KEYS.get(schema) })) {
        const field = this.fields.get(fold(key)) ?? { key, schemas: [] };
        field.schemas.push(value);
        this.fields.set(fold(key), field);
      }
    }
  }

  private shapeOf(schemas: Schema[]): Allowed {
    const shape = this.below.get(schemas) ?? new Allowed(schemas);
    this.below.set(schemas, shape);
    return shape;
  }

  get keys(): string[] {
    return [...this.fields.values()].map(({ key }) => key);
  }

  /** Whether the keys here may be names that the user chooses. */
  get takesNames(): boolean {
    return this.namedValues.length > 0;
  }

  /** The schema's spelling of a key, if it is one of its own. */
  key(written: string): string | undefined {
    const word = fold(written);
    return (this.fields.get(word) ?? this.fields.get(HEADINGS.get(word) ?? word))?.key;
  }

  /** Whether a map with these keys is one of names, where the schema would also take one of fixed keys. */
  holdsNames(keys: Iterable<string>): boolean {
    return this.takesNames && (this.fields.size === 0 || [...keys].some((key) => !this.key(key)));
  }

  get named(): Allowed {
    return this.shapeOf(this.namedValues);
  }

  child(key: string | number): Allowed {
    if (typeof key === "number") return this.shapeOf(this.itemSchemas);
    return this.shapeOf(this.fields.get(fold(key))?.schemas ?? this.namedValues);
  }

  at(path: KeyPath): Allowed {
    return path.reduce<Allowed>((shape, key) => shape.child(key), this);
  }
}

export const scenarioShape = new Allowed([scenarioSchema]);
export const rulesShape = scenarioShape.child("rules");
