import type { SourceListing, Store } from '../../store/store.ts';

/** The datasets and texts in this browser. Workers write them, so the page has to look again afterwards. */
export class StoredSources {
  readonly #store: Store;
  list: SourceListing[] = $state.raw([]);

  constructor(store: Store) {
    this.#store = store;
  }

  async refresh(): Promise<void> {
    this.list = await this.#store.sources.list();
  }
}
