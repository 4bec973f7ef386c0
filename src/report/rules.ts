// A rule system laid out for reading.
import pc from "picocolors";
import { plain } from "./escape.js";
import { flowText } from "./flow.js";

export interface SystemSummary {
  /** What a scenario's `rules` calls it. */
  name: string;
  description: string;
}

export interface RuleOption {
  /** As a rule file writes it; null where it is not set. */
  value: unknown;
  meaning: string;
  /** Only for an option that is one of a few words. */
  choices?: string[];
}

/** A rule system with all that it extends merged in. Definitions are as a rule file writes them. */
export interface RuleBook extends SystemSummary {
  options: Record<string, RuleOption>;
  /** Each one's formula. Defences are here too, and saves as `saves.NAME`. */
  stats: Record<string, string | number>;
  actions: Record<string, Definition>;
  conditions: Record<string, Definition>;
  traits: Record<string, Definition>;
  powers: Record<string, Definition>;
  /** The ready-made ones, which a scenario can name without defining. */
  creatures: Record<string, Definition>;
}

export interface Definition {
  description?: string;
  [key: string]: unknown;
}

interface Screen {
  colour?: boolean;
  width?: number;
}

interface Entry {
  name: string;
  value: string;
  note?: string;
}

const INDENT = "    ";

export function systemsText(systems: SystemSummary[], screen: Screen = {}): string {
  const entries = systems.map(({ name, description }) => ({ name, value: description }));
  return `${entryLines(entries, screen).join("\n")}\n\nTo see one in full: critlab rules NAME\n`;
}

export function rulesText(book: RuleBook, screen: Screen = {}): string {
  const { bold, underline } = pc.createColors(screen.colour ?? false);
  const sections: Record<string, Entry[]> = {
    Options: Object.entries(book.options).map(([name, { value, meaning, choices }]) => ({
      name,
      value: value === null ? "(not set)" : flowText(value),
      note: choices ? `${meaning} One of: ${choices.join(", ")}.` : meaning,
    })),
    Stats: Object.entries(book.stats).map(([name, formula]) => ({ name, value: String(formula) })),
    Actions: definitions(book.actions),
    Conditions: definitions(book.conditions),
    Traits: definitions(book.traits),
    "Built-in powers": definitions(book.powers),
    "Ready-made creatures": Object.entries(book.creatures).map(([name, { description = "" }]) => ({
      name,
      value: description,
    })),
  };
  const lines = Object.entries(sections).flatMap(([heading, entries]) =>
    entries.length > 0 ? ["", bold(underline(heading)), ...entryLines(entries, screen)] : [],
  );
  return `${[...entryLines([{ name: book.name, value: book.description }], screen), ...lines].join("\n")}\n`;
}

function definitions(byName: Record<string, Definition>): Entry[] {
  return Object.entries(byName).map(([name, { description, ...keys }]) => ({
    name,
    value: flowText(keys),
    note: description,
  }));
}

function entryLines(entries: Entry[], { colour = false, width }: Screen): string[] {
  const { bold, dim } = pc.createColors(colour);
  const room = Math.max(40, width || 80) - INDENT.length;
  // A word longer than the line is left whole.
  const line = new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S+`, "g");
  const wrap = (text: string) => plain(text.replace(/\s+/g, " ").trim()).match(line) ?? [];
  return entries.flatMap(({ name, value, note = "" }) => {
    const [first = "", ...rest] = wrap(value ? `${name}: ${value}` : name);
    const { length } = plain(name);
    return [
      bold(first.slice(0, length)) + first.slice(length),
      ...rest.map((text) => INDENT + text),
      ...wrap(note).map((text) => dim(`  # ${text}`)),
    ];
  });
}
