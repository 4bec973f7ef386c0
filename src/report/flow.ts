import { stringify } from "yaml";
import { oneLine } from "./escape.js";

const STYLE = {
  collectionStyle: "flow",
  flowCollectionPadding: false,
  lineWidth: 0,
  blockQuote: false,
  aliasDuplicateObjects: false,
} as const;

/** A replacer that puts each text of several lines on one. */
export const joiningLines = (_key: unknown, value: unknown): unknown =>
  typeof value === "string" && value.includes("\n") ? oneLine(value) : value;

/** A value as a rule file writes it on one line. */
export const flowText = (value: unknown): string => stringify(value, joiningLines, STYLE).trim();
