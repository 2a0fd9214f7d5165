import { hasSample, isMissing, wasScored } from '../../core/analysis/missing.ts';
import { InputError } from '../../core/input-error.ts';
import { meanOf, sumOf } from '../../core/lists.ts';
import { MAXIMUMS } from '../../core/maximums.ts';
import type { Run } from '../../core/records/run.ts';
import { type Trial, trialKey } from '../../core/records/trial.ts';
import { questionCount } from '../../core/tasks/questions.ts';
import { formatId, parseId } from '../../core/tasks/sample-id.ts';
import { describeHost } from '../../engines/device/device.ts';
import { EngineError, throwIfStopped } from '../../engines/engine-error.ts';
import { windowFor } from '../../session/window.ts';
import { continuing } from '../suite/continuing.ts';
import type { RunOptions } from '../suite/run-suite.ts';
import type { Step } from '../suite/schedule.ts';
import { answeredTrial, type TrialResult, TAB_KILLED, unaskedTrial } from '../suite/trials.ts';
import { cellAt } from './plan.ts';
import { LENGTH_AXIS, type Level, type Search, searchesOf } from './search.ts';

export interface LimitsOptions extends Omit<RunOptions, 'cells' | 'concurrency'> {
  /** In milliseconds. */
  now?: () => number;
}

/** A guess at the tokens of a chat template and a short reply, and of a step of an unpadded sample. */
const OVERHEAD = 64;
const STEP_TOKENS = 10;
/** A local model is loaded again for a longer prompt, so its window grows fourfold at a time. */
const FIRST_WINDOW = 2048;
/** More than any range has. */
const MOST_LEVELS = 64;
/** Errors at a length that no search has passed, after which it is left until the next start. */
const MOST_ERRORS = 2;

interface Next {
  search: Search;
  level: Level;
  id: string;
}

/**
 * Asks until the run's minutes are spent, not counting the first load, or until every search is settled. A stop, or
 * an engine that cannot go on, rejects with an `EngineError`.
 */
export async function findLimits(options: LimitsOptions): Promise<void> {
  const { record, host, samples, store, signal, onProgress, onLoad, onRecheck, now = Date.now } = options;
  const { run } = record;
  const [mode = 'direct'] = run.modes;
  const searches = searchesOf(record);
  // Someone who goes on from a settled result wants more evidence for it.
  const mayEndEarly = searches.some((search) => !search.isSettled());
  const retries = searches.flatMap((search) =>
    search.levels.flatMap((level) =>
      level.trials.filter(isWorthRetrying).map(({ id }) => ({ search, level, id })),
    ),
  );
  const spent = new Map(searches.map((search) => [search, sumOf(search.trials, tokensOf)]));
  const clock = new Clock(now);
  const errorsAt: number[] = [];
  const call = { signal, onProgress };
  const device = describeHost(run.model, host.device);
  const onRisk = run.model.engine === 'endpoint' ? undefined : options.onRisk;
  const { budget } = run;
  const session = host.open(run, {
    budget,
    ...continuing(record.trials, budget, samples),
    onLoad,
    onRecheck,
  });

  function isAllowed({ x, trials }: Level): boolean {
    // As where a user's task throws from some length on.
    if (trials.length > 4 * MOST_ERRORS && !trials.some(hasSample)) return false;
    const passed = Math.max(...searches.map(reachOf));
    return clock.hasTimeFor(x) && errorsAt.filter((at) => at > passed && at <= x).length < MOST_ERRORS;
  }

  /** Each search gets an equal share of the tokens. An error is asked again once the engine has shown that it works. */
  function choose(last: Trial | undefined): Next | undefined {
    const retry = retries.findIndex(({ level }) => isAllowed(level));
    if (last?.reply != null && retry >= 0) return retries.splice(retry, 1)[0];
    for (const search of searches.toSorted((a, b) => (spent.get(a) ?? 0) - (spent.get(b) ?? 0))) {
      if (mayEndEarly && search.isSettled()) continue;
      const level = search.choose((one) => (isAllowed(one) ? costOf(search, one, run) : undefined));
      if (level) return { search, level, id: freshId(search, level, run.seed) };
    }
    return undefined;
  }

  async function ask({ search, level }: Next, step: Step): Promise<TrialResult> {
    if (trialKey(step) === options.fatal) return unaskedTrial('tab_killed', TAB_KILLED);
    const prepared = await samples.prepare(step.id, mode, budget);
    if ('refusal' in prepared) return unaskedTrial('refused', prepared.refusal);
    onRisk?.(trialKey(step));
    let length = FIRST_WINDOW;
    while (length < lengthOf(search, level)) length *= 4;
    await session.load(
      windowFor([Math.min(length, lengthOf(search, search.levels.at(-1) ?? level))], run),
      call,
    );
    clock.start(60_000 * (run.search?.minutes ?? 0));
    const answer = await clock.time(level.x, () => session.ask(prepared.request, call));
    return answeredTrial(step, prepared, answer, samples);
  }

  try {
    let count = record.trials.length;
    for (let next = choose(undefined); next && count++ < MAXIMUMS.runTrials;) {
      throwIfStopped(signal);
      const { search, level, id } = next;
      const step = { id, mode, cell: searches.indexOf(search), index: parseId(id).index };
      options.onStep?.(step);
      const result = await ask(next, step);
      const trial = { id, mode, endedAt: new Date().toISOString(), ...result, device };
      await store.saveTrial(run.id, trial);
      search.add(level, trial);
      spent.set(search, (spent.get(search) ?? 0) + (tokensOf(trial) || costOf(search, level, run)));
      options.onTrial?.(trial);
      if (isWorthRetrying(trial) && level.x > search.range.from) errorsAt.push(level.x);
      refuseIfHopeless(search, trial);
      next = choose(trial);
    }
  } finally {
    await session.close();
  }
}

