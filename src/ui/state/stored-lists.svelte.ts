import type { Model } from '../../engines/model.ts';
import type { SourceListing, Store } from '../../store/store.ts';

/** The models that the user added to the catalogue. */
export class OwnModels {
  readonly #store: Store;
  list: Model[];

  constructor(store: Store, list: Model[]) {
    this.#store = store;
    this.list = $state.raw(list);
  }

  async add(model: Model): Promise<void> {
    await this.#store.models.save(model);
    this.list = await this.#store.models.list();
  }

  async remove(model: Model): Promise<void> {
    await this.#store.models.delete(model.id);
    this.list = await this.#store.models.list();
  }
}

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
