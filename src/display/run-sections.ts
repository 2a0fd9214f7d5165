import { type CapabilityChart, capabilityCurves } from '../core/analysis/capability-curves.ts';
import { type CellSummary, summarizeCells } from '../core/analysis/cells.ts';
import { curvesByDifficulty, curvesByLength } from '../core/analysis/curves.ts';
import { summarizeDatasets } from '../core/analysis/dataset-groups.ts';
import { capabilityLengths } from '../core/analysis/effective-length.ts';
import { withGaps } from '../core/analysis/not-run.ts';
import { distinct } from '../core/lists.ts';
import { plannedTrials, type Run, type RunRecord } from '../core/records/run.ts';
import type { Trial } from '../core/records/trial.ts';
import { counted, whole } from '../core/words.ts';
import { curveCharts } from './curve-charts.ts';
import { datasetSections } from './dataset-groups.ts';
import { cellFigures } from './format.ts';
import { capabilityHeatMaps, formatHeatMaps, positionHeatMaps } from './heat-map.ts';
import { cellInFull, cellLabel, cellName, curveLabel } from './labels.ts';
import { lengthTable } from './length-table.ts';
import { capabilityPanel, factPanels, type NamedCells, taskPanels } from './panels.ts';
import type { ResultSection } from './section.ts';
import { speedSection } from './speed-section.ts';
import { thinkingSection } from './thinking-section.ts';

const INTERVALS = 'With 95% intervals.';

/** Works out a section when it is asked for, so that a page can draw a large report in turns. */
export type LaterSection = () => ResultSection | ResultSection[];

interface RunSections {
  /** These are a grid's. */
  scores: LaterSection[];
  /** These end every report. */
  closing: LaterSection[];
  cells: () => CellSummary[];
}

/** What follows a run's card, in order. */
export function runSections(record: RunRecord): RunSections {
  const { run } = record;
  const trials = withGaps(record);
  const cells = once(() => summarizeCells(trials, trials.length < plannedTrials(run) ? [run] : []));
  const capabilities = once(() => capabilityCurves(trials));
  return {
    scores: [
      () => thinkingSection({ run, trials }),
      () => lengthSection(capabilities(), cells()),
      () => datasetSections(summarizeDatasets(trials, [run])),
      () => capabilityMapSection(cells()),
      () => capabilitySection(capabilities()),
      () => curveSections([{ name: '', cells: cells() }]),
      () => formatSection(trials),
      () => positionSection(trials),
      () => factSections(trials),
    ],
    closing: [() => speedSection(trials), () => cellSection(cells(), run)],
    cells,
  };
}

function once<T>(workOut: () => T): () => T {
  let result: T | undefined;
  return () => (result ??= workOut());
}

function lengthSection(charts: readonly CapabilityChart[], cells: readonly CellSummary[]): ResultSection {
  const rows = capabilityLengths(charts, cells).map((found) => {
    const title = `${curveLabel(found)} (${counted(found.tasks.length, 'task')})`;
    return { name: `${title}, ${found.mode}`, trials: found.trials, title, mode: found.mode, found };
  });
  return {
    title: 'Effective length',
    note: 'The longest length up to which the model keeps 85% of its own lead over chance at the shortest. A weak model can keep a small lead for long, so this does not rank models.',
    tables: [lengthTable('Capability', rows)],
  };
}

function capabilityMapSection(cells: readonly CellSummary[]): ResultSection {
  return {
    title: 'Capability map',
    note: 'Each task at each length, with 95% intervals. The stronger the colour, the further above chance and any known shortcut.',
    maps: capabilityHeatMaps(cells),
  };
}

function capabilitySection(all: readonly CapabilityChart[]): ResultSection {
  const charts = all.filter(({ curves }) => curves.length > 0);
  const footnotes = distinct(charts.flatMap(({ notes }) => notes));
  return {
    title: 'Capabilities',
    note: `${INTERVALS} Each curve pools the same workloads at every length. Their chance levels differ, so compare each with its own dashed line.`,
    group: curveCharts(charts.map(capabilityPanel), footnotes),
    footnotes,
  };
}

export function curveSections(runs: NamedCells[]): ResultSection[] {
  const byDifficulty = taskPanels(runs, curvesByDifficulty);
  const axis = byDifficulty.every((panel) => panel.axis === 'steps') ? 'steps' : 'difficulty';
  return [
    { title: `Accuracy against ${axis}`, note: INTERVALS, group: curveCharts(byDifficulty) },
    {
      title: 'Accuracy against length',
      note: INTERVALS,
      group: curveCharts(taskPanels(runs, curvesByLength)),
    },
  ];
}

function formatSection(trials: readonly Trial[]): ResultSection {
  return {
    title: 'Level by format',
    note: `${INTERVALS} Every box holds the same traces, so a gap along a row is the format's doing.`,
    maps: formatHeatMaps(trials),
  };
}

function positionSection(trials: readonly Trial[]): ResultSection {
  return {
    title: 'Position by length',
    note: `${INTERVALS} Every box of a column holds the same questions, with only the evidence moved.`,
    maps: positionHeatMaps(trials),
  };
}

function factSections(trials: readonly Trial[]): ResultSection[] {
  return [
    {
      title: 'Accuracy against sensitivity',
      note: "Sensitivity is the number of steps whose removal would change the answer. Each point pools a task's cells.",
      group: curveCharts(factPanels(trials, 'sensitivity')),
    },
    {
      title: 'Accuracy against chain depth',
      note: "Depth is the number of steps that the answer passes through, each reading the one before. Each point pools a task's cells.",
      group: curveCharts(factPanels(trials, 'depth')),
    },
  ];
}

function cellSection(cells: readonly CellSummary[], { sources }: Run): ResultSection {
  const rows = cells.map((summary) => {
    const { cell, mode, trials, correct, scored, missing } = summary;
    const { score, interval, baseline } = cellFigures(summary);
    const unanswered = trials.filter(({ outcome }) => outcome === 'no_answer' || outcome === 'out_of_budget');
    const names = [cellName(cell, sources), cellInFull(cell, sources), mode];
    const counts = [`${whole(correct)} of ${whole(scored)}`, whole(unanswered.length), whole(missing)];
    return {
      name: `${cellLabel(cell, sources)}, ${mode}`,
      trials,
      texts: [...names, score, interval, baseline, ...counts],
    };
  });
  return {
    title: 'Cells',
    note: 'Unanswered replies count as not correct. Missing trials were too long, met an error, wait for a judge or were not run. Where they could move a score by more than 5 points, it is given as the range that is still possible.',
    tables: [
      {
        label: 'Scores by cell',
        words: ['Task', 'Settings', 'Mode'],
        numbers: ['Score', '95% interval', 'Chance', 'Correct', 'Unanswered', 'Missing'],
        rows,
      },
    ],
  };
}
