import { starter } from "../library/library.generated.js";
import { writeNew } from "./write.js";

/** Writes a commented starter scenario, whose first line gives editors the schema for completion. Never replaces a file. */
export function init(path: string): void {
  const schema = new URL("./scenario.schema.json", import.meta.url);
  writeNew(path, `# yaml-language-server: $schema=${schema.href}\n${starter}`);
}
