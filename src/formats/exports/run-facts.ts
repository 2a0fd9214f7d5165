import { sentInWords } from '../../core/analysis/setup-words.ts';
import { distinct } from '../../core/lists.ts';
import { datasetName, type RunRecord } from '../../core/records/run.ts';
import { quantizationOf, sortedJson } from '../../core/records/setup.ts';
import type { Trial } from '../../core/records/trial.ts';

/** What ran the trials, as text. A resumed run can have several values of each. What is unknown is absent. */
export function runFacts({ run, trials }: RunRecord): Record<string, string> {
  const seen = (of: (trial: Trial) => string | undefined): string =>
    distinct(trials.flatMap((trial) => of(trial) ?? [])).join('; ');
  const { model, suite } = run;
  return texts({
    model: model.id,
    architecture: model.architecture,
    parameters: model.parameters,
    trained_length: model.trainedLength,
    label: run.label,
    quantization: quantizationOf(run),
    quantization_declared: run.declared && 'true',
    kv_cache: run.kvCache,
    system: run.system,
    extra_body: run.extraBody && sortedJson(run.extraBody),
    sent: sentInWords(trials),
    engine: model.engine,
    engine_version: seen(({ engine }) => engine?.version),
    backend: seen(({ engine }) => engine?.backend),
    build: seen(({ engine }) => engine?.build),
    device: seen(({ device }) => device),
    suite: `${suite.name}@${suite.version}`,
    dataset: datasetName(run),
    seed: run.seed,
    budget: run.modes.includes('reasoning') ? run.budget : null,
    run: run.id,
    release: run.release,
  });
}

/** Each value as text, without those that are empty. */
export function texts(fields: Record<string, string | number | null | undefined>): Record<string, string> {
  const entries = Object.entries(fields).map(([name, value]) => [name, String(value ?? '')] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== ''));
}
