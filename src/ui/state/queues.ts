import { z } from 'zod';
import { plannedTrials } from '../../core/records/run.ts';
import type { RunListing } from '../../store/store.ts';
import { readCrashNote } from './crash-note.ts';
import { Remembered } from './remembered.svelte.ts';

const MOST_QUEUES = 20;

/** The ids of runs that were started together, newest first. */
const queues = new Remembered<string[][]>('underWay.queues', z.array(z.array(z.string())), []);

export function noteQueue(runIds: string[]): void {
  if (runIds.length < 2) return;
  queues.reread();
  const others = queues.value.filter((queue) => !queue.some((id) => runIds.includes(id)));
  queues.value = [runIds, ...others].slice(0, MOST_QUEUES);
}

export const isUnfinished = ({ run, finished }: RunListing): boolean => finished < plannedTrials(run);

/** The runs to offer to resume, in their order: those started with one whose tab was killed, or else with the newest. */
export function unfinishedQueue(all: RunListing[]): RunListing[] {
  const last = all.find((one) => isUnfinished(one) && readCrashNote(one.run.id)) ?? all[0];
  if (!last) return [];
  queues.reread();
  const ids = queues.value.find((queue) => queue.includes(last.run.id)) ?? [last.run.id];
  const queue = ids.flatMap((id) => all.find(({ run }) => run.id === id) ?? []);
  return queue.some(isUnfinished) ? queue : [];
}
