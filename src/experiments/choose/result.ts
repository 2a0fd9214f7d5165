import { type Accuracy, accuracyOf } from '../../core/analysis/accuracy.ts';
import { caveatsOf } from '../../core/analysis/caveats.ts';
import { type Division, dividePairs } from '../../core/analysis/compare/compare-parts.ts';
import { pairUp, withinReach } from '../../core/analysis/compare/compare-runs.ts';
import { type Shift, logprobShift } from '../../core/analysis/compare/logprob-shift.ts';
import { isScoredPair } from '../../core/analysis/compare/paired.ts';
import { hadItGone, isSettled, type Possible, type Way } from '../../core/analysis/missing.ts';
import { lacksOf } from '../../core/analysis/not-run.ts';
import { sortedClusters } from '../../core/analysis/statistics/clusters.ts';
import { leadOf, type Pair, tallyLeads } from '../../core/analysis/statistics/difference.ts';
import type { Cluster, Interval } from '../../core/analysis/statistics/interval.ts';
import { sumOf } from '../../core/lists.ts';
import type { RunRecord } from '../../core/records/run.ts';
import type { Trial } from '../../core/records/trial.ts';
import type { Cell } from '../../core/tasks/sample-id.ts';
import type { Estimate } from '../speed/estimate.ts';
import type { Choice, Fault, Memory, RunKey } from './choice.ts';
import { lossInterval, type Status, statusOf, TAIL, tailFor } from './loss.ts';
import { roundSize } from './questions.ts';
import { pickOf } from './schedule.ts';
import { answerSeconds } from './timing.ts';

/** The reference's accuracy minus another's, on the samples that both were given. */
export interface Loss extends Interval, Possible {
  /** Null where missing trials could move it far. */
  loss: number | null;
  status: Status;
  pairs: Pair[];
  /** The samples that only the reference got right, and only the other. */
  lost: number;
  gained: number;
  contexts: number;
}

export interface SetupResult extends Loss {
  label: string;
  record: RunRecord | undefined;
  /** Its whole rounds. */
  rounds: number;
  score: Accuracy;
  parts: (Omit<Division, 'pairs'> & Loss)[];
  seconds: Estimate | null;
  memory: Memory | null;
  shift: Shift | null;
  fault: Fault | null;
}

export interface ChoiceResult {
  choice: Choice;
  cells: Cell[];
  setups: SetupResult[];
  /** Undefined until the reference is known to beat chance: every set-up is as good as a guesser. */
  pick: SetupResult | undefined;
  caveats: string[];
}

export type Runs = (key: RunKey) => RunRecord | undefined;

export function resultOf(choice: Choice, runs: Runs): ChoiceResult {
  const setups = choice.labels.map((_, place) => setupResult(choice, runs, place));
  const { low, chance } = setups[0]?.score ?? {};
  const times = setups.map(({ status, seconds }) => ({ status, secondsPerAnswer: seconds?.value ?? null }));
  const caveats = setups.flatMap(({ label, record }) =>
    // A choice ends its runs where it likes, so none is unfinished.
    caveatsOf({ runs: [], trials: record?.trials ?? [] }).map((caveat) => `${label}: ${caveat}`),
  );
  return {
    choice,
    cells: choice.plan?.cells ?? choice.cells,
    setups,
    pick: (low ?? 0) > (chance ?? 1) ? setups[pickOf(times)] : undefined,
    caveats: [...(choice.plan?.notes ?? []), ...caveats],
  };
}

