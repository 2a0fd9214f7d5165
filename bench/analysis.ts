// How the analysis scales with the number of trials: npx tsx bench/analysis.ts
import { accuracyByFact } from '../src/core/analysis/by-fact.ts';
import { capabilityCurves } from '../src/core/analysis/capability-curves.ts';
import { capabilitiesByModel } from '../src/core/analysis/capability-models.ts';
import { summarizeCells } from '../src/core/analysis/cells.ts';
import { compareRuns } from '../src/core/analysis/compare/compare-runs.ts';
import { leaderboards } from '../src/core/analysis/compare/leaderboard.ts';
import { thinkingEffect } from '../src/core/analysis/compare/thinking.ts';
import { diagnosisShares } from '../src/core/analysis/diagnoses.ts';
import { levelFormatGrid } from '../src/core/analysis/grid.ts';
import { speedByLength } from '../src/core/analysis/speed-by-length.ts';
import type { Trial } from '../src/core/records/trial.ts';
import { reportOf } from '../src/library/report-figures.ts';
import { makeRun } from '../tests/support/trials.ts';
import { trialsOf } from './many-trials.ts';

const recordOf = (trials: Trial[], id: string) => ({
  run: makeRun({ model: { ...makeRun().model, id }, modes: ['direct', 'reasoning'] }),
  trials,
});

const ANALYSES: Record<string, (trials: Trial[]) => unknown> = {
  summarizeCells,
  levelFormatGrid,
  accuracyByFact: (trials) => accuracyByFact(trials, 'depth'),
  diagnosisShares,
  capabilityCurves,
  capabilitiesByModel: (trials) => capabilitiesByModel([{ run: makeRun(), trials }]),
  thinkingEffect,
  speedByLength,
  reportOf: (trials) => reportOf([recordOf(trials, 'a')]),
  compareRuns: (trials) => compareRuns(recordOf(trials, 'a'), recordOf(trials, 'b')),
  leaderboards: (trials) => leaderboards([recordOf(trials, 'a'), recordOf(trials, 'b')]),
};

function cpuMs(work: () => unknown): number {
  const times = [1, 2, 3].map(() => {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return times.sort((a, b) => a - b)[1]!;
}

const [few, many] = [trialsOf(100), trialsOf(1000)];
console.table(
  Object.entries(ANALYSES).map(([name, analyse]) => {
    const [short, long] = [cpuMs(() => analyse(few)), cpuMs(() => analyse(many))];
    return { name, 'ms for 100,000': Math.round(long), 'times that of 10,000': +(long / short).toFixed(1) };
  }),
);
