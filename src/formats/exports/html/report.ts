import { type CapabilityChart, capabilityCurves } from '../../../core/analysis/capability-curves.ts';
import { type CellSummary, summarizeCells } from '../../../core/analysis/cells.ts';
import { summarizeDatasets } from '../../../core/analysis/dataset-groups.ts';
import {
  capabilityLengths,
  type EffectiveLength,
  lengthInWords,
  lengthRange,
  variantLengths,
} from '../../../core/analysis/effective-length.ts';
import { withGaps } from '../../../core/analysis/not-run.ts';
import { speedByLength } from '../../../core/analysis/speed-by-length.ts';
import { ascending } from '../../../core/lists.ts';
import type { RunRecord } from '../../../core/records/run.ts';
import { nameOf } from '../../../core/records/setup.ts';
import { type Trial, trialKey } from '../../../core/records/trial.ts';
import { NO_SOURCES } from '../../../core/tasks/source.ts';
import { utcMinute } from '../../../core/words.ts';
import { datasetSections } from '../../../display/dataset-groups.ts';
import { length } from '../../../display/format.ts';
import { type Content, markup, section, table } from '../../../display/html/markup.ts';
import { htmlPage } from '../../../display/html/page.ts';
import { cellLabel, curveLabel, runInWords } from '../../../display/labels.ts';
import {
  capabilityMapSection,
  capabilitySection,
  cellSection,
  curveSections,
  factSections,
  formatSection,
  positionSection,
} from '../../../display/run-sections.ts';
import { SPEED_NOTE } from '../../../display/speed-plot.ts';
import { cardOf } from '../../../experiments/limits/card/card.ts';
import { SEARCH_NOTE } from '../../../experiments/limits/search-plot.ts';
import { Prompts } from '../prompts.ts';
import { about, missing } from './about.ts';
import { card, resultSection, searchPanels, speedPanels } from './charts.ts';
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
  const cells = summarizeCells(trials, [run]);
  const summary = cardOf({ name: nameOf(run), runs: [run], trials });
  const example = trials.find(
    ({ id, mode }) => id === summary.mistake?.example.id && mode === summary.mistake.example.mode,
  );
  return [
    card(summary, example && failure(example, prompts, run)),
    about(record),
    missing(record.trials),
    datasetSections(summarizeDatasets(trials, [run])).map(resultSection),
    run.search ? section('The search', SEARCH_NOTE, searchPanels(record)) : gridSections(trials, cells),
    diagnoses(trials),
    section('Speed against length', SPEED_NOTE, speedPanels(speedByLength(trials))),
    resultSection(cellSection(cells, run)),
    failures(cells, prompts, run),
  ];
}

function gridSections(trials: Trial[], cells: CellSummary[]): Content {
  const capabilities = capabilityCurves(trials);
  const rest = [
    capabilityMapSection(cells),
    ...curveSections([{ name: '', cells }]),
    formatSection(trials),
    positionSection(trials),
    ...factSections(trials),
  ];
  return [
    resultSection(capabilitySection(capabilities)),
    lengthTable(cells, capabilities),
    rest.map(resultSection),
  ];
}

function lengthTable(cells: readonly CellSummary[], charts: readonly CapabilityChart[]): Content {
  const figures = (found: EffectiveLength): string[] => [
    found.tested.map(length).join(', '),
    lengthInWords(found),
    lengthRange(found),
  ];
  const rows = [
    ...capabilityLengths(charts, cells).map((one) => [curveLabel(one), one.mode, ...figures(one)]),
    ...variantLengths(cells).map((one) => [
      cellLabel({ ...one.variant, tokens: null }),
      one.mode,
      ...figures(one),
    ]),
  ];
  return section(
    'Effective length',
    'The longest length up to which the model keeps 85% of its own lead over chance at the shortest, and "none" where it has no sure lead. A weak model can keep a small lead for long, so this does not rank models.',
    table(['Capability or task', 'Mode', 'Tested'], ['Effective length', '95% interval'], rows),
  );
}
