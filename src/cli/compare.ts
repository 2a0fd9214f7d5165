import type { Command } from 'commander';
import type { Part } from '../core/analysis/compare/compare-parts.ts';
import { compareRuns, type RunComparison } from '../core/analysis/compare/compare-runs.ts';
import { logprobShift } from '../core/analysis/compare/logprob-shift.ts';
import { verdictInShort, verdictInWords } from '../core/analysis/compare/verdict-words.ts';
import { distinctNames } from '../core/analysis/setup-words.ts';
import { InputError } from '../core/input-error.ts';
import type { RunRecord } from '../core/records/run.ts';
import { figure, range, shiftInWords, type Show } from '../display/format.ts';
import { readGradedRuns } from './graded-runs.ts';
import { setupsTable } from './setups-table.ts';
import { warn, writeLine } from './streams.ts';
import { decimal, table } from './table.ts';

export function addCompare(program: Command): void {
  program
    .command('compare')
    .description('compare two runs, pair by pair, as a whole and by length and capability')
    .argument('<a>', 'a run file; - is standard input')
    .argument('<b>', 'another, with the same seed')
    .option('--json', 'print {pairs, onlyA, onlyB, difference, low, high, p, verdict, parts, caveats, ...}')
    .action(compare);
}

async function compare(pathA: string, pathB: string, { json }: { json?: boolean }): Promise<void> {
  const [a, b] = (await readGradedRuns([pathA, pathB])) as [RunRecord, RunRecord];
  const compared = compareRuns(a, b);
  if (compared.refusal) throw new InputError(compared.refusal);
  for (const warning of compared.warnings) warn(warning);
  await writeLine(json ? JSON.stringify(inJson(compared)) : summary(a, b, compared));
}

function inJson({ comparison, pairs, parts, warnings }: RunComparison): object {
  return {
    ...comparison,
    summary: verdictInWords(comparison, ['A', 'B'], parts),
    parts: parts.map(({ by, name, tokens, comparison: own }) => ({ by, name, tokens, ...own })),
    shift: logprobShift(pairs),
    caveats: warnings,
  };
}

const points: Show = (difference) => (100 * difference).toFixed(1);

function summary(a: RunRecord, b: RunRecord, compared: RunComparison): string {
  const { comparison, measure, parts } = compared;
  const shift = logprobShift(compared.pairs);
  const { pairs, missing, onlyA, onlyB, difference, p } = comparison;
  const [show, unit] = measure === 'skill' ? [decimal, 'in skill'] : [points, 'points'];
  const [nameA = '', nameB = ''] = distinctNames([a.run, b.run]);
  const figures = table([
    ['A', nameA],
    ['B', nameB],
    ['pairs', pairs],
    ...(missing > 0 ? [['missing', missing]] : []),
    ['only A right', onlyA],
    ['only B right', onlyB],
    ['A minus B', `${figure(difference, comparison, show)} ${unit}`],
    ['95% interval', range(comparison.low, comparison.high, show)],
    ['p', p.toPrecision(2)],
    ...(shift ? [['shift in log-probability', shiftInWords(shift)]] : []),
    ['verdict', verdictInWords(comparison, ['A', 'B'], parts)],
  ]);
  const setups = setupsTable([
    { name: 'A', runs: [a.run], trials: a.trials },
    { name: 'B', runs: [b.run], trials: b.trials },
  ]);
  return [figures, ...(parts.length > 0 ? [partsTable(parts, show)] : []), setups].join('\n\n');
}

function partsTable(parts: readonly Part[], show: Show): string {
  return table([
    ['by', '', 'pairs', 'only A', 'only B', 'A minus B', '95% interval', 'verdict'],
    ...parts.map(({ by, name, comparison: own }) => [
      ...[by, name, own.pairs, own.onlyA, own.onlyB],
      ...[figure(own.difference, own, show), range(own.low, own.high, show), verdictInShort(own)],
    ]),
  ]);
}
