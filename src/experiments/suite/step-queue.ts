import type { RunRecord } from '../../core/records/run.ts';
import { type Trial, trialKey } from '../../core/records/trial.ts';
import type { CallOptions } from '../../engines/engine.ts';
import { lengthLimit, type Model } from '../../engines/model.ts';
import type { Host } from '../../session/host.ts';
import { isHopeless } from '../../session/window.ts';
import { pastServerWindow, remainingSteps, type Step } from './schedule.ts';
import { lengthAt, type SizedCell } from './sized-cell.ts';

const CRASHES = ['device_lost', 'tab_killed'];

/** The `too_long` trials whose server's window has grown since, or may have. No sample is sent to find that out. */
export async function worthAskingAgain(record: RunRecord, host: Host, call: CallOptions): Promise<Trial[]> {
  const tooLong = pastServerWindow(record);
  if (!tooLong.some(({ engine }) => engine?.window)) return tooLong;
  const session = host.open(record.run);
  const { window } = await session.load(0, call).finally(() => session.close());
  return tooLong.filter(({ engine }) => window === null || window > (engine?.window ?? 0));
}

/** What one sitting of a run has still to do. */
export class StepQueue {
  readonly #cells: readonly SizedCell[];
  readonly #limit: number;
  readonly #erred: Set<string>;
  readonly #wasTooLong: Set<string>;
  /** In order. Those that have crashed an engine come last, and take turns, so that none bars the others. */
  readonly steps: readonly Step[];
  readonly pending: Set<Step>;

  constructor(record: RunRecord, cells: readonly SizedCell[], model: Model, tooLong: readonly Trial[] = []) {
    this.#cells = cells;
    this.#limit = lengthLimit(model);
    const errors = record.trials.filter(({ outcome }) => outcome === 'error');
    this.#erred = new Set([...errors, ...tooLong].map(trialKey));
    this.#wasTooLong = new Set(tooLong.map(trialKey));
    const crashes = errors.filter(({ error }) => CRASHES.includes(error?.kind ?? ''));
    const turns = new Map(crashes.map((trial, place) => [trialKey(trial), place + 1]));
    const turnOf = (step: Step): number => turns.get(trialKey(step)) ?? 0;
    const steps = remainingSteps(record, tooLong);
    this.steps = turns.size > 0 ? steps.sort((a, b) => turnOf(a) - turnOf(b)) : steps;
    this.pending = new Set(this.steps);
  }

  lengthOf({ cell, index }: Step): number {
    const sized = this.#cells[cell];
    return sized ? lengthAt(sized, index) : 0;
  }

  isHopeless(step: Step): boolean {
    return isHopeless(this.lengthOf(step), this.#limit);
  }

  /** The first of the steps that decide the window. */
  longest(): Step | undefined {
    let longest: Step | undefined;
    for (const step of this.pending) {
      if (!this.isHopeless(step) && (!longest || this.lengthOf(step) > this.lengthOf(longest)))
        longest = step;
    }
    return longest;
  }

  /** Without anything shorter, nothing points to the length as the cause of a crash, and no rest could go on. */
  hasShorterThan(step: Step): boolean {
    const length = this.lengthOf(step);
    return (
      this.#cells.some(({ tokens }) => tokens < length) ||
      this.steps.some((other) => this.lengthOf(other) < length)
    );
  }

  /**
   * Hears that a step was `too_long`. If it was so before, and the server does not tell its window, that has not grown
   * enough. Such a server may take minutes to refuse each, so the others of that length and longer are left as they are.
   */
  noteTooLong(step: Step, window: number | null): void {
    if (window !== null || !this.#wasTooLong.has(trialKey(step))) return;
    for (const other of this.pending) {
      const isNoShorter = other.mode === step.mode && this.lengthOf(other) >= this.lengthOf(step);
      if (isNoShorter && this.#wasTooLong.has(trialKey(other))) this.pending.delete(other);
    }
  }

  /** Takes this step's length and longer ones off the queue, and gives those that have no trial yet. */
  dropFrom(step: Step): Step[] {
    const dropped = [...this.pending].filter(
      (other) => this.lengthOf(other) >= this.lengthOf(step) && !this.isHopeless(other),
    );
    for (const other of dropped) this.pending.delete(other);
    return dropped.filter((other) => !this.#erred.has(trialKey(other)));
  }
}
