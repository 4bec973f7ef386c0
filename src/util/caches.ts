// One budget for all that a thread keeps only to save time.

/** Something that can be emptied at any moment without changing a result. */
export interface Cache {
  forget(): void;
}

/** The heap grows to a few times this before it is collected. */
const MOST_BYTES = 12e6;

const caches = new Set<WeakRef<Cache>>();
const collected = new FinalizationRegistry<WeakRef<Cache>>((gone) => caches.delete(gone));
let spent = 0;

/** Puts a cache under the budget, without keeping it alive. */
export const track = (cache: Cache): void => {
  const reference = new WeakRef(cache);
  caches.add(reference);
  collected.register(cache, reference);
};

export const emptyCaches = (): void => {
  spent = 0;
  for (const cache of caches) cache.deref()?.forget();
};

/** Accounts for something that is about to be kept. Where it does not fit, all the caches are emptied first. */
export const reserve = (bytes: number): void => {
  if (spent + bytes > MOST_BYTES) emptyCaches();
  spent += bytes;
};
