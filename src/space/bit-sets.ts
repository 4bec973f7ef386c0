/** Sets start on whole pages of this many words, so that a loop over one page needs no test of their bounds. */
export const PAGE = 16;
/** The page before the first set stays empty. */
const EMPTY_PAGE = 0;

/** Sets of bits in one array, 32 to a word. A set is known by where its words start; its bounds lie just before them. */
export class BitSets {
  words = new Int32Array(64 * PAGE);
  size = PAGE;

  /** Makes an empty set with room from word `first` up to `end`. Only the last page of all may be cut short. */
  add(first: number, end: number): number {
    const set = this.size + 2;
    this.size = set + end - first;
    if (this.size > this.words.length) {
      const words = new Int32Array(2 * this.size);
      words.set(this.words);
      this.words = words;
    }
    this.words[set - 2] = first;
    this.words[set - 1] = end;
    return set;
  }

  firstOf(set: number): number {
    return this.words[set - 2];
  }

  endOf(set: number): number {
    return this.words[set - 1];
  }

  /** Where a word of a set is in `words`, or the empty page. */
  find(set: number, word: number): number {
    const first = this.firstOf(set);
    return word >= first && word < this.endOf(set) ? set + word - first : EMPTY_PAGE;
  }

  wordOf(set: number, word: number): number {
    return this.words[this.find(set, word)];
  }

  include(set: number, bit: number): void {
    this.words[this.find(set, bit >> 5)] |= 1 << bit;
  }
}
