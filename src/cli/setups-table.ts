import type { Pool } from '../core/analysis/pool.ts';
import { setupFacts } from '../core/analysis/setup-words.ts';
import { table } from './table.ts';

/** What each name in a report stands for, a fact a line. */
export function setupsTable(pools: readonly Pick<Pool, 'name' | 'runs' | 'trials'>[]): string {
  return table(
    pools.flatMap(({ name, runs, trials }) => {
      const run = runs.find(({ modes }) => modes.includes('reasoning')) ?? runs[0];
      const facts = Object.entries({ Model: run.model.id, ...setupFacts(run, trials) });
      return facts
        .filter(([, value]) => value !== undefined && value !== name)
        .map(([fact, value = ''], line) => [line === 0 ? name : '', fact, value]);
    }),
  );
}
