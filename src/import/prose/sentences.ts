/** Abridged books run an attack's roll and its damage together, and lose the space after a full stop. */
const SEAM =
  /((?:\bto hit\b|Attack: \+\d+ r)[^:\n]{0,60}?\b(?:1|one|two|three|up to|all|each) [^:\n]{0,80}?[a-z)][,.]{0,2}) (?=Hit[:.]|\d+ \(\d+d|\d+ (?!f[eo]*t)[a-z]+(?: damage|[.,]| and| \+))|([a-z)]\.)(?=[A-Z][a-z])/g;

/** Cuts text into sentences, each word for word. */
export function sentencesOf(text: string): string[] {
  return text
    .replace(SEAM, "$1$2\n")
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
