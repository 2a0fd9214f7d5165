import { SEARCH_MINUTES } from '../../records/run.ts';
import type { Mode } from '../../tasks/task.ts';

/** What the form for a search holds. An empty box means its default. It is kept between pages and runs. */
class LimitsDraft {
  minutes: number | null = $state(SEARCH_MINUTES);
  /** Empty for one task of each capability. */
  task = $state('');
  overDifficulty = $state(false);
  settings: Record<string, string> = $state({});
  from = $state('');
  to = $state('');
  mode: Mode = $state('direct');
  budget = $state('');
  seed = $state('');
}

export const limitsDraft = new LimitsDraft();
