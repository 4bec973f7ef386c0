/** At most so many, evenly spaced. */
export const spread = <Item>(items: Item[], most: number): Item[] =>
  items.length <= most
    ? items
    : Array.from({ length: most }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / most)]);

/** The first of those for which `size` is least. */
export const least = <Item>(items: Item[], size: (item: Item) => number): Item =>
  items.reduce((best, item) => (size(item) < size(best) ? item : best));
