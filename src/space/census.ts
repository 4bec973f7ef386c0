import { type BitSets, PAGE } from "./bit-sets.js";

/** By creature, the wanted first: where its page is in the words. One census is taken at a time. */
const pages = new Int32Array(1024);

/** Counts the creatures that 32 origins catch or spare, all at once: each variable holds one binary digit of every count. */
export class Census {
  /** The origins that had the highest count. */
  leaders = 0;
  /** The digits from 16 up, which few fights need. */
  private readonly high = new Int32Array(16);
  private words = new Int32Array(0);
  private wanted = 0;
  private size = 0;

  /** Turns to the page that starts at this word, in the sets of origins that catch each creature. */
  turnTo(word: number, sets: BitSets, catchers: number[], wanted: number, unwanted: number): void {
    this.words = sets.words;
    this.wanted = wanted;
    this.size = wanted + unwanted;
    for (let i = 0; i < wanted + unwanted; i++) pages[i] = sets.find(catchers[i], word);
  }

  /**
   * Among these origins, the most wanted caught plus unwanted spared, counting from creature `from` on.
   * Where `from` is 0, an origin must catch somebody wanted in order to lead.
   */
  highest(word: number, from: number, among: number): number {
    const { wanted, size } = this;
    const at = word & (PAGE - 1);
    let ones = 0;
    let twos = 0;
    let fours = 0;
    let eights = 0;
    let any = from === 0 ? 0 : -1;
    // Sixteen creatures carry into the high digits once at most.
    for (let i = from; i < size; ) {
      let sixteens = 0;
      for (const end = Math.min(size, i + 16); i < end; i++) {
        const isWanted = (i - wanted) >> 31;
        let carry = this.words[(pages[i] + at) | 0] ^ ~isWanted;
        any |= carry & isWanted;
        ones ^= carry;
        carry &= ~ones;
        twos ^= carry;
        carry &= ~twos;
        fours ^= carry;
        carry &= ~fours;
        eights ^= carry;
        sixteens |= carry & ~eights;
      }
      for (let digit = 0; sixteens !== 0; digit++) {
        this.high[digit] ^= sixteens;
        sixteens &= ~this.high[digit];
      }
    }
    this.leaders = among & any;
    let count = 0;
    for (let digit = 27 - Math.clz32(size); digit >= 0; digit--) {
      count = 2 * count + this.narrow(this.high[digit]);
      this.high[digit] = 0;
    }
    return 16 * count + 8 * this.narrow(eights) + 4 * this.narrow(fours) + 2 * this.narrow(twos) + this.narrow(ones);
  }

  /** Keeps the leaders that have this digit and gives 1, or gives 0 where none has. */
  private narrow(digit: number): number {
    const better = this.leaders & digit;
    const isAny = (better | (~better + 1)) >> 31;
    this.leaders = better | (this.leaders & ~isAny);
    return isAny & 1;
  }
}
