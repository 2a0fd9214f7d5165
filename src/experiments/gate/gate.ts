import { unfinished } from '../../core/analysis/caveats.ts';
import type { Part } from '../../core/analysis/compare/compare-parts.ts';
import { compareRuns, pairUp } from '../../core/analysis/compare/compare-runs.ts';
import { logprobShift, type Shift } from '../../core/analysis/compare/logprob-shift.ts';
import type { Comparison } from '../../core/analysis/compare/paired.ts';
import { byMode } from '../../core/analysis/identity.ts';
import { hasSample } from '../../core/analysis/missing.ts';
import { askedKey } from '../../core/analysis/not-run.ts';
import { InputError } from '../../core/input-error.ts';
import type { RunRecord } from '../../core/records/run.ts';
import { counted, listed, utcMinute } from '../../core/words.ts';
import { tenths } from '../../display/format.ts';
import { partLabel } from '../../display/labels.ts';

export type Outcome = 'pass' | 'fail' | 'cannot_tell';

export interface GateOptions {
  /** As a share. */
  maxLoss: number;
  /** The most hours since the run's last trial, or between two of its trials. */
  maxAge: number;
  /** In milliseconds since 1970. */
  now: number;
}

/** In every comparison A is the baseline, so a difference is a loss. */
export interface Gate {
  outcome: Outcome;
  /** Why it did not pass. */
  reasons: string[];
  whole: Comparison;
  parts: (Part & { isBroken: boolean })[];
  shift: Shift | null;
  caveats: string[];
}

const HOUR_MS = 3_600_000;

export function gate(run: RunRecord, baseline: RunRecord, options: GateOptions): Gate {
  const { maxLoss } = options;
  if (run.run.search ?? baseline.run.search) {
    throw new InputError(
      'A search chooses its samples by the answers, so it cannot be gated. Use "longtrack run".',
    );
  }
  const compared = compareRuns(baseline, run, undefined, ['The baseline', 'The run']);
  const { comparison: whole, pairs, refusal, measure } = compared;
  const shared = pairUp(baseline.trials, run.trials);
  if (refusal && shared.length === 0 && run.trials.length > 0) throw new InputError(refusal);
  if (measure === 'skill')
    throw new InputError('A gate is on accuracy, and these runs ask only for probabilities.');

  const isWorse = ({ verdict, low }: Comparison): boolean => verdict === 'a' && (low ?? 0) > maxLoss;
  const parts = compared.parts.map((part) => ({ ...part, isBroken: isWorse(part.comparison) }));
  const failures = [
    ...(isWorse(whole) ? [`It loses at least ${tenths(whole.low)} points overall.`] : []),
    ...parts.flatMap((part) =>
      part.isBroken
        ? `It is broken at ${partLabel(part)}, where it loses at least ${tenths(part.comparison.low)} points.`
        : [],
    ),
  ];
  const suspect = parts.filter(({ comparison: own }) => own.verdict === 'a' && (own.most ?? 0) > maxLoss);
  const doubts = [
    ...notTonights(run, baseline, options),
    ...notCovered(run, baseline),
    refusal ?? ((whole.high ?? 1) > maxLoss && `The loss could be as much as ${tenths(whole.high)} points.`),
    suspect.length > 0 &&
      `It loses answers at ${listed(suspect.map(partLabel))}, perhaps by more than the margin.`,
  ].filter((doubt) => doubt !== false);
  const reasons = failures.length > 0 ? failures : doubts;
  return {
    outcome: failures.length > 0 ? 'fail' : doubts.length > 0 ? 'cannot_tell' : 'pass',
    reasons,
    whole,
    parts,
    shift: logprobShift(pairs),
    caveats: compared.warnings.filter((caveat) => !reasons.some((reason) => caveat === `The run: ${reason}`)),
  };
}

/** `run` on a file that is there already resumes it, and asks nothing that it has. */
function notTonights(
  { run, trials }: RunRecord,
  baseline: RunRecord,
  { maxAge, now }: GateOptions,
): string[] {
  const remedy = 'Run it again with an --out that is not there yet';
  if (run.id === baseline.run.id)
    return [`The run is the baseline itself, or a copy that was resumed. ${remedy}.`];
  const times = trials.map(({ endedAt }) => Date.parse(endedAt)).sort((a, b) => a - b);
  const old = times.findLastIndex((time, place) => (times[place + 1] ?? now) - time > maxAge * HOUR_MS);
  if (old < 0) return [];
  const day = utcMinute(new Date(times[old] ?? 0).toISOString());
  return [
    `${old + 1} of the run's ${counted(times.length, 'trial')} are from ${day} or before, so it may only have been resumed. ${remedy}, or raise --max-age.`,
  ];
}

/** What the baseline answered and the run did not. No margin makes up for these. */
function notCovered({ run, trials }: RunRecord, baseline: RunRecord): string[] {
  const own = new Map(trials.map((trial) => [askedKey(trial), trial]));
  const answered = baseline.trials.filter((trial) => hasSample(trial) && trial.reply !== null);
  const absent = answered.filter((trial) => !own.has(askedKey(trial)));
  const tooLong = answered.filter((trial) => own.get(askedKey(trial))?.outcome === 'too_long');
  return [
    unfinished(run, trials) ||
      (absent.length > 0 &&
        `The run lacks ${counted(absent.length, 'sample')} of the baseline's, in ${listed(byMode(absent).map(([mode]) => mode))} mode.`),
    tooLong.length > 0 &&
      `${counted(tooLong.length, 'prompt')} that the baseline read ${tooLong.length > 1 ? 'are' : 'is'} now too long.`,
  ].filter((gap) => gap !== false);
}
