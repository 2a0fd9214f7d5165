import { isMissing } from '../../core/analysis/missing.ts';
import { InputError } from '../../core/input-error.ts';
import { MAXIMUMS } from '../../core/maximums.ts';
import type { RunRecord } from '../../core/records/run.ts';
import type { Cell } from '../../core/tasks/sample-id.ts';
import type { Mode } from '../../core/tasks/task.ts';
import { EngineError, throwIfStopped } from '../../engines/engine-error.ts';
import type { Choice, Fault, RunKey } from './choice.ts';
import { PILOT_COUNT, runPilot } from './pilot.ts';
import { contextsPerRound, roundSize, type Sizer } from './questions.ts';
import { type ChoiceResult, resultOf, type Runs, type SetupResult, setupResult } from './result.ts';
import { type SetupState, LOOK_AGAIN, nextTurn, roundsEnough, type Turn } from './schedule.ts';
import { SetupSwitcher, type SwitcherHost } from './setup-switcher.ts';
import { longestSeconds, meanTrialSeconds } from './timing.ts';
import { faultOf } from './watch.ts';

export interface ChoiceHost extends SwitcherHost {
  /** In milliseconds. */
  now(): number;
  samples: Sizer;
  load(key: RunKey): Promise<RunRecord | undefined>;
  isServed(place: number): boolean;
  /** Called whenever the choice has changed. */
  save(choice: Choice): Promise<void> | void;
  /** The seconds for which a set-up may be silent, if the user has said. */
  patience?: number;
  onTurn?(key: RunKey): void;
  onResult?(result: ChoiceResult): void;
}

const PILOT_SHARE = 0.15;
/** The likelihood run has about this many contexts, and at most this share of the main run's first rounds. */
const LIKELIHOOD = { contexts: 10, share: 0.3 };
/** A set-up hangs once it is silent this many times longer than the reference's slowest answer, and for these seconds. */
const SILENCE = { times: 10, seconds: 120 };

const nameOf = ({ place, kind }: RunKey): string => `${place} ${kind}`;

async function loadRuns(
  { labels }: Choice,
  load: ChoiceHost['load'],
): Promise<Map<string, RunRecord | undefined>> {
  const keys = labels.flatMap((_, place) =>
    (['main', 'likelihood'] as const).map((kind) => ({ place, kind })),
  );
  return new Map(await Promise.all(keys.map(async (key) => [nameOf(key), await load(key)] as const)));
}

export async function storedResult(choice: Choice, load: ChoiceHost['load']): Promise<ChoiceResult> {
  const records = await loadRuns(choice, load);
  return resultOf(choice, (key) => records.get(nameOf(key)));
}

/**
 * Takes a choice from wherever it stands, until all is decided or the seconds are spent. Set-ups that failed before get
 * another try. A stop rejects, and loses nothing.
 */
export async function runChoice(given: Choice, seconds: number, host: ChoiceHost): Promise<ChoiceResult> {
  const loop = new ChoiceLoop({ ...given, faults: [] }, seconds, host, await loadRuns(given, host.load));
  try {
    await loop.run();
  } finally {
    await loop.switcher.close();
  }
  return resultOf(loop.choice, loop.runs);
}

class ChoiceLoop {
  choice: Choice;
  readonly #host: ChoiceHost;
  readonly #seconds: number;
  readonly #deadline: number;
  readonly #records: Map<string, RunRecord | undefined>;
  readonly switcher: SetupSwitcher;

