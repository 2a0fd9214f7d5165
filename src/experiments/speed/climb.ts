import { type EngineError, toEngineError } from '../../engines/engine-error.ts';
import { lengthLimit } from '../../engines/model.ts';
import { hasCollapsed, slowestSoundMs } from './passes.ts';
import { climbDepths, windowAt } from './protocol.ts';
import type { ClimbEnd, Pass } from './record.ts';
import { keep, type SpeedTest, timePass } from './speed-test.ts';

/** A pass is never given up sooner than this, and a timer cannot be set for later than that. */
const PATIENCE_MS = { least: 30_000, most: 2 ** 31 - 1 };

const OUT_OF_MEMORY = /out of memory|\bOOM\b/i;

/** One pass a depth, until the model's window, the memory or the speed gives out. Only a stop is thrown. */
export async function climb(test: SpeedTest): Promise<void> {
  const { model, settings, engine, passes } = test.record;
  const window = model.engine === 'endpoint' ? (engine.window ?? lengthLimit(model)) : lengthLimit(model);
  let below = passes.findLast(({ stage }) => stage === 'repeat') as Pass;
  for (const [round, depth] of climbDepths(window, settings).entries()) {
    // A tab that runs out of memory may be killed, and then this is the last word.
    await test.save({ climbEnd: { reason: 'interrupted', depth } });
    const outcome = await attempt(test, { stage: 'climb', round, depth }, below);
    if ('reason' in outcome) {
      await test.save({ climbEnd: outcome });
      return test.signal?.throwIfAborted();
    }
    if (hasCollapsed(outcome, below)) {
      if (outcome.hidden) return test.save({ climbEnd: { reason: 'hidden', depth } });
      // Saved with its pass, so that no reader takes a collapsed pass for one that fitted.
      const climbEnd = { reason: 'collapse', depth } as const;
      return test.save({ passes: [...test.record.passes, outcome], climbEnd });
    }
    await keep(test, (below = outcome));
  }
  await test.save({ climbEnd: { reason: 'window', depth: null } });
}

async function attempt(
  test: SpeedTest,
  step: Pick<Pass, 'stage' | 'round' | 'depth'>,
  below: Pass,
): Promise<Pass | ClimbEnd> {
  const { model, settings, engine } = test.record;
  const { depth } = step;
  const late = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    if (model.engine !== 'endpoint') {
      await test.session.close();
      const call = { signal: test.signal, onProgress: test.begin(step) };
      const { backend } = await test.session.load(windowAt(depth, settings), call);
      if (backend !== engine.backend) {
        return { reason: 'memory', depth, message: 'The engine left the GPU for the CPU.' };
      }
      // A model that was just loaded has shaders to compile again.
      await test.session.time(
        { promptTokens: Math.min(...settings.depths), replyTokens: 2 },
        { signal: test.signal },
      );
    }
    // A machine that swaps could take hours over a pass whose verdict is already known.
    const patience = Math.min(Math.max(slowestSoundMs(depth, below), PATIENCE_MS.least), PATIENCE_MS.most);
    timer = setTimeout(() => late.abort(), patience);
    return await timePass(test, step, AbortSignal.any([late.signal, ...[test.signal ?? []].flat()]));
  } catch (thrown) {
    if (test.signal?.aborted) return { reason: 'stopped', depth };
    if (late.signal.aborted) return { reason: test.conditions().hidden ? 'hidden' : 'collapse', depth };
    const error = toEngineError(thrown);
    return { reason: reasonFor(error), depth, message: error.message };
  } finally {
    clearTimeout(timer);
  }
}

/** The model has already loaded once with a smaller window, so what is now `unsupported` is its size. */
function reasonFor({ kind, message }: EngineError): ClimbEnd['reason'] {
  if (kind === 'too_long') return 'window';
  return kind === 'device_lost' || kind === 'unsupported' || OUT_OF_MEMORY.test(message) ? 'memory' : 'error';
}
