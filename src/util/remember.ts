/** For `map.get(key) ?? remember(map, key, value)`, which makes nothing when the key is known. */
export const remember = <K, V>(map: { set(key: K, value: V): unknown }, key: K, value: V): V => {
  map.set(key, value);
  return value;
};
