import { counted, listed, shortLength } from '../../core/words.ts';
import { fitLine } from './estimate.ts';
import { roundScores } from './passes.ts';
import { DEFAULT_SPEED_SETTINGS, HEADLINE, type Pass, type SpeedRecord } from './record.ts';

/** A reason not to take a score at face value. */
export interface SpeedFlag {
  kind: 'incomplete' | 'hidden' | 'software' | 'settings' | 'slowing' | 'counts' | 'build';
  /** A few words, to stand beside the score. */
  label: string;
  message: string;
}

/** A loss of speed from the first repeat to the last. */
const SLOWING = 0.1;
/** A server's template and tokenizer move its count a little. */
const COUNT_TOLERANCE = 0.05;

const CHECKS: [SpeedFlag['kind'], string, (record: SpeedRecord) => string | false][] = [
  ['incomplete', 'Incomplete', incomplete],
  ['hidden', 'Hidden tab', hidden],
  ['software', 'Software adapter', software],
  ['settings', 'Non-default settings', settingsChanged],
  ['slowing', 'Slowed down', slowing],
  ['counts', 'Token counts differ', countsDiffer],
  ['build', 'Not the pinned build', otherBuild],
];

export function speedFlags(record: SpeedRecord): SpeedFlag[] {
  return CHECKS.flatMap(([kind, label, check]) => {
    const message = check(record);
    return message ? [{ kind, label, message }] : [];
  });
}

const timed = ({ passes }: SpeedRecord): Pass[] => passes.filter(({ stage }) => stage !== 'warm-up');

function incomplete(record: SpeedRecord): string | false {
  const { status, error, settings } = record;
  if (status === 'done') return false;
  const ending = { stopped: 'It was stopped', failed: 'It failed', interrupted: 'It broke off' }[status];
  const repeats = `${roundScores(record).length} of ${counted(settings.repeats, 'repeat')}`;
  return `${ending} with ${repeats} done.${error ? ` ${error}` : ''}`;
}

function hidden(record: SpeedRecord): string | false {
  const passes = timed(record);
  const count = passes.filter((pass) => pass.hidden).length;
  return (
    count > 0 &&
    `The tab was hidden during ${count} of ${passes.length} timed passes, and browsers slow hidden tabs down.`
  );
}

function software({ engine, device }: SpeedRecord): string | false {
  return (
    engine.backend === 'webgpu' &&
    device.gpu?.software === true &&
    'The GPU is simulated on the CPU, so this is the speed of the simulation.'
  );
}

function settingsChanged({ settings }: SpeedRecord): string | false {
  const usual = DEFAULT_SPEED_SETTINGS;
  const changes = [
    settings.depths.join() !== usual.depths.join() &&
      `prompts of ${listed(settings.depths.map(shortLength))} tokens`,
    settings.repeats !== usual.repeats && counted(settings.repeats, 'repeat'),
    settings.replyTokens !== usual.replyTokens && `replies of ${settings.replyTokens} tokens`,
    settings.cpuOnly && 'kept off the GPU',
    settings.threads !== null && counted(settings.threads, 'thread'),
  ].filter((change) => change !== false);
  return changes.length > 0 && `It differs from the protocol: ${changes.join('; ')}.`;
}

function slowing(record: SpeedRecord): string | false {
  const scores = roundScores(record);
  const { slope } = fitLine(scores.map((score, round) => ({ x: round, y: Math.log(score) })));
  const loss = 1 - Math.exp(slope * (scores.length - 1));
  return (
    loss > SLOWING &&
    `Speed fell by about ${Math.round(100 * loss)}% from the first repeat to the last. The machine may be hot or busy.`
  );
}

function countsDiffer(record: SpeedRecord): string | false {
  const isOff = ({ depth, usage }: Pass): boolean =>
    Math.abs(usage.promptTokens - usage.cachedTokens - depth) > COUNT_TOLERANCE * depth ||
    usage.replyTokens !== record.settings.replyTokens;
  return (
    timed(record).some(isOff) &&
    'The engine did not read and write the numbers of tokens asked for, or took some from a cache.'
  );
}

function otherBuild({ model, engine }: SpeedRecord): string | false {
  return (
    model.id === HEADLINE.model &&
    (engine.build !== HEADLINE.build || engine.version !== HEADLINE.engine) &&
    `The headline needs ${HEADLINE.engine} and the file ${HEADLINE.build}, so this is a score of its own.`
  );
}
