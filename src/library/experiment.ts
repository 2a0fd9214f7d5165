import { hasReplies, type Run, type RunRecord, type TrialStore } from '../core/records/run.ts';
import { NO_SOURCES, type Source, type Sources } from '../core/tasks/source.ts';
import { entryOf } from '../engines/catalogue/catalogue.ts';
import type { Model } from '../engines/model.ts';
import { isStale, regrade } from '../experiments/suite/grading.ts';
import { newRun } from '../experiments/suite/new-run.ts';
import { outlineOf } from '../experiments/suite/outline.ts';
import { type RunOptions, runSuite } from '../experiments/suite/run-suite.ts';
import { createSampleService, type SampleService } from '../experiments/suite/sample-service.ts';
import type { ReadRun } from '../formats/run-file.ts';
import { defaultBudget } from '../session/setup-defaults.ts';
import { readSetup } from '../session/typed-setup.ts';
import { askedSuite, type AskingRequest, resumedRun, runnableSuite, type RunRequest } from './run-plan.ts';
import type { ModelHost } from './server-host.ts';

export interface RunFile {
  /** What it held when it was opened. */
  found: ReadRun | undefined;
  /** The file is left as it is until a trial is saved. Then it becomes this record, and trials are appended. */
  storeFor(record: RunRecord): TrialStore;
}

export interface Experiment {
  samples: SampleService;
  sources?: Sources;
  /** `begun` is the run that the file holds. */
  plan(host: ModelHost, budget: number, begun?: Run): Promise<Pick<Run, 'suite' | 'search' | 'sources'>>;
  run(options: Omit<RunOptions, 'cells'>): Promise<void>;
}

type Warn = (notice: string) => void;

/** Every sample of some cells, or of a dataset. */
export function suiteExperiment(
  request: RunRequest,
  warn: Warn,
  dataset?: Extract<Source, { kind: 'dataset' }>,
): Experiment {
  const sources = new Map(dataset && [[dataset.id, dataset]]);
  const samples = createSampleService(async () => sources);
  // A mistake in the cells is refused before a file is touched.
  askedSuite(request, dataset);
  return {
    samples,
    sources,
    async plan(host, budget, begun) {
      const asked = askedSuite(request, dataset, begun?.suite);
      return {
        suite: await runnableSuite(asked, host, { ...request, budget }, samples, warn),
        sources: dataset
          ? [{ id: dataset.id, name: dataset.name, outline: outlineOf(dataset.questions) }]
          : [],
      };
    },
    async run(options) {
      const cells = await samples.sizeCells(options.record.run.suite.cells);
      await runSuite({ ...options, cells, concurrency: request.concurrency });
    },
  };
}

/** Plans a run, or goes on with the file's. Gives what the experiment's `run` needs. */
export async function beginRun(
  experiment: Experiment,
  host: ModelHost,
  request: AskingRequest,
  file: RunFile | undefined,
  warn: Warn,
): Promise<Omit<RunOptions, 'cells'>> {
  const { samples, sources = NO_SOURCES } = experiment;
  const { model, device } = host;
  const { mode: modes, seed } = request;
  const earlier = file?.found && withBuild(file.found.record, model);
  const budget = request.budget ?? earlier?.run.budget ?? defaultBudget(model, modes);
  const planned = await experiment.plan(host, budget, earlier?.run);
  const asked = newRun({ ...readSetup(request), model, ...planned, modes, budget, seed, device });
  const run = earlier ? resumedRun(earlier.run, asked, request) : asked;
  // A search chooses by the grades that it has, and a dataset's id does not cover its chance, which may be new.
  const trials = (earlier?.trials ?? []).map((one) =>
    (run.search && isStale(one)) || sources.size > 0 ? regrade(one, sources) : one,
  );
  for (const notice of file?.found?.notices ?? []) warn(notice);
  return {
    record: { run, trials },
    host,
    samples,
    store: file?.storeFor({ run, trials }) ?? { saveTrial: async () => undefined },
    onRecheck: ({ same, asked }) =>
      warn(
        `Asked again, ${same} of ${asked} finished samples got the same reply, so the server is taken to be unchanged. A small change, as of its KV cache, can pass this check.`,
      ),
  };
}

/** The id of the build that gave the file's replies. */
export function resumedModelOf(file: RunFile | undefined): string | undefined {
  const found = file?.found?.record;
  return found && hasReplies(found) ? found.run.model.id : undefined;
}

/** A file in which one build of a catalogue model never replied can go on with another. */
function withBuild(record: RunRecord, model: Model): RunRecord {
  const { run } = record;
  const isOtherBuild =
    run.model.id !== model.id && entryOf(model)?.builds.some(({ id }) => id === run.model.id);
  return isOtherBuild && !hasReplies(record) ? { run: { ...run, model }, trials: [] } : record;
}
