import alea from "seedrandom/lib/alea.js";
import { type Key, mix } from "./stream.js";

/** A 64-bit hash of some names. Each is preceded by its length, so that ("ab", "c") is not ("a", "bc"). */
export function nameKey(...parts: string[]): Key {
  let low = 0x243f6a88;
  let high = 0x13198a2e;
  const absorb = (word: number) => {
    low = mix((low ^ word) + high);
    high = mix(high ^ low) + 1;
  };
  for (const part of parts) {
    absorb(part.length);
    for (let index = 0; index < part.length; index++) absorb(part.charCodeAt(index));
  }
  absorb(parts.length);
  return [low, high | 0];
}

/** The key of a run. Alea's own hash of a text has about 32 bits, so each word of the key gets a generator. */
export function runKey(seed: string): Key {
  const [low, high] = nameKey(seed);
  return [alea(`${low}:${seed}`).int32(), alea(`${high}:${seed}`).int32()];
}
