import { z } from 'zod';
import { MAXIMUMS } from '../../core/maximums.ts';
import { parseKey } from '../../engines/endpoint/address.ts';
import type { Model } from '../../engines/model.ts';
import { Remembered } from './remembered.svelte.ts';

export const addressOf = ({ source }: Model): string | undefined =>
  source.kind === 'endpoint' ? source.url : undefined;

/** What this tab knows of servers, by address. Keys are in memory only, so a reload loses them. */
class Servers {
  #keys: Record<string, string | undefined> = {};
  readonly #keyless = new Remembered<string[]>('keylessServers', z.array(z.string()), []);
  readonly #concurrency = new Remembered<Record<string, number>>(
    'concurrency',
    z.record(z.string(), z.int().min(1).max(MAXIMUMS.requestsAtOnce)),
    {},
  );

  /** A job is waiting for the key of this server. */
  question: { address: string; done: () => void } | undefined = $state.raw();

  keyOf(model: Model): string | undefined {
    const address = addressOf(model) ?? '';
    return this.#keys[address] ?? (this.#keyless.value.includes(address) ? '' : undefined);
  }

  /** An empty key says that the server needs none, and that much is remembered. */
  setKey(address: string, typed: string): void {
    const key = parseKey(typed);
    this.forgetKey(address);
    this.#keys[address] = key;
    if (key === '') this.#keyless.value = [...this.#keyless.value, address];
  }

  forgetKey(address: string): void {
    this.#keys[address] = undefined;
    this.#keyless.value = this.#keyless.value.filter((other) => other !== address);
  }

  /** Also keeps an imported run from calling an address that the user has never seen. A stop ends the wait. */
  async askForKey(model: Model, signal: AbortSignal): Promise<void> {
    const address = addressOf(model);
    if (address === undefined || this.keyOf(model) !== undefined || signal.aborted) return;
    await new Promise<void>((done) => {
      this.question = { address, done };
      signal.addEventListener('abort', () => done(), { once: true });
    });
    this.question = undefined;
  }

  concurrencyOf(model: Model): number {
    return this.#concurrency.value[model.id] ?? 1;
  }

  setConcurrency(model: Model, wanted: number): void {
    const concurrency = Math.min(Math.max(Math.round(wanted) || 1, 1), MAXIMUMS.requestsAtOnce);
    this.#concurrency.value = { ...this.#concurrency.value, [model.id]: concurrency };
  }
}

export const servers = new Servers();
