import { messageOf } from '../../core/input-error.ts';
import type { CallOptions, Progress } from '../../engines/engine.ts';
import { EngineError, throwIfStopped } from '../../engines/engine-error.ts';
import type { PageCalls, PageGlobals } from '../../engines/headless-page.ts';
import type { Settled } from '../../engines/settle.ts';
import { type Launch, launch, ORIGIN } from './launch.ts';

/** One browser, with `headless.html` open. */
export interface Tab {
  /** If the browser or the tab dies, it rejects as `device_lost`. */
  call<Name extends keyof PageCalls>(
    name: Name,
    request?: Parameters<PageCalls[Name]>[0],
    options?: CallOptions,
  ): Promise<Awaited<ReturnType<PageCalls[Name]>>>;
  chooseFiles(paths: string[]): Promise<void>;
  close(): Promise<void>;
}

function died(): never {
  throw new EngineError('device_lost', 'The browser died. Memory may have run out.');
}

export async function openTab(options: Launch): Promise<Tab> {
  const context = await launch(options);
  const close = (): Promise<void> => context.close().catch(() => undefined);
  const listeners = new Map<number, CallOptions['onProgress']>();
  let calls = 0;
  try {
    // A busy machine is slow, and that is no failure.
    context.setDefaultTimeout(0);
    const page = context.pages()[0] ?? (await context.newPage());
    await page.exposeFunction('longtrackProgress', (id: number, progress: Progress) =>
      listeners.get(id)?.(progress),
    );
    await page.goto(`${ORIGIN}/headless.html`);

    return {
      async call(name, request, { signal, onProgress } = {}) {
        throwIfStopped(signal);
        const id = calls++;
        const abort = (): void =>
          void page
            .evaluate((id) => (globalThis as unknown as PageGlobals).longtrackAbort(id), id)
            .catch(() => undefined);
        listeners.set(id, onProgress);
        signal?.addEventListener('abort', abort);
        const answer = await page
          .evaluate<Settled, [number, keyof PageCalls, unknown]>(
            (call) => (globalThis as unknown as PageGlobals).longtrackCall(...call),
            [id, name, request],
          )
          .catch(died)
          .finally(() => {
            listeners.delete(id);
            signal?.removeEventListener('abort', abort);
          });
        if ('error' in answer) throw new EngineError(answer.error.kind, answer.error.message);
        return answer.value as never;
      },
      chooseFiles: (paths) => page.setInputFiles('input', paths).catch(died),
      close,
    };
  } catch (thrown) {
    await close();
    const cause = messageOf(thrown).split('\n', 1).join('');
    throw new EngineError('device_lost', `The browser could not open the app (${cause}).`);
  }
}
