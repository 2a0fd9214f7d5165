import type { CellSummary } from '../../core/analysis/cells.ts';
import { fullSettings, knownTask } from '../../core/analysis/identity.ts';
import { distinct, sumOf } from '../../core/lists.ts';
import type { Run, RunRecord } from '../../core/records/run.ts';
import { runFacts, texts } from './run-facts.ts';

const HUB_REPOSITORY = /^https:\/\/huggingface\.co\/([^/]+\/[^/?#]+)/;

const METRICS = {
  accuracy: {
    metric_id: 'accuracy',
    metric_name: 'Accuracy',
    metric_kind: 'accuracy',
    metric_unit: 'proportion',
    min_score: 0,
  },
  skill: { metric_id: 'longtrack.skill', metric_name: 'Skill over the prior', min_score: '-Infinity' },
};

export function eeeModel(record: RunRecord): { id: string } & Record<string, unknown> {
  const { model } = record.run;
  const setup = runFacts(record);
  const repository = repositoryOf(model.source);
  return {
    name: model.name,
    id: twoParts(repository ?? (model.source.kind === 'endpoint' ? model.source.model : model.name)),
    inference_engine: { name: model.engine, version: setup.engine_version },
    additional_details: {
      deployment_type: model.engine === 'endpoint' ? 'unknown' : 'self_deployed',
      model_availability: repository ? 'open_weights' : 'unknown',
      ...setup,
    },
  };
}

function repositoryOf(source: Run['model']['source']): string | undefined {
  const address = source.kind === 'mlc' ? source.weights : source.kind === 'url' ? source.url : '';
  return HUB_REPOSITORY.exec(address)?.[1];
}

/** `owner/name`, fit to be two folders. */
function twoParts(name: string): string {
  const parts = name.split('/').map((part) => part.replace(/[^\w.-]+/g, '-').replace(/^[.-]+|-+$/g, ''));
  return `${(parts.length === 2 && parts[0]) || 'unknown'}/${parts.at(-1) || 'unknown'}`;
}

export function eeeResult(summary: CellSummary): object {
  const { key, cell, mode, trials, measure, value, valueLow, valueHigh, scored } = summary;
  const method = measure === 'skill' ? 'bootstrap-t' : 'Wilson, widened for clusters';
  const interval = { lower: valueLow, upper: valueHigh, confidence_level: 0.95, method };
  const decodings = trials.flatMap(({ decoding }) => decoding ?? []);
  const ifShared = (name: 'temperature' | 'topP' | 'topK'): number | null | undefined => {
    const values = distinct(decodings.map((decoding) => decoding[name]));
    return values.length === 1 ? values[0] : null;
  };
  const maxTokens = decodings.reduce((most, { maxTokens }) => Math.max(most, maxTokens), 0);
  return {
    evaluation_result_id: key,
    evaluation_name: key,
    source_data: {
      dataset_name: cell.task,
      source_type: 'other',
      additional_details: texts({ ...fullSettings(cell), version: cell.version, tokens: cell.tokens }),
    },
    metric_config: {
      evaluation_description: knownTask(cell)?.summary,
      ...METRICS[measure],
      max_score: 1,
      score_type: 'continuous',
      lower_is_better: false,
    },
    score_details: {
      score: value,
      details: texts({
        scored,
        correct: summary.correct,
        missing: summary.missing,
        unjudged: sumOf(trials, ({ outcome }) => Number(outcome === 'unjudged')),
        baseline: summary.baseline,
        ideal: summary.ideal,
      }),
      uncertainty: { num_samples: scored, ...(valueLow !== null && { confidence_interval: interval }) },
    },
    generation_config: {
      generation_args: {
        temperature: ifShared('temperature'),
        top_p: ifShared('topP') ?? undefined,
        top_k: ifShared('topK') ?? undefined,
        ...(maxTokens > 0 && { max_tokens: maxTokens }),
        reasoning: decodings.some(({ think }) => think),
      },
      additional_details: { mode },
    },
  };
}
