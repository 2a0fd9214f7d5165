import { withGaps } from '../../../core/analysis/not-run.ts';
import { ascending } from '../../../core/lists.ts';
import type { RunRecord } from '../../../core/records/run.ts';
import { nameOf } from '../../../core/records/setup.ts';
import { trialKey } from '../../../core/records/trial.ts';
import { NO_SOURCES } from '../../../core/tasks/source.ts';
import { utcMinute } from '../../../core/words.ts';
import { type Content, markup } from '../../../display/html/markup.ts';
import { htmlPage } from '../../../display/html/page.ts';
import { runInWords } from '../../../display/labels.ts';
import { type LaterSection, runSections } from '../../../display/run-sections.ts';
import { cardOf } from '../../../experiments/limits/card/card.ts';
import { searchSection } from '../../../experiments/limits/search-plot.ts';
import { Prompts } from '../prompts.ts';
import { about, missing } from './about.ts';
import { card, resultSection } from './charts.ts';
import { diagnoses, failure, failures } from './failures.ts';

/** It depends on neither the clock nor the locale. */
export function writeHtmlReport({ run, trials }: RunRecord, sources = NO_SOURCES): string {
  const { seed, createdAt, release, id } = run;
  // A file and the browser's store keep trials in different orders.
  const record = { run, trials: trials.toSorted((a, b) => ascending(trialKey(a), trialKey(b))) };
  // A report is made to be passed on, so prompts padded with the user's own text stay out of it.
  const prompts = new Prompts(new Map([...sources].filter(([, { kind }]) => kind === 'dataset')));
  return htmlPage({
    title: nameOf(run),
    heading: nameOf(run),
    lead: `${runInWords(run)}, seed ${seed}. Started ${utcMinute(createdAt)}.`,
    body: sections(record, prompts),
    footer: markup`Run ${id}, by Longtrack ${release}. <code>longtrack generate --id ID</code> makes a generated sample again.`,
  });
}

function sections(record: RunRecord, prompts: Prompts): Content {
  const { run } = record;
  const trials = withGaps(record);
  const { scores, closing, cells } = runSections(record);
  const drawn = (later: LaterSection[]): Content => later.flatMap((workOut) => workOut()).map(resultSection);
  const summary = cardOf({ name: nameOf(run), runs: [run], trials });
  const example = trials.find(
    ({ id, mode }) => id === summary.mistake?.example.id && mode === summary.mistake.example.mode,
  );
  return [
    card(summary, example && failure(example, prompts, run)),
    about(record),
    missing(record.trials),
    run.search ? resultSection(searchSection(record)) : drawn(scores),
    diagnoses(trials),
    drawn(closing),
    failures(cells(), prompts, run),
  ];
}
