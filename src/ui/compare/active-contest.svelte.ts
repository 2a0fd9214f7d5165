import { z } from 'zod';
import type { Model } from '../../engines/model.ts';
import { InputError, messageOf } from '../../input-error.ts';
import { type Contest, contestSchema } from '../../records/contest.ts';
import { newRunId, type Run } from '../../records/run.ts';
import type { ContestHost } from '../../runner/contest.ts';
import { type Contender, roundSeconds } from '../../runner/contest-plan.ts';
import { erringServer, keepingServers, serverFault, watchServers } from '../../runner/contest-servers.ts';
import type { Host } from '../../session/host.ts';
import { link } from '../state/fragment.ts';
import { Job } from '../state/job.svelte.ts';
import { paceOf } from '../state/pace.ts';
import { Remembered } from '../state/remembered.svelte.ts';
import { liveLocks } from '../state/run-lock.ts';
import { SuiteRunner } from '../state/suite-runner.svelte.ts';
import type { Workspace } from '../state/workspace.ts';

const nullableNumber = z.number().nullable();
const verdictSchema = z.enum(['a', 'b', 'tied', 'undecided']);

/** Kept as it was decided: adding to the runs afterwards must not change it. Null if there was no pair. */
const decisionSchema = z
  .object({
    pairs: z.number(),
    onlyA: z.number(),
    onlyB: z.number(),
    difference: nullableNumber,
    low: nullableNumber,
    high: nullableNumber,
    p: z.number(),
    verdict: verdictSchema,
    least: nullableNumber.default(null),
    most: nullableNumber.default(null),
    missing: z.number().default(0),
    clusters: z.number().default(0),
    about: z.enum(['new_samples', 'these_documents', 'these_contexts']).default('new_samples'),
    cause: z.enum(['missing', 'few_clusters', 'few_pairs']).nullable().default(null),
    parts: z
      .array(
        z.object({
          by: z.enum(['length', 'capability', 'mode']),
          name: z.string(),
          comparison: z.object({ verdict: verdictSchema }),
        }),
      )
      .default([]),
    morePairs: nullableNumber,
    warnings: z.array(z.string()),
  })
  .nullable();

const savedSchema = z
  .object({
    contest: contestSchema,
    decision: decisionSchema.optional(),
    /** What a server did that may leave the contest without a verdict. */
    fault: z.string().optional(),
  })
  .nullable();

export type SavedContest = NonNullable<z.infer<typeof savedSchema>>;

const LOCK = 'contest';
const IS_ELSEWHERE = 'A contest is going on in another tab. Let it end, or pause it there, first.';
const WATCH_MS = 250;

const runIdsOf = ({ pilots, finalIds }: Contest): string[] => [...pilots.map(({ id }) => id), ...finalIds];
const lengthMs = ({ pilots, deadline }: Contest): number => deadline - Date.parse(pilots[0].createdAt);

/** The contest that this browser has under way, or last ended. All its tabs show the same one. */
class ActiveContest extends Job {
  readonly #saved = new Remembered('contest', savedSchema, null);

  /** The block that this tab is running. */
  block: SuiteRunner | undefined = $state.raw();
  isPastPilot = $state(false);
  /** The pairs that should be done by the deadline. Undefined until the clock has measured the pace. */
  foreseenPairs: number | undefined = $state();

