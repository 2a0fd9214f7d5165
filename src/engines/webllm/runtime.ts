import { MLCEngine } from '@mlc-ai/web-llm';
import { messageOf } from '../../core/input-error.ts';
import { EngineError } from '../engine-error.ts';
import { LIBRARY_VERSIONS } from '../versions.ts';
import type { MlcSource } from './folder.ts';
import { GpuWatch } from './gpu-watch.ts';
import { type Pipeline, pipelineOf } from './pipeline.ts';

/** A model on the GPU: tokens in, raw logits out. It checks no window and knows no stop token. */
export interface Runtime extends Pick<Pipeline, 'canDrop' | 'append' | 'feed' | 'finished'> {
  /** The tokens in the cache. */
  readonly held: readonly number[];
  /** Forgets all but the first so many tokens. Any count but 0 needs `canDrop`. */
  keep(count: number): Promise<void>;
  /** Appends tokens, and gives the likeliest next one by WebLLM's own sampler. The logits stay on the GPU, unchecked. */
  sample(tokens: number[]): Promise<number>;
  /** Runs the other calls, and rejects if the GPU failed during any. Trust a result only once this has returned. */
  guard<T>(work: () => Promise<T>): Promise<T>;
  close(): Promise<void>;
  /** When the weights were in place and the shaders began to compile. */
  compileStartedAt: number;
  /** Some kernels are compiled at their first use, so this can become true after the load. */
  readonly addedBarrier: boolean;
}

const MODEL_ID = 'model';

/** For `sample`. WebLLM refuses settings that are out of range. */
const GREEDY = { temperature: 0, top_p: 1, repetition_penalty: 1, frequency_penalty: 0, presence_penalty: 0 };

/** Loads a model whose files are stored. */
export async function startRuntime(source: MlcSource, window: number): Promise<Runtime> {
  const engine = new MLCEngine({
    appConfig: { model_list: [{ model_id: MODEL_ID, model: source.weights, model_lib: source.library }] },
  });
  const watch = new GpuWatch();
  const settings = { ...GREEDY, context_window_size: window, sliding_window_size: -1, max_history_size: 1 };
  const pipeline = await watch
    .capture(() => engine.reload(MODEL_ID, settings))
    .then(() => pipelineOf(engine, MODEL_ID))
    .catch((thrown: unknown) => {
      watch.release();
      throw thrown instanceof EngineError ? thrown : loadError(thrown);
    });
  const held: number[] = [];

  /** A call that throws leaves WebLLM halfway through a step, so nothing after it can be trusted. */
  async function step<T>(work: () => T | Promise<T>, added: number[] = []): Promise<T> {
    held.push(...added);
    try {
      return await work();
    } catch (thrown) {
      throw watch.fail(`WebLLM failed on the GPU: ${messageOf(thrown)}`);
    }
  }

  return {
    held,
    canDrop: pipeline.canDrop,
    keep(count) {
      const dropped = held.splice(count).length;
      return step(() => (count === 0 ? pipeline.clear() : pipeline.drop(dropped)));
    },
    append: (tokens) => step(() => pipeline.append(tokens), tokens),
    feed: (tokens) => step(() => pipeline.feed(tokens), tokens),
    finished: () => step(pipeline.finished),
    sample: (tokens) => step(() => engine.forwardTokensAndSample(tokens, tokens.length > 1), tokens),
    compileStartedAt: watch.firstShaderAt ?? performance.now(),
    get addedBarrier() {
      return watch.addedBarrier;
    },
    guard: (work) => watch.guard(work),
    async close() {
      // After a fault WebLLM has torn itself down, and unloading throws.
      await engine.unload().catch(() => undefined);
      watch.release();
    },
  };
}

function loadError(thrown: unknown): EngineError {
  const cause = messageOf(thrown).trim().split('\n')[0];
  const remedy = `Check that the library was compiled for these weights and for ${LIBRARY_VERSIONS.webllm}, or use the GGUF engine.`;
  return new EngineError('bad_model', `WebLLM could not load the model (${cause}). ${remedy}`);
}
