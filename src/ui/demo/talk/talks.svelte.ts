import { z } from 'zod';
import { InputError } from '../../../core/input-error.ts';
import { randomId } from '../../../core/records/run.ts';
import { parseRecording, replay } from '../../../demo/recording.ts';
import type { Responder } from '../../../demo/responder.ts';
import { MOST_TALK_ITEMS, type Talk, type TalkItem } from '../../../demo/talk/record.ts';
import { emptyTalk, itemLink } from '../../../demo/talk/talk.ts';
import { type Store } from '../../../store/store.ts';
import { keptOnReload } from '../../state/kept-on-reload.ts';
import { Remembered } from '../../state/remembered.svelte.ts';

const placeSchema = z.object({ isOn: z.boolean(), position: z.int().optional() });
const place: z.infer<typeof placeSchema> = $state({ isOn: false, position: undefined });

/** Whether the presenter view is on, and the item being given while a talk is. */
export const presenter = keptOnReload('presenter', place, placeSchema);

/** The stored talks. */
export class Talks {
  readonly #store: Store;
  readonly #chosenId = new Remembered('talk', z.string(), '');

  list: Talk[] = $state.raw([]);
  readonly current = $derived.by(
    () => this.list.find(({ id }) => id === this.#chosenId.value) ?? this.list[0],
  );
  /** Whether the rehearsal's recording answers in place of the live models. */
  fromRecording = $state(false);
  readonly rehearsal: Responder[] = $derived(
    this.current?.recordings.map((one) => replay(parseRecording(one))) ?? [],
  );

  constructor(store: Store) {
    this.#store = store;
  }

  async refresh(): Promise<void> {
    this.list = await this.#store.talks.list();
  }

  choose(id: string): void {
    this.#chosenId.value = id;
    presenter.position = undefined;
    this.fromRecording = false;
  }

  async save(talk: Talk): Promise<void> {
    // At once, so that a second change builds on this one.
    this.list = this.list.map((old) => (old.id === talk.id ? talk : old));
    await this.#store.talks.save(talk);
  }

  /** Always under a new id, so that an import never overwrites a talk. */
  async create(from = emptyTalk('')): Promise<Talk> {
    const talk = { ...from, id: randomId() };
    await this.#store.talks.save(talk);
    await this.refresh();
    this.choose(talk.id);
    return talk;
  }

  async remove({ id }: Talk): Promise<void> {
    await this.#store.talks.delete(id);
    await this.refresh();
    this.choose('');
  }

  async add(item: TalkItem): Promise<void> {
    const talk = this.current ?? (await this.create());
    if (talk.items.length === MOST_TALK_ITEMS) throw new InputError(`A talk holds ${MOST_TALK_ITEMS} items.`);
    await this.save({ ...talk, items: [...talk.items, item] });
  }

  /** Does nothing past either end. */
  go(position: number): void {
    const item = this.current?.items[position];
    if (!item) return;
    presenter.position = position;
    location.hash = itemLink(item);
  }
}
