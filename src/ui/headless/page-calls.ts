import { proxy } from 'comlink';
import { messageOf } from '../../core/input-error.ts';
import { watchConditions } from '../../engines/device/conditions.ts';
import { probeDevice } from '../../engines/device/probe.ts';
import type { CallOptions, Engine } from '../../engines/engine.ts';
import { EngineError } from '../../engines/engine-error.ts';
import type { PageCalls } from '../../engines/headless-page.ts';
import { type Model, modelSchema } from '../../engines/model.ts';
import { Remembered } from '../state/remembered.svelte.ts';
import { createEngine, ggufFiles } from '../state/workers.ts';

const SIGN_OF_LIFE_MS = 30_000;

const lastCopy = new Remembered<Model | null>('lastCopy', modelSchema.nullable(), null);

export function pageCalls(): PageCalls {
  const conditions = watchConditions();
  let engine: Engine | undefined;

  function loaded(): Engine {
    if (!engine) throw new EngineError('failed', 'No model is loaded. Load one first.');
    return engine;
  }

  async function dispose(): Promise<void> {
    await engine?.dispose();
    engine = undefined;
  }

  return {
    async probe() {
      const device = await probeDevice();
      // A browser that has only just started may answer before its GPU process is up.
      return device.gpu ? device : probeDevice();
    },

    isCharging: async () => (await conditions).read().charging,

    async importFiles(_, { onProgress }) {
      const files = [...(document.querySelector('input')?.files ?? [])];
      const report = proxy((done: number, total: number) => onProgress?.({ phase: 'download', done, total }));
      const model = await ggufFiles()
        .importFiles(files, report)
        .catch((thrown: unknown) => {
          throw new EngineError('bad_model', messageOf(thrown));
        });
      // Otherwise a script that goes through a folder of checkpoints would keep a second copy of them all.
      if (lastCopy.value && lastCopy.value.id !== model.id) await ggufFiles().forget(lastCopy.value);
      lastCopy.value = model;
      return model;
    },

    async load(request, options) {
      await dispose();
      engine = createEngine(request.model);
      return engine.load(request, options);
    },
    generate: (request, options) => loaded().generate(request, sparing(options)),
    likelihood: (request, options) => loaded().likelihood(request, sparing(options)),
    time: (request, options) => loaded().time(request, sparing(options, true)),
    dispose,
  };
}

/**
 * Each report costs a trip to the command line, which takes time from the model. So it gets only a sign of life now
 * and then and, where it is timed, the first token.
 */
function sparing({ signal, onProgress }: CallOptions = {}, wantsFirstToken = false): CallOptions {
  let reportedAt = performance.now();
  return {
    signal,
    onProgress(progress) {
      const isFirstToken = wantsFirstToken && progress.phase === 'decode';
      if (!isFirstToken && performance.now() - reportedAt < SIGN_OF_LIFE_MS) return;
      wantsFirstToken &&= !isFirstToken;
      reportedAt = performance.now();
      onProgress?.(progress);
    },
  };
}
