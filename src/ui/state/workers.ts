import type { Remote } from 'comlink';
import { connectEngine } from '../../engines/bridge.ts';
import { createEndpointEngine } from '../../engines/endpoint/engine.ts';
import type { Engine } from '../../engines/engine.ts';
import type { GgufFiles } from '../../engines/gguf/files.ts';
import type { Model } from '../../engines/model.ts';
import type { MlcFiles } from '../../engines/webllm/files.ts';
import type { SampleService } from '../../experiments/suite/sample-service.ts';
import type { DatasetsWorker } from '../../workers/datasets.ts';
import type { RunsWorker } from '../../workers/runs.ts';
import { servers } from './servers.svelte.ts';
import { onFirstUse } from './worker-calls.ts';

// Vite finds workers by this exact spelling of `new Worker(new URL(...))`, so it cannot be factored out.

export const samplesWorker = onFirstUse<SampleService>(
  () => new Worker(new URL('../../workers/samples.ts', import.meta.url), { type: 'module' }),
);

export const runsWorker = onFirstUse<RunsWorker>(
  () => new Worker(new URL('../../workers/runs.ts', import.meta.url), { type: 'module' }),
);

export const datasetsWorker = onFirstUse<DatasetsWorker>(
  () => new Worker(new URL('../../workers/datasets.ts', import.meta.url), { type: 'module' }),
);

export const ggufFiles = onFirstUse<GgufFiles>(
  () => new Worker(new URL('../../workers/gguf-files.ts', import.meta.url), { type: 'module' }),
);

export const mlcFiles = onFirstUse<MlcFiles>(
  () => new Worker(new URL('../../workers/mlc-files.ts', import.meta.url), { type: 'module' }),
);

export const filesOf = ({ engine }: Model): Remote<Pick<GgufFiles, 'isStored' | 'forget'>> =>
  engine === 'gguf' ? ggufFiles() : mlcFiles();

export function createEngine(model: Model, budget?: number): Engine {
  const { engine } = model;
  if (engine === 'endpoint') {
    // Without the scorer, a reply only runs on to its natural end.
    const findEnd = import('../../experiments/suite/early-stop.ts').then(
      ({ endOfAnswer }) => endOfAnswer,
      () => undefined,
    );
    // It only waits for the network, so it needs no worker.
    return createEndpointEngine({ key: servers.keyOf(model), budget, findEnd });
  }
  return connectEngine(
    engine === 'gguf'
      ? new Worker(new URL('../../workers/gguf.ts', import.meta.url), { type: 'module' })
      : new Worker(new URL('../../workers/webllm.ts', import.meta.url), { type: 'module' }),
  );
}
