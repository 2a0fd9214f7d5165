import { messageOf } from '../../core/input-error.ts';
import type { RunRecord } from '../../core/records/run.ts';
import type { Store } from '../../store/store.ts';
import { liveLocks } from '../state/run-lock.ts';
import { openRecord } from './open-record.ts';

/** Drawing a report takes time from a model that runs on the CPU. */
const REFRESH_MS = 15_000;

/** Stored runs, kept up to date while some tab works on them. Make it while a component is being set up. */
export class OpenRuns {
  records: RunRecord[] | undefined = $state.raw();
  error = $state('');
  readonly isGoingOn: boolean;

  constructor(store: Store, ids: () => readonly string[]) {
    this.isGoingOn = $derived(ids().some((id) => liveLocks().includes(id)));
    let turn = 0;
    const load = async (): Promise<void> => {
      const own = ++turn;
      try {
        const records = await Promise.all(ids().map((id) => openRecord(store, id)));
        if (own === turn) [this.records, this.error] = [records, ''];
      } catch (thrown) {
        if (own === turn) this.error = messageOf(thrown);
      }
    };
    $effect.pre(() => {
      void ids();
      [this.records, this.error] = [undefined, ''];
    });
    $effect(() => {
      void load();
      if (!this.isGoingOn) return;
      const timer = setInterval(() => document.hidden || load(), REFRESH_MS);
      return () => clearInterval(timer);
    });
  }
}
