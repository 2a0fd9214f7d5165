import { quote } from '../input-error.ts';
import { distinct, groupBy } from '../lists.ts';
import type { Run } from '../records/run.ts';
import { quantizationOf, samplingOf, setupKey, sortedJson } from '../records/setup.ts';
import type { Trial } from '../records/trial.ts';
import { listed } from '../words.ts';
import { samplingInWords } from './setup-words.ts';

/** Some runs, and those of their trials that a figure rests on. */
export interface Side {
  runs: readonly Run[];
  trials: readonly Trial[];
}

/** Says why runs that were set alike stand apart. */
export function unpooledWarning(pools: readonly Side[]): string[] {
  const served = pools.flatMap(({ runs: [run] }) =>
    run?.model.engine === 'endpoint' && !run.label && !run.search ? run : [],
  );
  const twins = [...groupBy(served, (run) => `${setupKey(run)} ${run.budget}`).values()].filter(
    ({ length }) => length > 1,
  );
  return twins.map(
    ([{ model }, ...others]) =>
      `${others.length + 1} runs of ${model.name} stand apart, since nothing shows that its server had the same weights in each. If it did, give them one label.`,
  );
}

/** What else differs between the sides than the model, a sentence each. */
export function confounds(sides: readonly Side[]): string[] {
  const setups = sides.map(subjectsOf);
  return Object.entries(SUBJECTS).flatMap(([name, subject]) => {
    const values = distinct(setups.flatMap((setup) => setup[name as keyof typeof SUBJECTS]));
    return values.length > 1 ? [`${subject} differ (${listed(values)}), and that alone can make a gap.`] : [];
  });
}

const SUBJECTS = {
  engine: 'The engines',
  quantization: 'The quantisations',
  cache: 'The KV caches',
  system: 'The system prompts',
  sampling: 'The ways of sampling',
  fields: 'The extra request fields',
  template: 'The templates',
  mode: 'The modes',
  budget: 'The reasoning budgets',
  thinking: 'The ways of sampling in reasoning mode',
};

function subjectsOf({ runs, trials }: Side): Record<keyof typeof SUBJECTS, string[]> {
  const modes = distinct(trials.map(({ mode }) => mode)).sort();
  // Likelihood mode never uses a template.
  const templated = trials.filter(({ mode, engine }) => engine && mode !== 'likelihood');
  const reasoning = modes.includes('reasoning') ? runs.filter((run) => run.modes.includes('reasoning')) : [];
  return {
    engine: runs.map(({ model }) => model.engine),
    quantization: runs.map((run) => quantizationOf(run) || 'unknown'),
    cache: runs.map(({ kvCache = 'f16' }) => kvCache),
    system: runs.map(({ system }) => (system === undefined ? 'none' : quote(system))),
    sampling: runs.map((run) => samplingInWords(samplingOf(run, false))),
    fields: runs.map(({ extraBody }) => (extraBody ? sortedJson(extraBody) : 'none')),
    template: distinct(
      templated.map(({ engine }) => (engine?.chatTemplate ? 'chat template' : 'plain text')),
    ),
    mode: modes.length > 0 ? [modes.join(' with ')] : [],
    budget: reasoning.map(({ budget }) => `${budget} tokens`),
    thinking: reasoning.map((run) => samplingInWords(samplingOf(run, true))),
  };
}
