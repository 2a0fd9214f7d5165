import { z } from 'zod';
import { randomId, type RunRecord } from '../../core/records/run.ts';
import { type Setup, setupSchema } from '../../core/records/setup.ts';
import { EngineError } from '../../engines/engine-error.ts';
import { type Choice, choiceSchema, RUN_KINDS, type RunKey } from '../../experiments/choose/choice.ts';
import type { ChoiceResult } from '../../experiments/choose/result.ts';
import { type ChoiceHost, runChoice, storedResult } from '../../experiments/choose/run-choice.ts';
import type { ReadySetup } from '../../experiments/choose/setup-switcher.ts';
import { newRun } from '../../experiments/suite/new-run.ts';
import { openRecord } from '../results/open-record.ts';
import { link } from '../state/fragment.ts';
import { Job } from '../state/job.svelte.ts';
import { Remembered } from '../state/remembered.svelte.ts';
import { liveLocks } from '../state/run-lock.ts';
import { addressOf, servers } from '../state/servers.svelte.ts';
import { SuiteRunner } from '../state/suite-runner.svelte.ts';
import { samplesWorker } from '../state/workers.ts';
import type { Workspace } from '../state/workspace.ts';

const savedSchema = z
  .object({
    id: z.string(),
    choice: choiceSchema,
    setups: z.array(setupSchema),
    /** The time that was given, and what is left of it. A pause takes none. */
    seconds: z.number(),
    secondsLeft: z.number(),
  })
  .nullable();

export type SavedChoice = NonNullable<z.infer<typeof savedSchema>>;

const LOCK = 'choice';
const IS_ELSEWHERE = 'A choice is going on in another tab. Let it end, or pause it there, first.';

const runIdOf = ({ id }: SavedChoice, { place, kind }: RunKey): string => `${id}-${kind}-${place}`;

/** The choice that this browser has under way, or last ended. All its tabs show the same one. */
class ActiveChoice extends Job {
  readonly #saved = new Remembered('choice', savedSchema, null);

  /** What this tab is running, until when, and how the choice stands meanwhile. */
  runner: SuiteRunner | undefined = $state.raw();
  turn: RunKey | undefined = $state.raw();
  deadline = $state(0);
  result: ChoiceResult | undefined = $state.raw();

  constructor() {
    super('choice');
    addEventListener('storage', ({ key }) => key === 'longtrack.choice' && this.#saved.reread());
  }

  get saved(): SavedChoice | null {
    return this.#saved.value;
  }

  get isElsewhere(): boolean {
    return !this.busy && liveLocks().includes(LOCK);
  }

  start(choice: Choice, setups: Setup[], seconds: number, workspace: Workspace): Promise<void> {
    return this.#run(workspace, () => ({ id: randomId(), choice, setups, seconds, secondsLeft: seconds }));
  }

  /** With `seconds`, it gets that much anew. */
  resume(workspace: Workspace, seconds?: number): Promise<void> {
    return this.#run(
      workspace,
      (saved) => saved && { ...saved, ...(seconds && { seconds, secondsLeft: seconds }) },
    );
  }

  /** Its runs stay on the Results page. */
  forget(): void {
    this.dismiss();
    this.result = undefined;
    this.#saved.value = null;
  }

  async showStored(workspace: Workspace): Promise<void> {
    const { saved } = this;
    const result = saved && (await storedResult(saved.choice, (key) => this.#load(saved, key, workspace)));
    if (!this.busy && saved === this.saved) this.result = result ?? undefined;
  }

  #run(workspace: Workspace, toRun: (saved: SavedChoice | null) => SavedChoice | null): Promise<void> {
    return this.run({ link: link('compare'), resumes: [LOCK] }, async () => {
      await this.lock(LOCK, IS_ELSEWHERE);
      this.#saved.reread();
      const saved = (this.#saved.value = toRun(this.saved));
      if (!saved) return;
      const keys = saved.setups.flatMap((_, place) => RUN_KINDS.map((kind) => ({ place, kind })));
      for (const key of keys) await this.lock(runIdOf(saved, key));
      await this.use(saved.setups.map(({ model }) => model));
      this.runner = new SuiteRunner(this, workspace.active.saver);
      this.deadline = Date.now() + 1000 * saved.secondsLeft;
      try {
        this.result = await runChoice(saved.choice, saved.secondsLeft, this.#hostFor(saved, workspace));
        this.deadline = 0;
      } finally {
        this.turn = undefined;
        this.#keep({});
      }
    });
  }

  #keep(change: Partial<SavedChoice>): void {
    const secondsLeft = Math.max(0, (this.deadline - Date.now()) / 1000);
    if (this.saved) this.#saved.value = { ...this.saved, ...change, secondsLeft };
  }

  async #load(saved: SavedChoice, key: RunKey, { store }: Workspace): Promise<RunRecord | undefined> {
    const id = runIdOf(saved, key);
    return (await store.runs.get(id)) && openRecord(store, id);
  }

  #hostFor(saved: SavedChoice, workspace: Workspace): ChoiceHost {
    const { store, device, host } = workspace;
    const prepare = async (place: number): Promise<ReadySetup> => {
      const setup = saved.setups[place] as Setup;
      return {
        setup,
        host,
        runTrials: async (key, plan, kept, call) => {
          const id = runIdOf(saved, key);
          const run = (await store.runs.get(id))?.run ?? { ...newRun({ ...setup, ...plan, device }), id };
          await store.runs.save({ run: { ...run, suite: plan.suite }, trials: [] });
          await this.runner
            ?.runOrThrow(id, { ...call, host: kept, isTimed: true })
            .catch((thrown: unknown) => {
              const address = addressOf(setup.model);
              // The key may be at fault, so the next try asks for it again.
              if (
                address &&
                key.kind !== 'likelihood' &&
                thrown instanceof EngineError &&
                thrown.kind === 'server'
              )
                servers.forgetKey(address);
              throw thrown;
            });
        },
      };
    };
    return {
      now: Date.now,
      signal: this.signal,
      samples: samplesWorker(),
      load: (key) => this.#load(saved, key, workspace),
      isServed: (place) => saved.setups[place]?.model.engine === 'endpoint',
      prepare,
      save: (choice) => this.#keep({ choice }),
      onTurn: (key) => {
        this.turn = key;
        this.report(undefined);
        this.#keep({});
      },
      onResult: (result) => (this.result = result),
    };
  }
}

export const activeChoice = new ActiveChoice();
