import type { CapabilityChart } from '../core/analysis/capability-curves.ts';
import type { CellSummary } from '../core/analysis/cells.ts';
import { curvesByDifficulty, curvesByLength } from '../core/analysis/curves.ts';
import { distinct } from '../core/lists.ts';
import type { Run } from '../core/records/run.ts';
import type { Trial } from '../core/records/trial.ts';
import { whole } from '../core/words.ts';
import { cellFigures } from './format.ts';
import { capabilityHeatMaps, formatHeatMaps, positionHeatMaps } from './heat-map.ts';
import { cellInFull, cellLabel, cellName } from './labels.ts';
import { capabilityPanel, factPanels, type NamedCells, taskPanels } from './panels.ts';
import type { ResultSection } from './section.ts';

const INTERVALS = 'With 95% intervals.';

export function capabilityMapSection(cells: readonly CellSummary[]): ResultSection {
  return {
    title: 'Capability map',
    note: 'Each task at each length, with 95% intervals. The stronger the colour, the further above chance and any known shortcut.',
    maps: capabilityHeatMaps(cells),
  };
}

export function capabilitySection(all: readonly CapabilityChart[]): ResultSection {
  const charts = all.filter(({ curves }) => curves.length > 0);
  return {
    title: 'Capabilities',
    note: `${INTERVALS} Each curve pools the same workloads at every length. Their chance levels differ, so compare each with its own dashed line.`,
    panels: charts.map(capabilityPanel),
    footnotes: distinct(charts.flatMap(({ notes }) => notes)),
  };
}

export function curveSections(runs: NamedCells[]): ResultSection[] {
  const byDifficulty = taskPanels(runs, curvesByDifficulty);
  const axis = byDifficulty.every((panel) => panel.axis === 'steps') ? 'steps' : 'difficulty';
  return [
    { title: `Accuracy against ${axis}`, note: INTERVALS, panels: byDifficulty },
    { title: 'Accuracy against length', note: INTERVALS, panels: taskPanels(runs, curvesByLength) },
  ];
}

export function formatSection(trials: readonly Trial[]): ResultSection {
  return {
    title: 'Level by format',
    note: `${INTERVALS} Every box holds the same traces, so a gap along a row is the format's doing.`,
    maps: formatHeatMaps(trials),
  };
}

export function positionSection(trials: readonly Trial[]): ResultSection {
  return {
    title: 'Position by length',
    note: `${INTERVALS} Every box of a column holds the same questions, with only the evidence moved.`,
    maps: positionHeatMaps(trials),
  };
}

export function factSections(trials: readonly Trial[]): ResultSection[] {
  return [
    {
      title: 'Accuracy against sensitivity',
      note: "Sensitivity is the number of steps whose removal would change the answer. Each point pools a task's cells.",
      panels: factPanels(trials, 'sensitivity'),
    },
    {
      title: 'Accuracy against chain depth',
      note: "Depth is the number of steps that the answer passes through, each reading the one before. Each point pools a task's cells.",
      panels: factPanels(trials, 'depth'),
    },
  ];
}

export function cellSection(cells: readonly CellSummary[], { sources }: Run): ResultSection {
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