  constructor(
    choice: Choice,
    seconds: number,
    host: ChoiceHost,
    records: Map<string, RunRecord | undefined>,
  ) {
    [this.choice, this.#host, this.#seconds, this.#records] = [choice, host, seconds, records];
    this.#deadline = host.now() + 1000 * seconds;
    this.switcher = new SetupSwitcher(host, (place, memory) =>
      this.#update({ memory: this.#withOne(this.choice.memory, place, memory) }),
    );
  }

  readonly runs: Runs = (key) => this.#records.get(nameOf(key));

  async run(): Promise<void> {
    await this.#update({});
    if (!this.choice.plan) await this.#despiteFaults(0, () => this.#pilot());
    const cells = this.choice.plan?.cells;
    if (!cells) return;
    const size = roundSize(cells);
    const samples = Math.min(this.choice.count ?? Infinity, MAXIMUMS.runTrials / cells.length);
    const limits = {
      mostRounds: Math.max(1, Math.floor(samples / size)),
      enoughRounds: roundsEnough(this.choice.maxLoss, this.choice.labels.length - 1, contextsPerRound(cells)),
      maxLoss: this.choice.maxLoss,
    };
    const stalled = new Set<number>();
    for (;;) {
      const result = resultOf(this.choice, this.runs);
      this.#host.onResult?.(result);
      const secondsLeft = (this.#deadline - this.#host.now()) / 1000;
      const states = result.setups.map((setup, place) =>
        stateOf(setup, size * cells.length, stalled.has(place)),
      );
      const turn = nextTurn(states, { ...limits, secondsLeft, spent: 1 - secondsLeft / this.#seconds });
      if (!turn) return;
      await this.#despiteFaults(turn.place, () => this.#take(turn, cells));
      // One that is too slow for a round in its share of the time must not take the others' too.
      if (this.#standing(turn.place).rounds === result.setups[turn.place]?.rounds) stalled.add(turn.place);
    }
  }

  async #pilot(): Promise<void> {
    const key: RunKey = { place: 0, kind: 'pilot' };
    const end = this.#host.now() + 1000 * PILOT_SHARE * this.#seconds;
    const plan = await runPilot(this.choice, {
      samples: this.#host.samples,
      hasTime: () => this.#host.now() < end,
      ask: async (cells) => {
        const before = (await this.#host.load(key))?.run.suite.cells ?? [];
        await this.#runTrials(
          key,
          before.length > cells.length ? before : cells,
          PILOT_COUNT,
          this.#deadline,
        );
        return this.runs(key)?.trials ?? [];
      },
    });
    if (this.#host.now() < this.#deadline) await this.#update({ plan });
  }

  async #take({ place, rounds: goal, seconds }: Turn, cells: Cell[]): Promise<void> {
    const end = Math.min(this.#deadline, this.#host.now() + 1000 * seconds);
    const size = roundSize(cells);
    let standing = this.#standing(place);
    while (
      standing.rounds < goal &&
      this.#host.now() < end &&
      ['reference', 'undecided'].includes(standing.status)
    ) {
      const rounds = Math.min(goal, Math.ceil(LOOK_AGAIN * standing.rounds) || 1);
      await this.#runTrials({ place, kind: 'main' }, cells, size * rounds, end);
      standing = this.#standing(place);
      checkIsWhole(standing);
      this.#host.onResult?.(resultOf(this.choice, this.runs));
    }
    await this.#likelihood(place, cells, goal, end);
  }

  /** A few samples' log-probabilities show a change long before the answers do. Not every set-up can give them. */
  async #likelihood(place: number, cells: Cell[], mainRounds: number, end: number): Promise<void> {
    const { system, extraBody, sampling } = this.switcher.setup ?? {};
    if (this.choice.mode === 'likelihood' || system !== undefined || extraBody || sampling) return;
    const key: RunKey = { place, kind: 'likelihood' };
    const reference = this.runs({ ...key, place: 0 });
    if (
      this.runs(key) ||
      (place === 0 ? mainRounds < 2 : !reference?.trials.some(({ logprobs }) => logprobs))
    )
      return;
    const usable = (await this.#host.samples.sizeCells(cells)).flatMap(({ cell, hasLikelihood }) =>
      hasLikelihood ? cell : [],
    );
    if (usable.length === 0) return;
    const rounds = Math.ceil(
      Math.min(LIKELIHOOD.contexts / contextsPerRound(usable), LIKELIHOOD.share * mainRounds),
    );
    await this.#runTrials(
      key,
      usable,
      reference?.run.suite.count ?? rounds * roundSize(usable),
      end,
      'likelihood',
    ).catch(() => throwIfStopped(this.#host.signal));
  }

  async #runTrials(
    key: RunKey,
    cells: Cell[],
    count: number,
    end: number,
    mode: Mode = this.choice.mode,
  ): Promise<void> {
    const { place, kind } = key;
    const { budget, seed, labels } = this.choice;
    const suite = { name: kind === 'main' ? 'choice' : `choice-${kind}`, version: 1, cells, count };
    suite.count = Math.max(count, this.runs(key)?.run.suite.count ?? 0);
    const plan = { suite, modes: [mode], budget, seed: kind === 'pilot' ? seed + 1 : seed };
    const slowest = longestSeconds(this.runs({ place: 0, kind: 'main' })?.trials ?? []);
    const patience = this.#host.patience ?? Math.min(SILENCE.seconds, this.#seconds / (2 * labels.length));
    // A session watches a local engine itself. And at first nothing tells how long the reference may take.
    const isWatched = this.#host.isServed(place) && (place > 0 || slowest > 0);
    const silentSeconds = isWatched ? Math.max(patience, SILENCE.times * slowest) : Infinity;
    const isOver = (): boolean => this.#host.now() >= end;
    this.#host.onTurn?.(key);
    try {
      await this.switcher.runTrials(key, plan, { silentSeconds, isOver });
    } finally {
      this.#records.set(nameOf(key), await this.#host.load(key));
    }
  }

  /** A set-up's failure is its result, and the others go on. A failure of the reference's pilot ends the choice. */
  async #despiteFaults(place: number, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (thrown) {
      throwIfStopped(this.#host.signal);
      if (thrown instanceof InputError && !this.choice.plan) throw thrown;
      await this.#update({ faults: this.#withOne<Fault>(this.choice.faults, place, faultOf(thrown)) });
    }
  }

  #standing(place: number): SetupResult {
    return setupResult(this.choice, this.runs, place);
  }

  #withOne<T>(list: readonly (T | null)[], place: number, item: T): (T | null)[] {
    return this.choice.labels.map((_, at) => (at === place ? item : (list[at] ?? null)));
  }

  async #update(change: Partial<Choice>): Promise<void> {
    await this.#host.save((this.choice = { ...this.choice, ...change }));
  }
}

