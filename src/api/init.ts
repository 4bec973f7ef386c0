import { starter } from "../library/library.generated.js";
import type { Host } from "./host.js";

/** Writes a commented starter scenario, whose first line gives editors the schema for completion. Never replaces a file. */
export function init(host: Host, path: string): void {
  host.create(path, `# yaml-language-server: $schema=${host.schemaUrl}\n${starter}`);
}
