import { createContext } from 'svelte';
import type { Device } from '../../engines/device/device.ts';
import { probeDevice } from '../../engines/device/probe.ts';
import type { Host } from '../../session/host.ts';
import { openStore } from '../../store/open-store.ts';
import type { Store } from '../../store/store.ts';
import { ActiveRun } from './active-run.svelte.ts';
import { jobs } from './job.svelte.ts';
import { pageHost } from './page-host.ts';
import { OwnModels, StoredSources } from './stored-lists.svelte.ts';

/** What every page shares. */
export interface Workspace {
  device: Device;
  host: Host;
  store: Store;
  ownModels: OwnModels;
  sources: StoredSources;
  active: ActiveRun;
}

/** Why this tab cannot use the database: it waits for an older release, is one itself, or was shut out. */
export type StorageFault = 'blocked' | 'outdated' | 'closed';

export async function openWorkspace(onFault: (why: StorageFault) => void): Promise<Workspace> {
  const opened: { active?: ActiveRun } = {};

  async function makeWay(why: StorageFault, close?: () => void): Promise<void> {
    // A trial that waits for room would be lost. The other tab says that it is waiting for this one.
    if (close && opened.active?.saver.unsaved.length) return;
    await jobs.latest?.halt();
    onFault(why);
    close?.();
  }

  const [store, device] = await Promise.all([
    openStore(undefined, {
      onBlocked: () => onFault('blocked'),
      onOutdated: (close) => void makeWay('outdated', close),
      onClosed: () => void makeWay('closed'),
    }),
    probeDevice(),
    // Only `serve --tasks` marks the page.
    document.querySelector('meta[name=own-tasks]') &&
      import('../../own-tasks/served.ts').then(({ addServedTasks }) => addServedTasks()),
  ]);
  const ownModels = new OwnModels(store, await store.models.list());
  const sources = new StoredSources(store);
  await sources.refresh();
  const host = pageHost(device);
  const active = (opened.active = new ActiveRun(store, host));
  return { device, host, store, ownModels, sources, active };
}

export const [useWorkspace, provideWorkspace] = createContext<Workspace>();
