import { reserve, track } from "../util/caches.js";
import { interned } from "../util/interned.js";
import { remember } from "../util/remember.js";

/** Works something out once for each text, of which a sweep meets the same ones hundreds of times. */
export function perText<T>(work: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  const learn = (text: string) => {
    reserve(200 + 4 * text.length);
    return remember(results, text, work(text));
  };
  // A text from a scenario may be a slice of its file, which must not be kept with it.
  const recall = (text: string) => results.get(text) ?? learn(interned(text));
  track(Object.assign(recall, { forget: () => results.clear() }));
  return recall;
}

/** Works something out once for each object, which must not change afterwards. A second argument must follow from the first. */
export function perObject<K extends object, T, More = void>(work: (key: K, more: More) => T) {
  const results = new WeakMap<K, T>();
  return (key: K, more: More): T => {
    let result = results.get(key);
    if (result === undefined) {
      result = work(key, more);
      results.set(key, result);
    }
    return result;
  };
}
