const MOST_TEXTS = 10_000;

/** Works something out once for each text, of which a sweep meets the same ones hundreds of times. */
export function perText<T>(work: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (results.size === MOST_TEXTS) results.clear();
      result = work(text);
      results.set(text, result);
    }
    return result;
  };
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
