import { accuracyOf } from '../analysis/accuracy.ts';
import { pairUp } from '../analysis/compare-runs.ts';
import type { Pair } from '../analysis/difference.ts';
import { groupBy } from '../analysis/lists.ts';
import { isScoredPair } from '../analysis/paired.ts';
import type { RunRecord } from '../records/run.ts';
import { type Cell, cellKey, cellKeyOf } from '../tasks/sample-id.ts';

/** The pilot's cells, by what it found. */
export type Findings = Record<'kept' | 'floor' | 'ceiling' | 'unscored', Cell[]>;

/** Rounding must not lift an accuracy that equals chance above it. */
const ROUNDING = 1e-9;

/** Where every cell is at floor or ceiling they are all kept, since a longer look may still find a gap or a tie. */
export function pilotFindings(a: RunRecord, b: RunRecord): Findings {
  const put = pairUp(a.trials, b.trials);
  // With no pair scored on both sides, more time would give no verdict.
  const pairs = groupBy(put.some(isScoredPair) ? put : [], ([{ id }]) => cellKeyOf(id));
  const found: Findings = { kept: [], floor: [], ceiling: [], unscored: [] };
  for (const cell of a.run.suite.cells) found[findingOn(pairs.get(cellKey(cell)) ?? [])].push(cell);
  if (found.kept.length > 0) return found;
  return { ...found, kept: [...found.floor, ...found.ceiling], floor: [], ceiling: [] };
}

/** A missing trial could have gone either way, so it makes neither a floor nor a ceiling. */
function findingOn(pairs: readonly Pair[]): keyof Findings {
  const sides = [accuracyOf(pairs.map(([a]) => a)), accuracyOf(pairs.map(([, b]) => b))];
  if (sides.every(({ scored }) => scored === 0)) return 'unscored';
  if (sides.every(({ least }) => least === 1)) return 'ceiling';
  return sides.every(({ most, chance }) => (most ?? 1) <= (chance ?? 0) + ROUNDING) ? 'floor' : 'kept';
}
