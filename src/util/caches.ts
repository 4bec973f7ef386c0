// Budgets for all that a thread keeps only to save time.

/** Something that can be emptied at any moment without changing a result. */
export interface Cache {
  forget(): void;
}

class Budget {
  private readonly caches = new Set<WeakRef<Cache>>();
  private readonly collected = new FinalizationRegistry<WeakRef<Cache>>((gone) => this.caches.delete(gone));
  private spent = 0;

  /** The heap grows to a few times `mostBytes` before it is collected. */
  constructor(private readonly mostBytes: number) {}

  /** Puts a cache under the budget, without keeping it alive. */
  readonly track = (cache: Cache): void => {
    const reference = new WeakRef(cache);
    this.caches.add(reference);
    this.collected.register(cache, reference);
  };

  /** Accounts for something that is about to be kept. Where it does not fit, all the caches are emptied first. */
  readonly reserve = (bytes: number): void => {
    if (this.spent + bytes > this.mostBytes) this.empty();
    this.spent += bytes;
  };

  empty(): void {
    this.spent = 0;
    for (const cache of this.caches) cache.deref()?.forget();
  }
}

const sheets = new Budget(12e6);
export const { track, reserve } = sheets;

/** A forecast takes far longer to make than a sheet, so many sheets do not push it out. */
export const forecasts = new Budget(16e6);

export const emptyCaches = (): void => {
  sheets.empty();
  forecasts.empty();
};
