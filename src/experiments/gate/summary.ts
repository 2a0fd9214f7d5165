import type { Comparison } from '../../core/analysis/compare/paired.ts';
import type { RunRecord } from '../../core/records/run.ts';
import { nameOf } from '../../core/records/setup.ts';
import { engineRelease } from '../../core/records/trial.ts';
import { utcMinute, whole } from '../../core/words.ts';
import { figure, range, shiftInWords, tenths } from '../../display/format.ts';
import { markup, type Markup } from '../../display/html/markup.ts';
import { partLabel } from '../../display/labels.ts';
import { markdownList, markdownTable, markdownText } from '../../display/markdown.ts';
import type { Gate } from './gate.ts';

function headline({ outcome }: Gate, maxLoss: number): string {
  const margin = `${tenths(maxLoss)} points`;
  return {
    pass: `Pass: the run is within ${margin} of the baseline.`,
    fail: `Fail: the run loses more than ${margin}.`,
    cannot_tell: `Cannot tell whether the run is within ${margin} of the baseline.`,
  }[outcome];
}

function describe({ run, trials }: RunRecord): string {
  const last = trials.reduce((latest, { endedAt }) => (endedAt > latest ? endedAt : latest), run.createdAt);
  const engine = trials.findLast((trial) => trial.engine)?.engine;
  return [nameOf(run), engine && engineRelease(engine), `last trial ${utcMinute(last)}`]
    .filter(Boolean)
    .join(', ');
}

const rowOf = (name: string, own: Comparison): string[] => [
  name,
  ...[own.pairs, own.missing, own.onlyA, own.onlyB].map(whole),
  figure(own.difference, own, tenths),
  range(own.low, own.high, tenths),
];

export function gateMarkdown(gate: Gate, run: RunRecord, baseline: RunRecord, maxLoss: number): string {
  const { reasons, parts, shift, caveats } = gate;
  const table = markdownTable({
    words: ['Samples'],
    numbers: ['Pairs', 'Missing', 'Lost', 'Gained', 'Loss, in points', '95% interval'],
    rows: [rowOf('All', gate.whole), ...parts.map((part) => rowOf(partLabel(part), part.comparison))],
  });
  const different = shift?.differs ? ' It is measurably different, which alone fails nothing.' : '';
  return [
    `## ${markdownText(headline(gate, maxLoss))}`,
    markdownText(reasons.join(' ')),
    table,
    markdownList([
      `The run: ${describe(run)}.`,
      `The baseline: ${describe(baseline)}.`,
      ...(shift ? [`The right answer's log-probability moves by ${shiftInWords(shift)}.${different}`] : []),
      ...caveats,
    ]),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** A case for the whole and for each part. What cannot be told is an error, so that no viewer shows it as green. */
export function gateJunit(gate: Gate, maxLoss: number): string {
  const { outcome, reasons, parts } = gate;
  const testCase = (name: string, own: Comparison, fault?: 'failure' | 'error', message = ''): Markup => {
    const loss = `Loss ${figure(own.difference, own, tenths)} points (${range(own.low, own.high, tenths)}).`;
    const inside = fault && markup`<${fault} message="${message || loss}">${loss}</${fault}>`;
    return markup`    <testcase classname="longtrack.gate" name="${name}">${inside}</testcase>\n`;
  };
  const faults = { pass: undefined, fail: 'failure', cannot_tell: 'error' } as const;
  const cases = [
    testCase(
      `within ${tenths(maxLoss)} points of the baseline`,
      gate.whole,
      faults[outcome],
      reasons.join(' '),
    ),
    ...parts.map((part) =>
      testCase(`no break: ${partLabel(part)}`, part.comparison, part.isBroken ? 'failure' : undefined),
    ),
  ];
  const failures = Number(outcome === 'fail') + parts.filter(({ isBroken }) => isBroken).length;
  const counts = markup`tests="${String(cases.length)}" failures="${String(failures)}" errors="${String(Number(outcome === 'cannot_tell'))}"`;
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${counts}>
  <testsuite name="longtrack gate" ${counts}>
${cases}  </testsuite>
</testsuites>
`.source;
}
