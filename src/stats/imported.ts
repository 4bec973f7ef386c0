// What `import` made of a file.

export interface ImportedItem {
  /** As printed in the source. */
  name: string;
  /** Its name in the YAML. */
  key: string;
  line: number;
  definition: Record<string, unknown>;
  unmodelled: string[];
  actions: { name: string; kind: "attack" | "save" | "other"; isFull: boolean }[];
  /** Each average that the source prints, beside the exact mean of its formula. */
  averages: { formula: string; printed: number; mean: number; agrees: boolean }[];
}

export interface Imported {
  file: string;
  /** The format that it was read as. */
  from: string;
  rules: string;
  section: "creatures" | "powers";
  /** Ready for `include`. */
  yaml: string;
  items: ImportedItem[];
  skipped: { name: string; line: number; reason: string }[];
  notes: string[];
}
