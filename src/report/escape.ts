// Names come from users' files. These keep them text wherever they are shown.

/** Control characters, line separators and the marks that reorder the text around them. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** One line of text that a terminal will only print: what it would obey is spelled out, as `\u001b`. */
export function plain(text: string): string {
  return text.replace(UNSAFE, unicodeEscape);
}

/** A value of several lines, such as a map, on one. */
export const oneLine = (text: string): string => plain(text.trimEnd().replace(/\r?\n/g, " / "));

export function html(text: string): string {
  return plain(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** JSON that cannot close the script element that holds it. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", unicodeEscape);
}

export const utf8Length = (text: string): number => new TextEncoder().encode(text).length;

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
