// Stands in for the real worker, and fails as its job says.
import { appendFileSync, readFileSync } from "node:fs";
import { deserialize } from "node:v8";

export default function play({ packed, first, count }) {
  const { diary, deaths, limit } = deserialize(packed);
  appendFileSync(diary, ".");
  if (readFileSync(diary).length <= deaths) process.exit(9);
  return limit ? { limit } : { tallies: [{ first, combats: count }], milliseconds: 1 };
}
