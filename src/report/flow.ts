import { stringify } from "yaml";

const STYLE = {
  collectionStyle: "flow",
  flowCollectionPadding: false,
  lineWidth: 0,
  aliasDuplicateObjects: false,
} as const;

/** A value as a rule file writes it on one line. */
export const flowText = (value: unknown): string => stringify(value, STYLE).trim();
