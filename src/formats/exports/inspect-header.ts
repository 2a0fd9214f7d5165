import { accuracyOf, asksProbability } from '../../core/analysis/accuracy.ts';
import { summarizeCells } from '../../core/analysis/cells.ts';
import { wasScored } from '../../core/analysis/missing.ts';
import { skillOf } from '../../core/analysis/skill.ts';
import { groupBy, sumOf } from '../../core/lists.ts';
import type { RunRecord } from '../../core/records/run.ts';
import type { Trial } from '../../core/records/trial.ts';
import { scoreName } from './inspect-sample.ts';
import { runFacts } from './run-facts.ts';

/** What a log says of the run that it is part of. */
export interface WholeRun {
  isFinished: boolean;
  caveats: string[];
  /** The log's samples that a stop left out. */
  gaps: Trial[];
}

/** All of a log but its samples, for a record that holds only that log's trials. */
export function inspectHeader(record: RunRecord, task: string, logId: string, whole: WholeRun): object {
  const { run, trials } = record;
  const cells = summarizeCells([...trials, ...whole.gaps]);
  // A sample that was never generated does not know its kind, but its cell does.
  const byName = groupBy(cells, ({ mode, measure }) => scoreName(mode, measure === 'skill'));
  const input_tokens = sumOf(trials, ({ usage }) => usage?.promptTokens ?? 0);
  const output_tokens = sumOf(trials, ({ usage }) => usage?.replyTokens ?? 0);
  return {
    version: 2,
    status: whole.isFinished ? 'success' : 'cancelled',
    eval: {
      eval_id: logId,
      run_id: run.id,
      created: run.createdAt,
      task,
      task_id: logId,
      task_version: Math.max(...new Set(cells.map(({ cell }) => cell.version))),
      dataset: { name: task, samples: trials.length, shuffled: false },
      model: run.model.id,
      config: { epochs: 1 },
      packages: { longtrack: run.release },
      metadata: runFacts(record),
    },
    plan: { name: 'plan', steps: [{ solver: 'generate', params: {} }], config: {} },
    results: {
      total_samples: trials.length,
      completed_samples: sumOf(trials, ({ reply }) => Number(reply !== null)),
      scores: [...byName].flatMap(
        ([name, own]) =>
          pooledScore(
            name,
            own.flatMap(({ trials }) => trials),
          ) ?? [],
      ),
      metadata: {
        caveats: whole.caveats,
        cells: cells.map(({ cell, mode, measure, value, valueLow, valueHigh, scored, correct, missing }) => {
          return { ...cell, mode, measure, value, low: valueLow, high: valueHigh, scored, correct, missing };
        }),
      },
    },
    stats: {
      started_at: run.createdAt,
      completed_at: trials.reduce((last, { endedAt }) => (endedAt > last ? endedAt : last), run.createdAt),
      model_usage: {
        [run.model.id]: { input_tokens, output_tokens, total_tokens: input_tokens + output_tokens },
      },
    },
  };
}

function pooledScore(name: string, trials: readonly Trial[]): object | undefined {
  if (!trials.some(wasScored)) return undefined;
  const { accuracy, least, most, low, high, chance, scored, missing } = accuracyOf(trials);
  const skill = trials.some(asksProbability) && skillOf(trials);
  const figures = skill
    ? {
        skill: skill.value,
        ...(missing > 0 && { least: skill.least, most: skill.most }),
        low: skill.low,
        high: skill.high,
      }
    : { accuracy, ...(missing > 0 && { least, most }), low, high, chance };
  const known = Object.entries(figures).filter(([, value]) => value !== null);
  return {
    name,
    scorer: name,
    scored_samples: scored,
    unscored_samples: missing,
    metrics: Object.fromEntries(known.map(([name, value]) => [name, { name, value }])),
  };
}
