import { CurveFit } from '../analysis/breaking-point.ts';
import type { Finding } from '../analysis/breaking-point-finding.ts';
import { KEPT_SHARE } from '../analysis/length-bootstrap.ts';
import { isMissing } from '../analysis/missing.ts';
import type { CallOptions } from '../engines/engine.ts';
import { EngineError, throwIfStopped } from '../engines/engine-error.ts';
import { InputError } from '../input-error.ts';
import { isScored } from '../scoring/verdict.ts';
import { tokenBudget } from '../tasks/length.ts';
import { questionCount } from '../tasks/questions.ts';
import { formatId } from '../tasks/sample-id.ts';
import type { Session } from '../session/session.ts';
import type { SampleService } from './sample-service.ts';
import { type Level, type Range, rangeOf, tooLong, unitOf } from './search-levels.ts';
import type { Probe, SearchSpec } from '../records/search.ts';
import { answeredTrial, unaskedTrial } from './trials.ts';

export type Ask = Session['ask'];

/** For the chat template and a short reply, until some have been counted. */
const OVERHEAD = 64;
/** Refused samples, beyond those that were scored, after which a level is dropped. */
const MAX_REFUSALS = 3;

export interface RoundOptions extends CallOptions {
  ask: Ask;
  /** How many tokens of prompts and replies this round may take. */
  tokens: number;
  onProbe?: (x: number) => void;
  /** The search waits for it, so a trial can be stored before the next begins. */
  onTrial?: () => unknown;
}

interface Tally extends Level {
  scored: number;
  correct: number;
  missing: number;
  refused: number;
}

/** An adaptive search for one model's breaking point. Its state is a function of its spec and its trials. */
export class Search {
  readonly spec: SearchSpec;
  readonly trials: Probe[] = [];
  readonly #samples: SampleService;
  readonly #tallies: Tally[];
  /** The levels that have not turned out to be too long, or to have no samples. */
  #open: Tally[];
  #bound: Range['bound'];
  #fit: CurveFit;
  #spent = 0;
  #overhead = { sum: 0, count: 0 };

  /** `limit` is the model's window. `earlier` are the trials of a search that is taken up again. */
  static async open(
    spec: SearchSpec,
    limit: number,
    samples: SampleService,
    earlier: readonly Probe[] = [],
  ): Promise<Search> {
    const search = new Search(spec, await rangeOf(spec, limit, samples), samples);
    for (const trial of earlier) search.#add(trial);
    return search;
  }

  private constructor(spec: SearchSpec, { levels, bound }: Range, samples: SampleService) {
    this.spec = spec;
    this.#samples = samples;
    this.#tallies = levels.map((level) => ({ ...level, scored: 0, correct: 0, missing: 0, refused: 0 }));
    this.#open = this.#tallies;
    this.#bound = bound;
    this.#fit = new CurveFit(levels.map(({ x }) => x));
  }

  /** The nominal lengths that the model may be asked to read. */
  get lengths(): number[] {
    return this.#open.map(({ tokens }) => tokens);
  }

