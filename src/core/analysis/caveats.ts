import { distinct, groupBy, sumOf } from '../lists.ts';
import { judgeInWords } from '../records/judgement.ts';
import { plannedTrials, type Run } from '../records/run.ts';
import { serverCaveats } from '../records/server-caveats.ts';
import { weightsOf } from '../records/setup.ts';
import type { Trial } from '../records/trial.ts';
import type { Cell } from '../tasks/sample-id.ts';
import { counted, listed } from '../words.ts';
import { byCell, knownTask } from './identity.ts';
import { isMissing } from './missing.ts';
import { lacksOf } from './not-run.ts';
import { buildsOf } from './pool.ts';
import { ALLOWED_LEAD, needsItsLength, shortcutLead } from './shortcut-line.ts';
import { fewDocuments } from './statistics/clusters.ts';
import type { Side } from './warnings.ts';
import { missingInWords, wasNotRun, whyMissing } from './why-missing.ts';

/** What whoever quotes the figures of one set-up should know, a sentence or two each. */
export function caveatsOf({ runs, trials: all }: Side): string[] {
  const trials = all.filter((trial) => !wasNotRun(trial));
  const why = whyMissing(trials.filter(isMissing));
  const missing = why.tooLong + why.errors + why.unjudged;
  const rulings = groupBy(
    trials.flatMap((trial) => judgeInWords(trial) ?? []),
    (judge) => judge,
  );
  const weights = distinct(buildsOf({ trials }).map(weightsOf)).length;
  return [
    ...runs.map((run) => unfinished(run, trials)),
    missing > 0 &&
      `${missing} of ${counted(trials.length, 'trial')} ${missing === 1 ? 'has' : 'have'} no score: ${missingInWords(why)}. Where that leaves a figure open, it is given as the range that is still possible.`,
    ...[...fewDocuments(trials).values()].map(
      (count) =>
        `The dataset's figures are about its ${count === 1 ? 'one document' : `${count} sets of documents`}: they tell how the model does on questions about ${count === 1 ? 'that one' : 'those'}, not on other documents.`,
    ),
    shortcuts(trials),
    easedTasks(trials),
    weights > 1 && `The trials come from ${weights} different sets of weights.`,
    ...[...rulings].map(
      ([judge, own]) => `The outcome of ${counted(own.length, 'trial')} is the verdict of ${judge}.`,
    ),
    trials.some(({ engine, mode }) => engine?.chatTemplate === false && mode !== 'likelihood') &&
      'This model has no chat template, so it ran as plain completion. Likelihood mode suits it better.',
    ...distinct(trials.flatMap(serverCaveats)),
  ].filter((caveat) => caveat !== false);
}

function shortcuts(trials: readonly Trial[]): string | false {
  const cells = byCell(trials)
    .map(({ cell }) => cell)
    .filter((cell) => shortcutLead(cell) > ALLOWED_LEAD);
  const tasksOf = (some: readonly Cell[]): string =>
    listed(distinct(some.map(({ task, version }) => `${task}@${version}`)));
  const short = cells.filter((cell) => !needsItsLength(cell));
  const noLength =
    short.length > 0
      ? ` A tenth of the input is enough for ${tasksOf(short)}, so there is no effective length.`
      : '';
  return (
    cells.length > 0 &&
    `A shortcut beats chance by over 10 points on ${tasksOf(cells)}, so a score above chance there need not show that the task was done.${noLength}`
  );
}

/** The workloads' defaults are the easiest settings that the shortcut readers were made to fail on. */
function easedTasks(trials: readonly Trial[]): string | false {
  const eased = byCell(trials).flatMap(({ cell }) => {
    const task = /^(tracking|pattern|documents)\//.test(cell.task) ? knownTask(cell) : undefined;
    return task && Number(cell.settings[task.difficulty]) < Number(task.settings[task.difficulty]?.default)
      ? task.id
      : [];
  });
  return (
    eased.length > 0 &&
    `${listed(distinct(eased))} ran below the default difficulty, where a shortcut can answer without doing the task.`
  );
}

export function unfinished(run: Run, trials: readonly Trial[]): string | false {
  const planned = plannedTrials(run);
  const toGo = sumOf(lacksOf(run, trials), ({ ids }) => ids.length);
  return toGo > 0 && `The run is unfinished: it has ${planned - toGo} of its ${counted(planned, 'trial')}.`;
}
