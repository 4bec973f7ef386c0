import { ANY_DISTANCE } from "../limits.js";
import { type Distance, readDistance, readMeasure, squares } from "./distance.js";
import { type IsName, Reader, type Wordings } from "./reader.js";

export type AreaWord = "burst" | "spread" | "blast" | "cone" | "line" | "wall";

export interface RangePhrase {
  kind: "personal" | "melee" | "ranged" | "area";
  /** Reach, normal range, or how far away an area may be placed. Null if none is written, as for a close area. */
  distance: Distance | null;
  long: Distance | null;
  /** `melee weapon` or `ranged weapon`: the weapon gives the distances. */
  weapon: boolean;
  /** Only a line can have a width. */
  area: { shape: AreaWord; size: Distance; width?: Distance } | null;
}

const HELP =
  "Write a range such as `melee`, `melee 10 ft`, `ranged 80/320 ft`, `personal`, `close burst 2`, `cone 15 ft` or `burst 20 ft within 150 ft`.";

const KINDS: Wordings<"personal" | "melee" | "ranged" | "touch"> = [
  ["personal", "personal|self"],
  ["touch", "touch|melee touch"],
  ["melee", "melee|reach|melee reach"],
  ["ranged", "ranged|range"],
];

const SHAPES: Wordings<AreaWord> = [
  ["burst", "burst|sphere|radius|radius sphere|radius burst|emanation"],
  ["spread", "spread|radius spread"],
  ["blast", "blast|cube"],
  ["cone", "cone"],
  ["line", "line"],
  ["wall", "wall"],
];

const PLAIN = { distance: null, long: null, weapon: false, area: null };

function readRanged(reader: Reader): Pick<RangePhrase, "distance" | "long"> {
  const start = reader.next;
  const normal = reader.attempt(() => {
    const measure = readMeasure(reader);
    return reader.skip("/") ? measure : null;
  });
  if (!normal) return { distance: reader.skip("sight") ? squares(ANY_DISTANCE) : readDistance(reader), long: null };
  const long = reader.need(readMeasure(reader));
  const unit = normal.unit ?? long.unit;
  if (long.unit !== null && long.unit !== unit) reader.fail("These ranges have different units", "Use one.", start);
  if (normal.formula.op === "number" && long.formula.op === "number" && long.formula.value < normal.formula.value)
    reader.fail("The long range is shorter than the normal range", "Write the normal one first: `80/320 ft`.", start);
  return { distance: { ...normal, unit }, long: { ...long, unit } };
}

function readShape(reader: Reader): { shape: AreaWord; size: Distance } {
  const start = reader.next;
  const shape = reader.oneOf(SHAPES);
  if (shape) return { shape, size: readDistance(reader) };
  const size = reader.need(readMeasure(reader));
  reader.skip("-");
  if (reader.done) reader.fail("This range does not say what kind it is", "Put `melee` or `ranged` before it.", start);
  return { shape: reader.need(reader.oneOf(SHAPES)), size };
}

function readArea(reader: Reader): RangePhrase {
  const close = reader.skip("close");
  const placed = !close && reader.skip("area");
  const shape = readShape(reader);
  const area = shape.shape === "line" && reader.skip("by") ? { ...shape, width: readDistance(reader) } : shape;
  const start = reader.next;
  const distance = reader.skip("within") ? readDistance(reader) : null;
  if (close && distance) reader.fail("A close area starts at its user", "Remove `close`, or `within`.", start);
  if (placed && !distance && reader.done)
    reader.fail("This area does not say how far away it can be", "Add, say, `within 10`, or write `close` for `area`.");
  return { ...PLAIN, kind: "area", area, distance };
}

export function parseRange(text: string | number, isName?: IsName): RangePhrase {
  const reader = new Reader(text, "range", HELP, isName);
  const kind = reader.oneOf(KINDS);
  if (kind === null) return reader.end(readArea(reader));
  if (kind === "touch") return reader.end({ ...PLAIN, kind: "melee" });
  if (kind === "personal" || reader.done) return reader.end({ ...PLAIN, kind });
  if (reader.skip("weapon")) return reader.end({ ...PLAIN, kind, weapon: true });
  return reader.end({
    ...PLAIN,
    kind,
    ...(kind === "melee" ? { distance: readDistance(reader) } : readRanged(reader)),
  });
}
