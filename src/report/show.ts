import { plain } from "./escape.js";

export interface Listed {
  rules: string;
  /** The key that it stands under in a file, such as `spells`. */
  section: string;
  name: string;
  description: string;
}

export interface Shown {
  /** The definition that the word names, as a file that can be included; null where it only resembles several. */
  yaml: string | null;
  /** All whose name has the word in it. */
  found: Listed[];
}

const systemsWith = (found: Listed[], { name, section }: Listed) =>
  found.filter((each) => each.name === name && each.section === section).map(({ rules }) => plain(rules));

export function showText({ yaml, found }: Shown): string {
  const firsts = found.filter((item) => systemsWith(found, item)[0] === plain(item.rules));
  if (yaml !== null) {
    const shown = firsts.find(({ name }) => yaml.includes(`\n  ${name}:`)) ?? firsts[0];
    const systems = systemsWith(found, shown);
    const others = systems.length > 1 ? `# With --rules, it is also in: ${systems.slice(1).join(", ")}\n` : "";
    return `${yaml}${others}# Its source and licence are in critlab's NOTICE.md.\n`;
  }
  const lines = firsts.map((item) => {
    const about = item.description && `: ${plain(item.description)}`;
    return `${plain(item.name)} (${item.section}; ${systemsWith(found, item).join(", ")})${about}\n`;
  });
  return `${lines.join("")}\nTo see one in full: critlab show NAME --rules SYSTEM\n`;
}
