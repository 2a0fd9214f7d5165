import type { Command } from 'commander';
import { InputError } from '../../core/input-error.ts';
import { MAXIMUMS } from '../../core/maximums.ts';
import { duration, length } from '../../display/format.ts';
import { EngineError } from '../../engines/engine-error.ts';
import { curvePace } from '../../experiments/speed/curve-pace.ts';
import { speedSeconds } from '../../experiments/speed/duration.ts';
import { measureSpeed, type SpeedProgress } from '../../experiments/speed/measure-speed.ts';
import {
  DEFAULT_SPEED_SETTINGS,
  HEADLINE,
  type SpeedRecord,
  SUSTAINED_SECONDS,
} from '../../experiments/speed/record.ts';
import { guessedPace } from '../../experiments/suite/pace.ts';
import { createSampleService } from '../../experiments/suite/sample-service.ts';
import { explain, withHost } from '../host.ts';
import { type CommandHost, type HostFlags, MODEL_HELP, withHostFlags } from '../host-flags.ts';
import { listOf, wholeNumber } from '../options.ts';
import { progressBar } from '../progress-bar.ts';
import { writeLine } from '../streams.ts';
import { speedJson, speedText } from './speed-report.ts';
import { openSpeedFile } from './speed-store.ts';

interface SpeedFlags extends Omit<HostFlags, 'model'> {
  model?: string;
  machine?: string;
  powerMode?: string;
  climb?: boolean;
  sustained?: number | true;
  depths?: number[];
  repeats?: number;
  replyTokens?: number;
  answers: boolean;
  json?: boolean;
  out: string;
}

export function addSpeed(program: Command): void {
  const { depths, repeats, replyTokens } = DEFAULT_SPEED_SETTINGS;
  const command = program
    .command('speed')
    .description("measure this machine's or a server's speed, for the Hardware page")
    .option('--model <M>', `${MODEL_HELP} (default: ${HEADLINE.model}, the headline)`)
    .option('--machine <NAME>', "the machine's name, for the record")
    .option('--power-mode <TEXT>', 'its power mode, for the record')
    .option('--climb', 'go on to the longest context that fits')
    .option(
      '--sustained [SECONDS]',
      `keep going, to see whether it slows (${SUSTAINED_SECONDS} seconds unless given)`,
      wholeNumber('--sustained', 1, 86_400),
    )
    .option(
      '--depths <N,N>',
      `prompt lengths (default: ${depths.join()})`,
      listOf(wholeNumber('--depths', 1, MAXIMUMS.sampleTokens)),
    )
    .option('--repeats <K>', `passes at each depth (default: ${repeats})`, wholeNumber('--repeats', 1, 100))
    .option(
      '--reply-tokens <N>',
      `tokens written in each pass (default: ${replyTokens})`,
      wholeNumber('--reply-tokens', 2, 4096),
    )
    .option('--no-answers', 'leave out the fixed samples that show whether two machines answer alike')
    .option('--json', 'print the summary as JSON')
    .requiredOption('--out <FILE>', 'the result, which the Hardware page imports');
  withHostFlags(command).action((flags: SpeedFlags) =>
    speed(flags).catch((thrown: unknown) =>
      explain(thrown, 'The same command measures again from the start.'),
    ),
  );
}

async function speed(flags: SpeedFlags): Promise<void> {
  const { model = HEADLINE.model, depths, repeats, replyTokens, answers, climb, sustained, threads } = flags;
  if (flags.endpoint !== undefined && flags.model === undefined) {
    throw new InputError("A server has no default model. Give --model with the server's name for it.");
  }
  const file = await openSpeedFile(flags.out);
  const samples = createSampleService(async () => new Map());

  const record = await withHost({ ...flags, model }, async (host, signal): Promise<SpeedRecord> => {
    const progress = showSpeedProgress(host);
    let charging = await host.isCharging();
    return measureSpeed({
      model: host.model,
      host,
      settings: {
        depths,
        repeats,
        replyTokens,
        answers,
        climb,
        threads,
        sustainedSeconds: sustained === true ? SUSTAINED_SECONDS : sustained,
        cpuOnly: flags.cpu,
      },
      machine: { name: flags.machine, powerMode: flags.powerMode },
      samples,
      // A headless tab is never hidden.
      conditions: () => ({ hidden: false, charging }),
      signal,
      onProgress: progress.step,
      async onRecord(grown) {
        await file.save(grown);
        progress.update(grown);
        charging = await host.isCharging();
      },
    }).finally(progress.end);
  });

  await writeLine(await (flags.json ? speedJson : speedText)(record, samples));
  if (record.status === 'done') return;
  const kept = `What was measured is in ${JSON.stringify(file.pathOf(record))}.`;
  throw record.status === 'stopped'
    ? new EngineError('stopped', `Stopped. ${kept}`)
    : new EngineError('failed', `${record.error} ${kept}`);
}

interface SpeedBar {
  step(progress: SpeedProgress): void;
  update(record: SpeedRecord): void;
  end(): void;
}

/** The bar fills by time, since a deep pass takes far longer than a shallow one. A climb has no known end. */
function showSpeedProgress({ model, onGpu, device }: CommandHost): SpeedBar {
  const bar = progressBar('{step}{left}');
  let started = false;
  return {
    step({ stage, round, depth, engine }) {
      if (stage === 'load' || engine) return;
      const step = `${stage === 'warm-up' ? stage : `${stage} ${round + 1}`} at ${length(depth ?? 0)} tokens`;
      if (!started) bar.start(1, 0, { step, left: '' });
      started = true;
      bar.update({ step });
    },

    update(record) {
      const pace = curvePace(record) ?? guessedPace(model, onGpu, device);
      const all = speedSeconds(model, record.settings, pace).fixed;
      const left = record.status === 'done' ? 0 : speedSeconds(model, record.settings, pace, record).fixed;
      bar.update(1 - left / all, { left: left > 0 ? `, ${duration(left)} left` : '' });
    },

    end: () => bar.stop(),
  };
}
