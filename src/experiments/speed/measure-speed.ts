import { version } from '../../../package.json';
import { messageOf } from '../../core/input-error.ts';
import { randomId } from '../../core/records/run.ts';
import type { Progress } from '../../engines/engine.ts';
import type { Model } from '../../engines/model.ts';
import type { Host } from '../../session/host.ts';
import { climb } from './climb.ts';
import { answerSamples, speedSettings, windowAt } from './protocol.ts';
import { PROTOCOL, type SpeedRecord, type SpeedSettings } from './record.ts';
import type { Conditions, SpeedStep, SpeedTest } from './speed-test.ts';
import { type AnswerService, askSamples, sustain, timeRounds } from './stages.ts';

export interface SpeedProgress extends SpeedStep {
  /** What the engine is doing in this step. Absent as the step begins. */
  engine?: Progress;
}

export interface SpeedOptions {
  model: Model;
  /** Changes to `DEFAULT_SPEED_SETTINGS`. */
  settings?: Partial<SpeedSettings>;
  machine?: Partial<SpeedRecord['machine']>;
  host: Host;
  samples: AnswerService;
  /** Whether the tab was hidden at any time since the last call, and whether the machine is charging. */
  conditions?: () => Conditions;
  /** In milliseconds. */
  clock?: () => number;
  signal?: AbortSignal;
  onProgress?: (progress: SpeedProgress) => void;
  /** Called with the whole record as it grows, and waited for. Each one is fit to be the last that is saved. */
  onRecord?: (record: SpeedRecord) => unknown;
}

/** For the template and the reply of a fixed sample. */
const ANSWER_ROOM = 256;

/**
 * Runs the protocol. Until the model has loaded there is nothing to keep, so bad settings, a failed load or a stop
 * are thrown. After that it resolves with the record, whose `status` says whether it is complete.
 */
export async function measureSpeed(options: SpeedOptions): Promise<SpeedRecord> {
  const { model, host, machine, signal, clock = () => performance.now() } = options;
  const settings = speedSettings(model, options.settings);
  const session = host.open(
    { model },
    { cpuOnly: settings.cpuOnly, threads: settings.threads ?? undefined, skipsKnownAnswers: true },
  );

  function begin(step: SpeedStep): (progress: Progress) => void {
    options.onProgress?.(step);
    return (progress) => options.onProgress?.({ ...step, engine: progress });
  }

  try {
    const window = Math.max(
      windowAt(Math.max(...settings.depths), settings),
      ...answerSamples(settings).map(({ tokens }) => tokens + ANSWER_ROOM),
    );
    const info = await session.load(window, {
      signal,
      onProgress: begin({ stage: 'load', round: 0, depth: null }),
    });
    const loadedAt = clock();
    let record: SpeedRecord = {
      id: randomId(),
      createdAt: new Date().toISOString(),
      release: version,
      protocol: PROTOCOL,
      model,
      settings,
      machine: { name: machine?.name?.trim() ?? '', powerMode: machine?.powerMode?.trim() ?? '' },
      device: host.device,
      engine: info,
      status: 'interrupted',
      passes: [],
      answers: [],
      climbEnd: null,
    };
    const test: SpeedTest = {
      get record() {
        return record;
      },
      signal,
      save: async (changes) => void (await options.onRecord?.((record = { ...record, ...changes }))),
      begin,
      session,
      now: () => clock() - loadedAt,
      conditions: options.conditions ?? (() => ({ hidden: false, charging: null })),
    };
    await test.save(await runStages(test, options.samples));
    return record;
  } finally {
    await session.close();
  }
}

async function runStages(
  test: SpeedTest,
  samples: AnswerService,
): Promise<Pick<SpeedRecord, 'status' | 'error'>> {
  const { settings } = test.record;
  try {
    await timeRounds(test, 'warm-up', 1);
    await timeRounds(test, 'repeat', settings.repeats);
    await askSamples(test, samples);
    await sustain(test);
    // Last, since it may take the tab down with it.
    if (settings.climb) await climb(test);
    return { status: 'done' };
  } catch (thrown) {
    return test.signal?.aborted ? { status: 'stopped' } : { status: 'failed', error: messageOf(thrown) };
  }
}
