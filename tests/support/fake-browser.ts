import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { parseHTML } from 'linkedom';
import 'svelte';
// eslint-disable-next-line svelte/no-svelte-internal -- compiled runes import it, and all tabs must share one
import 'svelte/internal/client';
import 'svelte/reactivity';
import { afterEach, beforeEach, vi } from 'vitest';
import { testDevice } from './devices.ts';

// As much of a browser as the page's state modules use. Workers are the real ones, run on this thread.
// Import it before anything of the app.

const shared = vi.hoisted(() => ({ host: undefined, exposed: undefined, importing: Promise.resolve() }));

vi.mock('../../src/ui/state/page-host.ts', () => ({ pageHost: () => shared.host }));
vi.mock('../../src/engines/device/probe.ts', () => ({ probeDevice: async () => testDevice() }));
// A mock outlives `resetModules`, so a test and all its tabs share these.
vi.mock('svelte', (original) => original());
vi.mock('svelte/internal/client', (original) => original());
vi.mock('svelte/reactivity', (original) => original());
vi.mock('../../src/engines/engine-error.ts', (original) => original());
vi.mock('../../src/core/input-error.ts', (original) => original());
vi.mock('../../src/store/store.ts', (original) => original());
vi.mock('../../src/core/tasks/registry.ts', (original) => original());
vi.mock('comlink', () => ({
  proxy: (value) => value,
  expose: (api) => (shared.exposed = api),
  wrap({ name }) {
    const api = shared.importing
      .then(() => import(`../../src/workers/${name}.ts`))
      .then(() => shared.exposed);
    shared.importing = api;
    return new Proxy(
      {},
      {
        get:
          (_, method) =>
          async (...args) =>
            (await api)[method](...args),
      },
    );
  },
}));

class FakeWorker extends EventTarget {
  name: string;
  constructor(url: URL) {
    super();
    this.name = /([\w-]+)\.ts/.exec(url.pathname)![1]!;
  }
}

function fakeStorage(onChange?: (key: string) => void) {
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => void ((items[key] = value), onChange?.(key)),
    removeItem: (key) => void Reflect.deleteProperty(items, key),
  };
  const items = Object.create(methods);
  return items;
}

/** A lock that is held is refused at once, where a browser would first wait for the signal. */
function fakeLocks() {
  const held = new Map<string, object>();
  return {
    held,
    query: async () => ({ held: [...held.keys()].map((name) => ({ name })) }),
    async request(name, { signal }, work) {
      if (held.has(name)) throw signal.reason;
      held.set(name, tabs.at(-1)!);
      return work().finally(() => held.delete(name));
    },
  };
}

let tabs: EventTarget[] = [];
let locks = fakeLocks();

function showTab(sessionStorage = fakeStorage()): EventTarget {
  const tab = new EventTarget();
  tabs.push(tab);
  vi.resetModules();
  const { document } = parseHTML('<html><body><main></main></body></html>');
  const globals = {
    document,
    sessionStorage,
    location: { hash: '' },
    navigator: { locks, userAgent: '' },
    addEventListener: tab.addEventListener.bind(tab),
    removeEventListener: tab.removeEventListener.bind(tab),
    matchMedia: () => Object.assign(new EventTarget(), { matches: false }),
    Worker: FakeWorker,
    self: { location: 'http://app.test/' },
  };
  for (const [name, value] of Object.entries({ ...globals, window: globals })) vi.stubGlobal(name, value);
  return tab;
}

function newBrowser(): void {
  [tabs, locks] = [[], fakeLocks()];
  vi.stubGlobal('indexedDB', new IDBFactory());
  const tell = (key) =>
    tabs.forEach((tab) => tab.dispatchEvent(Object.assign(new Event('storage'), { key })));
  vi.stubGlobal('localStorage', fakeStorage(tell));
  showTab();
}

beforeEach(newBrowser);
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** The clock, without what IndexedDB runs on. */
export const useFakeClock = () =>
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });

/** Lets the page work until this holds. No fake time passes. */
export async function until(holds: () => unknown): Promise<void> {
  const end = performance.now() + 60_000;
  while (!(await holds())) {
    if (performance.now() > end) throw new Error(`Never held: ${holds}`);
    await new Promise((next) => setImmediate(next));
  }
}

/** Opens the app in a new tab of this browser. What a test imports next belongs to that tab. */
export async function openTab(host, sessionStorage = fakeStorage()) {
  const tab = showTab(sessionStorage);
  shared.host = host;
  const workspace = await (await import('../../src/ui/state/workspace.ts')).openWorkspace(() => {});
  const { jobs } = await import('../../src/ui/state/job.svelte.ts');
  const { servers } = await import('../../src/ui/state/servers.svelte.ts');
  return {
    ...workspace,
    jobs,
    servers,
    sessionStorage,
    go(hash: string) {
      location.hash = hash;
      tab.dispatchEvent(new Event('hashchange'));
    },
    warnsOfUnload: () => !tab.dispatchEvent(new Event('beforeunload', { cancelable: true })),
    /** Its work must be waiting for something that never comes. */
    close() {
      tab.dispatchEvent(new Event('pagehide'));
      for (const [name, owner] of locks.held) if (owner === tab) locks.held.delete(name);
    },
  };
}