export function setupResult(choice: Choice, runs: Runs, place: number): SetupResult {
  const { labels, maxLoss, mode } = choice;
  const [reference, record] = [runs({ place: 0, kind: 'main' }), runs({ place, kind: 'main' })];
  const size = roundSize(choice.plan?.cells ?? []);
  const rounds = wholeRounds(record, size);
  // Part of a round would give some cells more weight than others.
  const samples = size * Math.min(rounds, wholeRounds(reference, size));
  const trials = (record?.trials ?? []).filter((trial) => indexOf(trial.id) < samples);
  const pairs = place === 0 ? [] : withinReach(pairUp(reference?.trials ?? [], trials));
  const divisions = dividePairs(pairs);
  const parts = divisions.map((part) => ({
    ...part,
    ...lossOf(part.pairs, maxLoss, { low: TAIL / divisions.length, high: TAIL }),
  }));
  const whole = lossOf(pairs, maxLoss, { low: TAIL, high: tailFor(labels.length - 1) });
  const fault = choice.faults[place] ?? null;
  const likely = (of: number): Trial[] =>
    runs({ place: of, kind: mode === 'likelihood' ? 'main' : 'likelihood' })?.trials ?? [];
  return {
    ...whole,
    ...(place === 0 ? { loss: 0, least: 0, most: 0, low: 0, high: 0 } : {}),
    status: place === 0 ? 'reference' : statusDespite(whole, parts, fault),
    label: labels[place] ?? '',
    record,
    rounds,
    score: accuracyOf(trials),
    parts,
    seconds: fault?.kind === 'does_not_fit' ? null : answerSeconds(trials, ofSameServer(choice, runs, place)),
    memory: choice.memory[place] ?? null,
    shift: place === 0 ? null : logprobShift(pairUp(likely(0), likely(place))),
    fault,
  };
}

/** The trials of the other set-ups whose prompts this one's server may still hold. */
function ofSameServer({ labels, started = [] }: Choice, runs: Runs, place: number): Trial[] {
  const served = labels.map((label, at) => {
    const record = runs({ place: at, kind: 'main' });
    return record?.run.model.engine === 'endpoint' && !started.includes(label) ? record : undefined;
  });
  const own = served[place]?.run;
  return served.flatMap((other, at) =>
    own && at !== place && other?.run.model.id === own.model.id && other.run.system === own.system
      ? other.trials
      : [],
  );
}

/** A break at one length is not made up for by the others, and a set-up that has failed is not one to pick. */
function statusDespite(whole: Loss, parts: readonly Loss[], fault: Fault | null): Status {
  if (parts.some(({ status }) => status === 'worse')) return 'worse';
  return fault && whole.status === 'as_good' ? 'undecided' : whole.status;
}

function lossOf(pairs: Pair[], maxLoss: number, tails: Interval): Loss {
  const scored = pairs.filter(isScoredPair);
  const clusters = sortedClusters(pairs, ([trial]) => trial);
  const assuming = (ofReference: Way, ofOther: Way): Cluster[] =>
    clusters.map((own) =>
      tallyLeads(own.map(([a, b]) => [hadItGone(ofReference, a, null), hadItGone(ofOther, b, null)])),
    );
  const against = assuming('well', 'badly');
  const favouring = scored.length < pairs.length ? assuming('badly', 'well') : against;
  const meanOver = (tallies: Cluster[]): number | null =>
    scored.length > 0 ? sumOf(tallies, ({ sum }) => sum) / pairs.length : null;
  const possible = { least: meanOver(favouring), most: meanOver(against) };
  const interval = lossInterval(against, favouring, tails);
  const [lost = 0, gained = 0] = [1, -1].map((lead) => scored.filter((pair) => leadOf(pair) === lead).length);
  return {
    loss: isSettled(possible) ? (lost - gained) / scored.length : null,
    ...possible,
    ...interval,
    status: statusOf(interval, maxLoss),
    pairs,
    lost,
    gained,
    contexts: clusters.length,
  };
}

const indexOf = (id: string): number => Number(id.slice(id.lastIndexOf('=') + 1));

function wholeRounds(record: RunRecord | undefined, size: number): number {
  if (!record) return 0;
  const { run, trials } = record;
  const firstLacking = lacksOf(run, trials).map(({ ids: [id = ''] }) => indexOf(id));
  return Math.floor(Math.min(run.suite.count, ...firstLacking) / size);
}
