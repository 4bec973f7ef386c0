/** Cuts text into sentences, each word for word. */
export function sentencesOf(text: string): string[] {
  return text
    .split(/\n+/)
    .flatMap((line) => line.replace(/\s+/g, " ").split(/(?<=[.!?]["”)]?)(?<!\bvs\.) (?=[A-Z"“])/))
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence !== "");
}

/** Lower case, with plain dashes and quotes, `ft` for feet and no full stop. */
export function plain(sentence: string): string {
  return sentence
    .toLowerCase()
    .replace(/[‐-―−]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, " ")
    .replace(/(\d)[ -]?(?:feet|foot|ft)\b\.?/g, "$1 ft")
    .replace(/\bvs\./g, "vs")
    .replace(/\b(?:cannot|can not)\b/g, "can't")
    .replace(/\b(does|is) not\b/g, "$1n't")
    .trim()
    .replace(/\.$/, "");
}