/** Keeps the time that is left, and how long an answer took at each level. */
class Clock {
  readonly #now: () => number;
  readonly #took = new Map<number, number>();
  #end: number | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  start(milliseconds: number): void {
    this.#end ??= this.#now() + milliseconds;
  }

  async time<T>(x: number, work: () => Promise<T>): Promise<T> {
    const began = this.#now();
    return work().finally(() => this.#took.set(x, this.#now() - began));
  }

  /** At worst an answer's time grows with the square of the length. */
  hasTimeFor(x: number): boolean {
    if (this.#end === undefined) return true;
    const guesses = [...this.#took].map(([at, took]) => took * Math.max(x / at, 1) ** 2);
    return this.#now() + (this.#took.get(x) ?? Math.min(...guesses)) < this.#end;
  }
}

const isWorthRetrying = (trial: Trial): boolean =>
  trial.outcome === 'error' && isMissing(trial) && trial.error?.kind !== 'tab_killed';

const tokensOf = ({ usage }: Trial): number => (usage ? usage.promptTokens + usage.replyTokens : 0);

const reachOf = ({ levels }: Search): number =>
  levels.findLast(({ trials }) => trials.some(wasScored))?.x ?? 0;

function lengthOf({ axis, cell }: Search, { x }: Level): number {
  return axis === LENGTH_AXIS ? x : (cell.tokens ?? OVERHEAD + STEP_TOKENS * x);
}

/** In tokens. The latest replies at the first level show what a reply takes. */
function costOf(search: Search, level: Level, { modes, budget }: Run): number {
  const usages = search.levels[0]?.trials.slice(-8).flatMap(({ usage }) => usage ?? []) ?? [];
  const reply =
    meanOf(usages, ({ replyTokens }) => replyTokens) ?? (modes.includes('reasoning') ? budget : 0);
  return lengthOf(search, level) + OVERHEAD + reply;
}

/**
 * No two levels share an index, so no two trials share their random streams. A level's n-th sample is the same for
 * every model.
 */
function freshId({ cell, axis, levels }: Search, level: Level, seed: number): string {
  const taken = new Set(level.trials.map(({ id }) => id));
  const own = cellAt(cell, axis, level.x);
  for (let turn = taken.size; ; turn++) {
    const id = formatId({
      cell: own,
      seed,
      index: (turn * MOST_LEVELS + levels.indexOf(level)) * questionCount(cell),
    });
    if (!taken.has(id)) return id;
  }
}

/** Without this a search would go on asking what can never be scored. */
function refuseIfHopeless({ levels, cell }: Search, { error }: Trial): void {
  if (error?.kind === 'indistinct') throw new EngineError('indistinct', error.message);
  if (error?.kind !== 'too_long' && error?.kind !== 'refused') return;
  const isStuck = levels
    .slice(0, 2)
    .some((one) => one.trials.length > 4 * MOST_ERRORS && !one.trials.some(wasScored));
  if (isStuck) throw new InputError(`${cell.task} cannot be searched. ${error.message}`);
}