  constructor() {
    super('contest');
    addEventListener('storage', ({ key }) => key === 'longtrack.contest' && this.#saved.reread());
  }

  get saved(): SavedContest | null {
    return this.#saved.value;
  }

  get isElsewhere(): boolean {
    return !this.busy && liveLocks().includes(LOCK);
  }

  start(contest: Contest, workspace: Workspace): Promise<void> {
    return this.#run(workspace, contest);
  }

  resume(workspace: Workspace): Promise<void> {
    return this.#run(workspace);
  }

  /** Goes on with this model in place of one that failed. Another build makes a new contest, with all its time. */
  async fallBack(failed: Model, model: Model, workspace: Workspace): Promise<void> {
    if (!this.saved || model.id === failed.id) return this.resume(workspace);
    const { contest } = this.saved;
    if (contest.pilots.some((run) => run.model.id === model.id)) {
      throw new InputError('That is the other model of this contest. Start a new one.');
    }
    const now = Date.now();
    const anew = (run: Run): Run => ({
      ...run,
      id: newRunId(),
      createdAt: new Date(now).toISOString(),
      model: run.model.id === failed.id ? model : run.model,
    });
    const [a, b] = contest.pilots;
    return this.start(
      { pilots: [anew(a), anew(b)], finalIds: [newRunId(), newRunId()], deadline: now + lengthMs(contest) },
      workspace,
    );
  }

  /** Its runs stay on the Results page. */
  forget(): void {
    this.dismiss();
    this.#saved.value = null;
  }

  #run(workspace: Workspace, fresh?: Contest): Promise<void> {
    const resumes = (fresh ?? this.saved?.contest)?.finalIds;
    return this.run({ link: link('compare'), resumes }, async () => {
      [this.block, this.isPastPilot, this.foreseenPairs] = [undefined, false, undefined];
      await this.lock(LOCK, IS_ELSEWHERE);
      if (fresh) this.#saved.value = { contest: fresh };
      else this.#saved.reread();
      if (!this.saved || this.saved.decision !== undefined) return;
      const { contest } = this.saved;
      for (const id of runIdsOf(contest)) await this.lock(id);
      if (Date.now() >= contest.deadline || (await this.#takeTurns(contest, workspace))) {
        await this.#decide(contest, workspace);
      }
    });
  }

  /** False if it is paused, by the user or by a failure. */
  async #takeTurns(contest: Contest, workspace: Workspace): Promise<boolean> {
    await this.use(contest.pilots.map(({ model }) => model));
    const { runContest } = await import('../../runner/contest.ts');
    const block = (this.block = new SuiteRunner(this, workspace.active.saver));
    const host = keepingServers(workspace.host);
    const deadline = new AbortController();
    const watch = watchServers(lengthMs(contest));
    let fault: string | undefined;
    let last = Date.now();
    // Not one long timer: that would not count the time for which the machine slept.
    const timer = setInterval(() => {
      const { record } = block;
      const moment = record && { model: record.run.model, answers: record.trials.length };
      fault = (moment && watch({ ...moment, waitReason: this.wait?.reason }, Date.now() - last)) ?? fault;
      if ((last = Date.now()) >= contest.deadline) deadline.abort();
    }, WATCH_MS);
    try {
      const signal = AbortSignal.any([this.signal, deadline.signal]);
      return (await runContest(contest, this.#hostFor(contest, workspace, block, host, signal))) === 'ended';
    } finally {
      clearInterval(timer);
      await host.close();
      const [{ model, error } = {}] = this.failures;
      this.#saved.value = { contest, fault: (model && serverFault(model, messageOf(error))) ?? fault };
    }
  }

  async #decide(contest: Contest, { store }: Workspace): Promise<void> {
    const { decideContest } = await import('../../runner/contest.ts');
    const compared = await decideContest(contest, { load: (id) => store.loadRun(id) });
    if (compared && !compared.refusal) {
      const { comparison, parts, warnings } = compared;
      // Parsing leaves out the parts' trials.
      this.#saved.value = { contest, decision: decisionSchema.parse({ ...comparison, parts, warnings }) };
      return;
    }
    const records = await Promise.all(runIdsOf(contest).map((id) => store.loadRun(id)));
    const [erring] = records.flatMap((record) => (record && erringServer(record)) ?? []);
    this.#saved.value = { contest, decision: null, fault: this.saved?.fault ?? erring };
  }

  #hostFor(
    { pilots: [a, b], finalIds }: Contest,
    { store, device }: Workspace,
    block: SuiteRunner,
    host: Host,
    signal: AbortSignal,
  ): ContestHost {
    const contender = ({ model }: Run): Contender => ({ model, pace: paceOf(model, device) });
    return {
      now: Date.now,
      load: (id) => store.loadRun(id),
      save: (run) => store.saveRun({ run, trials: [] }),
      perform: async (runIds) => {
        this.isPastPilot = runIds.includes(finalIds[0]);
        for (const id of runIds) {
          const { model } = id === a.id || id === finalIds[0] ? a : b;
          if (signal.aborted) return false;
          if (!(await block.run({ id, model }, { host, signal, keepsTooLong: true }))) return false;
        }
        return true;
      },
      foresee: (pairs) => (this.foreseenPairs = pairs),
      roundSeconds: (cells) =>
        roundSeconds(
          cells.map(({ tokens }) => tokens ?? 0),
          { contenders: [contender(a), contender(b)], mode: a.modes[0] ?? 'direct', budget: a.budget },
        ),
    };
  }
}

export const activeContest = new ActiveContest();
