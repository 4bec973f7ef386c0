// The text of one special ability. Each fact is taken out of it once, and what is left over is not played.
import { sentencesOf } from "../../prose/sentences.js";
import { plain } from "../words.js";

/** Words of a sentence that has rules in it. */
const WEIGHTY =
  /\d|\b(?:only|unless|except|instead|other than|can't|can also|immune|unaffected|bonus|penalty|half|double|twice|additional|extra|automatically|as well|as though|as if|saving throw|no sav\w+|die|dies|slain|kill\w*|helpless|prone|unconscious\w*|paraly[sz]ed|stunned|dazed|blinded|deafened|sickened|nauseated|shaken|frightened|panicked|confused|staggered|entangled|fatigued|exhausted|slowed|asleep|nonevil|underwater|form)\b/;
const RULING = /\b(?:damage|attacks?|saves?|checks?|action|grappl\w+|rounds?|speed|spell)\b/;
/** Sentences that repeat a general rule, or tell of what comes after the fight. */
const IDLE = [
  /^(?:the|these|its) (?:save |check )?dcs? (?:is|are) \w+[- ]+based/,
  /^it can then attempt to start a grapple as a free action/,
  /^if it (?:wins|succeeds on) the grapple check, it (?:establishes a hold(?: and can |$)|can )(?:(?:try to |attempt to )?(?:constrict|rake|swallow)[a-z ]*)?$/,
  /to remove (?:a|the|each) negative level/,
  /gains 5 temporary hit points$/,
  /^if the attempt fails, the opponent can't react to trip/,
  /^this is an? [a-z, -]+ (?:effect|attack)$/,
  /\b(?:24 hours|\d days) later$/,
];

export class Text {
  readonly whole: string;
  private readonly printed: string[];
  private readonly rest: string[];
  private readonly isUsed: boolean[] = [];

  constructor(parts: string[]) {
    this.printed = parts.flatMap(sentencesOf);
    this.rest = this.printed.map(plain);
    this.whole = this.rest.join(". ");
    for (const [at, sentence] of this.rest.entries()) if (IDLE.some((idle) => idle.test(sentence))) this.rest[at] = "";
  }

  /** The groups of the first match. Later matches that say the same go with it. */
  take(source: string): string[] | undefined {
    let first: string[] | undefined;
    for (const [at, sentence] of this.rest.entries())
      this.rest[at] = sentence.replace(new RegExp(source, "g"), (whole, ...more) => {
        const groups: string[] = more.slice(0, -2);
        first ??= groups;
        if (String(groups) !== String(first)) return whole;
        this.isUsed[at] = true;
        return "~";
      });
    return first;
  }

  /** The first of several wordings that is there. */
  takeAny(...sources: string[]): string[] | undefined {
    for (const source of sources) {
      const found = this.take(source);
      if (found) return found;
    }
    return undefined;
  }

  /** Whether a sentence that gave a fact has more to say. */
  get isPartial(): boolean {
    return this.rest.some((rest, at) => this.isUsed[at] && WEIGHTY.test(rest));
  }

  /** The sentences with rules in them that were not taken, or not whole. */
  left(): string[] {
    return this.printed.filter(
      (_, at) => WEIGHTY.test(this.rest[at]) || (!this.isUsed[at] && RULING.test(this.rest[at])),
    );
  }
}
