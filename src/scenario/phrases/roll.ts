import { type IsName, Reader, type Written } from "./reader.js";

export interface AttackPhrase {
  /** One for each attack; empty for `vs AC`, which gives none. */
  bonuses: Written[];
  defence: string | null;
}

export interface VersusPhrase {
  roll: Written;
  /** `roll` as a name (`dex`, `saves.dex`, `flat`) if it is no more than one, as a save must be. */
  name: string | null;
  against: Written;
}

export interface CriticalPhrase {
  /** How many results, from the top, are in the crit range. */
  width: number | null;
  multiplier: number | null;
}

const VERSUS = "vs|vs.|versus|against";
const ROLL = "save|saving throw|check";
const TOP = 20;
const MAX_MULTIPLIER = 10;

/** `+5`, `+5 to hit`, `int + 2 vs reflex`, `vs. AC`, `+11/+6`, `+11 [+6/+1]`. */
export function parseAttack(text: string | number, isName?: IsName): AttackPhrase {
  const plain = String(text).replace(/^(\S?\d+) *\[([^\]w]+)\]/i, "$1/$2");
  const reader = new Reader(plain, "attack", "Write `+5`, `+11/+6` or `int + 2 vs reflex`.", isName);
  const bonuses: Written[] = [];
  if (!reader.before(VERSUS)) {
    // A slash divides, as in `level/2`, unless a sign follows it or there are only numbers around it.
    const slash = reader.sees(/[-+\d ]+\/[-+\d /]+(?:$|to |v|against )/y) ? /\//y : /\/ *[+-]/y;
    do bonuses.push(reader.formula(reader.find(slash)));
    while (reader.skip("/"));
    reader.skip("to hit");
  }
  return reader.end({ bonuses, defence: reader.skip(VERSUS) ? reader.need(reader.name("and|or")) : null });
}

/** A save, a check or an opposed roll: `dex vs 15`, `Dexterity vs DC 15`, `DC 15 Dex`. */
export function parseVersus(text: string | number, isName?: IsName): VersusPhrase {
  const reader = new Reader(text, "roll", "Say what is rolled against what, as in `dex vs 15` or `DC 15 Dex`.", isName);
  const takeDc = () => reader.take(/dc(?= *[\d(]| +[a-z])/y) !== null;
  let against = takeDc() ? reader.formula() : null;
  const roll = reader.formula();
  reader.skip(ROLL);
  if (against === null) {
    const versus = reader.skip(VERSUS);
    if (!takeDc() && !versus) reader.unexpected();
    against = reader.formula();
  }
  const name = roll.op === "ref" && roll.ref.is === "name" && !roll.ref.by ? roll.ref.path.join(".") : null;
  return reader.end({ roll, name, against });
}

function readWidth(reader: Reader): number | null {
  const start = reader.next;
  const low = reader.whole();
  if (low === null) return null;
  const high = reader.skip("-|to") ? reader.need(reader.whole()) : null;
  if (high === null && !reader.skip("+") && low <= MAX_MULTIPLIER)
    reader.fail(`${low} could be a crit range or a multiplier`, `Write \`x${low}\`, or \`${low}-20\`.`, start);
  if ((high ?? TOP) !== TOP || low < 1 || low > TOP)
    reader.fail(
      "A crit range runs up to 20",
      "Write, say, `19-20`. With other dice it means their top two results.",
      start,
    );
  return TOP - low + 1;
}

/** `19-20`, `x3`, `18-20/x2`. */
export function parseCritical(text: string | number): CriticalPhrase {
  const reader = new Reader(text, "critical", "Write `19-20`, `x3` or `18-20/x2`.");
  const width = readWidth(reader);
  if (width !== null && reader.done) return { width, multiplier: null };
  reader.skip("/|,");
  const start = reader.next;
  if (!reader.skip("x|*")) reader.unexpected();
  const multiplier = reader.need(reader.whole());
  if (multiplier < 1 || multiplier > MAX_MULTIPLIER)
    reader.fail(`A crit's multiplier is from 1 to ${MAX_MULTIPLIER}`, "Write, say, `x3`.", start);
  return reader.end({ width, multiplier });
}
