import { plannedTrials, type RunRecord } from '../../core/records/run.ts';
import { serverCaveats } from '../../core/records/server-caveats.ts';
import { type Trial, trialKey } from '../../core/records/trial.ts';
import { OUTCOMES } from '../../core/scoring/verdict.ts';
import { progressBar } from '../progress-bar.ts';
import { warn } from '../streams.ts';

export interface RunProgress {
  /** The bar starts with the first trial, if not before. */
  start(): void;
  add(trial: Trial): void;
  /** Says why nothing moves, once for each reason. */
  wait(reason: string): void;
  /** Ends the bar with what the run now holds. Returns how many of its trials are errors. */
  end(): number;
}

export function showProgress({ run, trials }: RunRecord): RunProgress {
  const outcomes = new Map(trials.map((trial) => [trialKey(trial), trial.outcome]));
  const notices = new Map<string, string>();
  const bar = progressBar(
    run.search ? '{value} of {total} s' : '{value}/{total} trials, {eta_formatted} left',
  );
  const seconds = Math.ceil(60 * (run.search?.minutes ?? 0));
  let began = 0;
  const waits = new Set<string>();
  let started = false;

  function start(): void {
    if (started) return;
    if (run.search) bar.start(seconds, 0);
    else bar.start(plannedTrials(run), trials.filter(({ outcome }) => outcome !== 'error').length);
    [started, began] = [true, Date.now()];
  }

  return {
    start,

    add(trial) {
      start();
      if (run.search) bar.update(Math.min(Math.round((Date.now() - began) / 1000), seconds));
      else if (outcomes.get(trialKey(trial)) !== 'too_long') bar.increment();
      outcomes.set(trialKey(trial), trial.outcome);
      for (const notice of serverCaveats(trial)) notices.set(notice, notice);
      if (trial.error) notices.set(trial.outcome, `The last ${trial.outcome}: ${trial.error.message}`);
    },

    wait(reason) {
      if (!waits.has(reason)) warn(`${reason}. Waiting to try again.`);
      waits.add(reason);
    },

    end() {
      bar.stop();
      for (const notice of notices.values()) warn(notice);
      const all = [...outcomes.values()];
      const tally = (outcome: Trial['outcome']): number => all.filter((one) => one === outcome).length;
      const parts = OUTCOMES.flatMap((outcome) => (tally(outcome) > 0 ? `${tally(outcome)} ${outcome}` : []));
      const isWhole = !run.search && all.length >= plannedTrials(run) && tally('error') === 0;
      if ((started && all.length > 0) || isWhole)
        warn(`${all.length}${run.search ? '' : ` of ${plannedTrials(run)}`} trials: ${parts.join(', ')}.`);
      if (tally('unjudged') > 0) warn('"longtrack judge" has a model judge the unjudged replies.');
      return tally('error');
    },
  };
}
