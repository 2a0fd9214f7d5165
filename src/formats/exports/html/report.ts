import { capabilityCurves } from '../../../core/analysis/capability-curves.ts';
import { capabilityMaps } from '../../../core/analysis/capability-map.ts';
import { type CellSummary, summarizeCells } from '../../../core/analysis/cells.ts';
import { curvesByDifficulty, curvesByLength } from '../../../core/analysis/curves.ts';
import { ascending, distinct } from '../../../core/lists.ts';
import { withGaps } from '../../../core/analysis/not-run.ts';
import { speedByLength } from '../../../core/analysis/speed-by-length.ts';
import { utcMinute } from '../../../core/words.ts';
import { CAPABILITY_MAP_NOTE } from '../../../display/capability-plot.ts';
import { cardOf } from '../../../experiments/limits/card/card.ts';
import { formatHeatMaps, positionHeatMaps } from '../../../display/heat-map.ts';
import { runInWords } from '../../../display/labels.ts';
import { capabilityPanel, FACTS, factPanels, taskPanels } from '../../../display/panels.ts';
import { SEARCH_NOTE } from '../../../experiments/limits/search-plot.ts';
import { SPEED_NOTE } from '../../../display/speed-plot.ts';
import type { RunRecord } from '../../../core/records/run.ts';
import { nameOf } from '../../../core/records/setup.ts';
import { type Trial, trialKey } from '../../../core/records/trial.ts';
import { NO_SOURCES } from '../../../core/tasks/source.ts';
import { Prompts } from '../prompts.ts';
import { about, missing } from './about.ts';
import { card } from './card.ts';
import { capabilityMap, curvePanels, heatMap, searchPanels, speedPanels } from './charts.ts';
import { datasetSections } from './datasets.ts';
import { diagnoses, failure, failures } from './failures.ts';
import { type Content, hint, markup, section } from '../../../display/html/markup.ts';
import { htmlPage } from '../../../display/html/page.ts';
import { cellTable, lengthTable } from './tables.ts';

const INTERVALS = 'With 95% intervals.';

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
  const cells = summarizeCells(trials, [run]);
  const summary = cardOf({ name: nameOf(run), runs: [run], trials });
  const example = trials.find(
    ({ id, mode }) => id === summary.mistake?.example.id && mode === summary.mistake.example.mode,
  );
  return [
    card(summary, example && failure(example, prompts, run)),
    about(record),
    missing(record.trials),
    datasetSections(trials, run),
    run.search ? section('The search', SEARCH_NOTE, searchPanels(record)) : gridSections(trials, cells),
    diagnoses(trials),
    section('Speed against length', SPEED_NOTE, speedPanels(speedByLength(trials))),
    cellTable(cells, run),
    failures(cells, prompts, run),
  ];
}

function gridSections(trials: Trial[], cells: CellSummary[]): Content {
  const runs = [{ name: '', cells }];
  const capabilities = capabilityCurves(trials).filter(({ curves }) => curves.length > 0);
  return [
    section(
      'Capabilities',
      `${INTERVALS} Each curve pools the same workloads at every length, and has its own chance level.`,
      curvePanels(capabilities.map(capabilityPanel)),
      distinct(capabilities.flatMap(({ notes }) => notes)).map(hint),
    ),
    lengthTable(cells, capabilities),
    section('Capability map', CAPABILITY_MAP_NOTE, capabilityMaps(cells).map(capabilityMap)),
    section('Accuracy against difficulty', INTERVALS, curvePanels(taskPanels(runs, curvesByDifficulty))),
    section('Accuracy against length', INTERVALS, curvePanels(taskPanels(runs, curvesByLength))),
    section(
      'Level by format',
      `${INTERVALS} Every box holds the same traces.`,
      formatHeatMaps(trials).map(heatMap),
    ),
    section(
      'Position by length',
      `${INTERVALS} Every box of a column holds the same questions.`,
      positionHeatMaps(trials).map(heatMap),
    ),
    FACTS.map(({ fact, title, note }) => section(title, note, curvePanels(factPanels(trials, fact)))),
  ];
}