  /** Probes until the tokens are spent, or the model surely never works or never breaks. A stop rejects. */
  async round(options: RoundOptions): Promise<void> {
    const end = this.#spent + options.tokens;
    // Someone who goes on from a settled verdict wants more evidence for it.
    const mayEndEarly = !this.#fit.isSettled();
    for (let asked = 0; !(mayEndEarly && this.#fit.isSettled()); asked++) {
      throwIfStopped(options.signal);
      const offers = this.#open.map((tally, level) => ({ ...tally, level, cost: this.#costOf(tally) }));
      const next = this.#fit.choose(offers.filter(({ cost }) => this.#spent + cost <= end));
      if (!next && asked > 0) return;
      if (!next) throw new InputError('One sample is longer than this search may read. Start lower.');

      const trial = await this.#probe(next, options);
      const stillFits = this.#add(trial);
      await options.onTrial?.();
      if (!stillFits)
        throw new InputError(trial.outcome === 'too_long' ? tooLong(Infinity) : reasonOf(trial));
      if (trial.error?.kind === 'indistinct') throw new EngineError('indistinct', reasonOf(trial));
    }
  }

  finding(): Finding {
    const unscored = this.trials.filter(isMissing).flatMap(({ x, sample }) => {
      const level = this.#open.findIndex((tally) => tally.x === x);
      return level >= 0 ? { level, chance: sample?.chance ?? 0 } : [];
    });
    const { leads, ...estimate } = this.#fit.estimateDespite(unscored);
    const accuracy = ({ chance }: Tally, lead: number): number => chance + (1 - chance) * lead;
    const levels = this.#tallies.map((tally) => {
      const { x, scored, correct, missing, chance } = tally;
      const lead = leads[this.#open.indexOf(tally)];
      return {
        x,
        scored,
        correct,
        missing,
        chance,
        fitted: lead === undefined ? null : accuracy(tally, lead),
      };
    });
    const latest = this.trials.findLast(({ outcome }) => isScored(outcome));
    const scored = levels.reduce((sum, level) => sum + level.scored, 0);
    return {
      ...estimate,
      unit: unitOf(this.spec),
      first: this.#open[0]?.x ?? 0,
      last: this.#open.at(-1)?.x ?? 0,
      bound: this.#bound,
      needed: this.#open.map((tally) => ({
        x: tally.x,
        accuracy: accuracy(tally, KEPT_SHARE * (leads[0] ?? 0)),
      })),
      levels,
      scored,
      missing: this.trials.length - scored,
      cutOff: this.trials.filter(({ outcome }) => outcome === 'out_of_budget').length,
      tokens: this.#spent,
      latest: latest && { x: latest.x, correct: latest.outcome === 'correct' },
    };
  }

  async #probe({ x, cell }: Level, { ask, signal, onProgress, onProbe }: RoundOptions): Promise<Probe> {
    const { mode, seed, budget } = this.spec;
    // Each probe has an index of its own, so that no two share their random streams or a context.
    const index = this.trials.length * questionCount(cell);
    const id = formatId({ cell, seed, index });
    onProbe?.(x);
    const prepared = await this.#samples.prepare(id, mode, budget);
    const ending =
      'refusal' in prepared
        ? unaskedTrial('refused', prepared.refusal)
        : await answeredTrial(
            { id, mode, cell: 0, index },
            prepared,
            await ask(prepared.request, { signal, onProgress }),
            this.#samples,
          );
    return { id, mode, x, endedAt: new Date().toISOString(), ...ending };
  }

  #costOf(level: Level): number {
    const { sum, count } = this.#overhead;
    const guess = OVERHEAD + (this.spec.mode === 'reasoning' ? this.spec.budget : 0);
    return promptOf(level) + (count > 0 ? Math.max(sum / count, 0) : guess);
  }

  /** False if the trial leaves too little of the range to search. */
  #add(trial: Probe): boolean {
    this.trials.push(trial);
    const tally = this.#tallies.find(({ x }) => x === trial.x);
    if (!tally) return true;
    if (trial.reply !== null) this.#charge(tally, trial);
    if (isScored(trial.outcome)) {
      tally.chance += ((trial.sample?.chance ?? 0) - tally.chance) / ++tally.scored;
      tally.correct += Number(trial.outcome === 'correct');
      this.#observe(trial);
      return true;
    }
    tally.missing++;
    if (trial.outcome === 'too_long') {
      return this.#narrow(({ x }) => x < trial.x, 'window');
    }
    // A length that barely holds its settings has samples for some indexes only.
    const isBarren = trial.error?.kind === 'refused' && ++tally.refused >= MAX_REFUSALS + tally.scored;
    return !isBarren || this.#narrow((other) => other !== tally, 'length');
  }

  #charge(level: Level, { usage }: Probe): void {
    const tokens = usage ? usage.promptTokens + usage.replyTokens : Math.ceil(this.#costOf(level));
    this.#spent += tokens;
    this.#overhead.sum += tokens - promptOf(level);
    this.#overhead.count++;
  }

  #observe({ x, outcome, sample }: Probe): void {
    const level = this.#open.findIndex((tally) => tally.x === x);
    if (level >= 0 && isScored(outcome)) this.#fit.observe(level, sample?.chance ?? 0, outcome === 'correct');
  }

  #narrow(keeps: (tally: Tally) => boolean, bound: Range['bound']): boolean {
    const open = this.#open.filter(keeps);
    if (open.length < 2) return false;
    if (open.at(-1) !== this.#open.at(-1)) this.#bound = bound;
    this.#open = open;
    this.#fit = new CurveFit(open.map(({ x }) => x));
    for (const trial of this.trials) this.#observe(trial);
    return true;
  }
}

const promptOf = ({ cell, tokens }: Level): number => (cell.tokens === null ? tokens : tokenBudget(tokens));

const reasonOf = ({ error }: Probe): string => error?.message ?? '';
