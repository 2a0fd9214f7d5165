import type { Progress } from '../../engines/engine.ts';
import type { Session } from '../../session/session.ts';
import type { Pass, SpeedRecord } from './record.ts';

export type Conditions = Pick<Pass, 'hidden' | 'charging'>;

export interface SpeedStep {
  stage: 'load' | 'answers' | Pass['stage'];
  /** Counts from 0 within the stage. */
  round: number;
  depth: number | null;
}

/** What the stages of one measurement share. */
export interface SpeedTest {
  readonly record: SpeedRecord;
  readonly signal: AbortSignal | undefined;
  /** Changes the record, and resolves once it is saved. */
  save(changes: Partial<SpeedRecord>): Promise<void>;
  /** Tells the caller of a step, and returns what reports the engine's progress in it. */
  begin(step: SpeedStep): (progress: Progress) => void;
  session: Session;
  /** Milliseconds since the model was first loaded. */
  now(): number;
  /** Whether the tab was hidden at any time since the last call, and whether the machine is charging. */
  conditions(): Conditions;
}

export async function timePass(
  test: SpeedTest,
  step: Pick<Pass, 'stage' | 'round' | 'depth'>,
  signal = test.signal,
): Promise<Pass> {
  const report = test.begin(step);
  let firstTokenMs: number | null = null;
  test.conditions();
  const startMs = test.now();
  const usage = await test.session.time(
    { promptTokens: step.depth, replyTokens: test.record.settings.replyTokens },
    {
      signal,
      onProgress(progress) {
        if (progress.phase === 'decode') firstTokenMs ??= test.now() - startMs;
        report(progress);
      },
    },
  );
  return { ...step, startMs, usage, firstTokenMs, wallMs: test.now() - startMs, ...test.conditions() };
}

export function keep(test: SpeedTest, ...passes: Pass[]): Promise<void> {
  return test.save({ passes: test.record.passes.concat(passes) });
}
