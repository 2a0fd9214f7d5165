import type { BrowserContext, Page } from '@playwright/test';
import type { Trial } from '../../src/core/records/trial.ts';

/** Puts code before every script of the app whose name matches. It needs service workers to be blocked. */
export async function prependTo(context: BrowserContext, name: RegExp, code: () => string): Promise<void> {
  await context.route(name, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${code()}\n${await response.text()}` });
  });
}

const FAULTS = {
  // The line that llama.cpp logs, from wllama's own worker.
  'loses the device': `inner.onmessage({ data: { verb: 'console.error', args: ['ggml_webgpu: Device lost! Reason: 1'] } })`,
  dies: `setTimeout(() => { throw new Error('Out of memory'); })`,
  stalls: `close()`,
};

/**
 * Makes the `gguf` engine's worker fail in the middle of reading any prompt of more than `tokens`. Workers that
 * start after it has happened `times` times are sound.
 */
export async function breakEngine(
  context: BrowserContext,
  fault: keyof typeof FAULTS,
  tokens: number,
  times: number,
): Promise<{ count: number }> {
  const happened = { count: 0 };
  context.on('console', (message) => message.text() === 'The fault' && happened.count++);
  const code = `{
    let inner, broken;
    self.Worker = class extends Worker { constructor(...args) { super(...args); inner ??= this; } };
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      const { phase, done, total } = message?.argumentList?.[0]?.value ?? {};
      if (phase === 'prefill' && done > 0 && done < total && total > ${tokens} && !broken) {
        broken = true;
        console.log('The fault');
        ${FAULTS[fault]};
      }
      post.call(this, message, ...rest);
    };
  }`;
  await prependTo(context, /\/gguf-(?!files)[\w-]+\.js$/, () => (happened.count < times ? code : ''));
  return happened;
}

/** Straight from the database, in the order in which they ended. */
export function storedTrials(page: Page): Promise<Trial[]> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('longtrack'));
    const rows = await result(database.transaction('trials').objectStore('trials').getAll());
    database.close();
    return rows.map(({ trial }) => trial).sort((a, b) => a.endedAt.localeCompare(b.endedAt));
  });
}
