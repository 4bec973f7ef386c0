import { Reader } from "./reader.js";

/** `fire, poison`, `fire and cold`. */
export function parseList(text: string | number): string[] {
  const reader = new Reader(text, "list", "Separate its items with commas, as in `fire, poison`.");
  const items: string[] = [];
  while (!reader.done) {
    const start = reader.next;
    reader.at = reader.find(/[,;]| and(?: |$)/y);
    const item = reader.text.slice(start, reader.at).trim();
    if (item === "") reader.unexpected();
    items.push(item.replace(/ +/g, " ").toLowerCase());
    reader.skip(",|;");
    if (reader.take(/and(?= |$)/y) && reader.done) reader.unexpected();
  }
  return items;
}