function stateOf(setup: SetupResult, trialsPerRound: number, isStalled: boolean): SetupState {
  const { status, fault, rounds, most, seconds, record } = setup;
  return {
    status,
    isOut: fault !== null || isStalled,
    rounds,
    loss: most,
    secondsPerAnswer: seconds?.value ?? null,
    secondsPerRound: trialsPerRound * meanTrialSeconds(record?.trials ?? []),
  };
}

/** The most of a set-up's trials that may lack a score, after retries, before it is given up. */
const MOST_MISSING = { share: 0.25, trials: 4 };

/** Throws if the set-up cannot read what the reference can, or keeps failing on some samples. */
function checkIsWhole({ record, pairs }: SetupResult): void {
  const unread = pairs.find(([ofReference, own]) => own.outcome === 'too_long' && ofReference.reply !== null);
  if (unread) throw new EngineError('too_long', unread[1].error?.message ?? '');
  const errors = (record?.trials ?? []).filter((trial) => isMissing(trial) && trial.outcome === 'error');
  const isMany =
    errors.length >= Math.max(MOST_MISSING.trials, MOST_MISSING.share * (record?.trials.length ?? 0));
  if (isMany) {
    throw new EngineError(
      'failed',
      `${errors.length} of its trials ended in an error. ${errors.at(-1)?.error?.message}`,
    );
  }
}
