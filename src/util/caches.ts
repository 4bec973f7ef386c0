// One budget for all that a thread keeps only to save time.

/** Something that can be emptied at any moment without changing a result. */
export interface Cache {
  forget(): void;
}

/** For each program that is being played, up to a few. The heap grows to a few times this before it is collected. */
const BYTES_EACH = 12e6;
const MOST_SHARES = 8;

const caches = new Set<WeakRef<Cache>>();
const collected = new FinalizationRegistry<WeakRef<Cache>>((gone) => caches.delete(gone));
let spent = 0;
let mostBytes = BYTES_EACH;

/** Puts a cache under the budget, without keeping it alive. */
export const track = (cache: Cache): void => {
  const reference = new WeakRef(cache);
  caches.add(reference);
  collected.register(cache, reference);
};

/** Programs that take turns would otherwise empty each other's caches. */
export const shareAmong = (programs: number): void => {
  mostBytes = BYTES_EACH * Math.min(MOST_SHARES, Math.max(1, programs / 2));
};

export const emptyCaches = (): void => {
  spent = 0;
  for (const cache of caches) cache.deref()?.forget();
};

/** Accounts for something that is about to be kept. Where it does not fit, all the caches are emptied first. */
export const reserve = (bytes: number): void => {
  if (spent + bytes > mostBytes) emptyCaches();
  spent += bytes;
};
