import { duration, length } from '../../display/format.ts';
import { curvePace } from '../../experiments/speed/curve-pace.ts';
import {
  backendLabel,
  climbSentence,
  elapsed,
  figure,
  longestLabel,
  machineName,
  scoreTerms,
  scoreTitle,
  withInterval,
} from '../../experiments/speed/labels.ts';
import type { SpeedRecord } from '../../experiments/speed/record.ts';
import { summarizeSpeed } from '../../experiments/speed/summary.ts';
import { planRun } from '../../experiments/suite/plan.ts';
import type { SampleService } from '../../experiments/suite/sample-service.ts';
import { findSuite } from '../../experiments/suite/suites.ts';
import { table } from '../table.ts';

export async function speedJson(record: SpeedRecord, samples: SampleService): Promise<string> {
  const { isHeadline, score, repeats, curve, longest, sustained, flags } = summarizeSpeed(record);
  return JSON.stringify({
    status: record.status,
    machine: machineName(record),
    model: record.model.id,
    backend: record.engine.backend,
    headline: isHeadline,
    score,
    repeats,
    curve,
    longest,
    climbEnd: record.climbEnd,
    sustained: sustained && { depth: sustained.depth, start: sustained.start, end: sustained.end },
    standardSuiteSeconds: await standardSuiteSeconds(record, samples),
    flags: flags.map(({ kind, message }) => ({ kind, message })),
  });
}

export async function speedText(record: SpeedRecord, samples: SampleService): Promise<string> {
  const summary = summarizeSpeed(record);
  const { score, curve, sustained, flags } = summary;
  const { loadMs, compileMs } = record.engine;
  const seconds = await standardSuiteSeconds(record, samples);
  const facts = [
    [scoreTitle(record), score ? `${withInterval(score)} tokens a second` : 'none: no repeat was finished'],
    ...flags.map(({ label, message }) => [`! ${label}`, message]),
    ['Machine', machineName(record)],
    ['Back end', backendLabel(record)],
    ['Terms', scoreTerms(record)],
    compileMs !== undefined && ['Load, compile', `${elapsed(loadMs)}, ${elapsed(compileMs)}`],
    ['Longest context', `${longestLabel(record, summary)}. ${climbSentence(record.climbEnd)}`],
    sustained && ['Sustained', `from ${figure(sustained.start)} to ${figure(sustained.end)} tokens a second`],
    seconds !== null && ['Standard suite', `about ${duration(seconds)}`],
  ];
  const points = curve.map(({ depth, prefill, decode, firstTokenMs }) => [
    length(depth),
    withInterval(prefill),
    withInterval(decode),
    withInterval(firstTokenMs, elapsed),
  ]);
  const curves =
    points.length > 0 ? [table([['depth', 'prefill/s', 'decode/s', 'first token'], ...points])] : [];
  return [table(facts.flatMap((fact) => (fact ? [fact] : []))), ...curves].join('\n\n');
}

async function standardSuiteSeconds(record: SpeedRecord, samples: SampleService): Promise<number | null> {
  const pace = curvePace(record);
  if (!pace) return null;
  const suite = findSuite('standard');
  const cells = await samples.sizeCells(suite.cells);
  return planRun({ model: record.model, pace, suite, cells, modes: ['direct'], budget: 0 }).seconds;
}
