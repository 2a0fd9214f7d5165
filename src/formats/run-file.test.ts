import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { makeCellTrials, makeRun, makeTrial } from '../../tests/support/trials.ts';
import { InputError } from '../core/input-error.ts';
import { generateProblem } from '../core/tasks/sample.ts';
import { gradeOf } from '../experiments/suite/grading.ts';
import { readRunFile, runFileName, writeRunFile } from './run-file.ts';

vi.mock('../core/maximums.ts', () => ({ MAXIMUMS: { runTrials: 10, importBytes: 2 ** 20 } }));

const run = makeRun();
const trials = [
  ...makeCellTrials('ladder/soluble@1:steps=4', 'cwnble'),
  makeTrial({ id: 'future/task@7:size=big:tokens=512:seed=1:index=0', reply: 'é 七 🙂\r\n\u2028"7"' }),
];
const record = { run, trials };
const textOf = (own = trials) => [...writeRunFile({ run, trials: own })].join('');
const text = textOf();
const read = (content) => readRunFile(Buffer.from(content));
const withTrial = (overrides) => textOf([makeTrial(), { ...makeTrial(), ...overrides }]);
const withHeader = (overrides) =>
  `${JSON.stringify({ format: 'longtrack-run', version: 1, ...run, ...overrides })}\n`;

describe('a run file', () => {
  it('is a header and a line a trial, and reads back as it was', () => {
    expect(text).toMatch(/^{"format":"longtrack-run","version":2,"id":"run-1"/);
    expect(text.split('\n')).toHaveLength(trials.length + 2);
    expect(read(text)).toEqual({ record, notices: [] });
    expect(read(textOf([])).record).toEqual({ run, trials: [] });
  });

  it('keeps any reply, even half a surrogate pair', () => {
    const unit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
    fc.assert(
      fc.property(fc.string({ unit }), (reply) => {
        expect(read(textOf([makeTrial({ reply })])).record.trials[0].reply).toBe(reply);
      }),
    );
  });

  it.each([
    ['a byte order mark', `\ufeff${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['blank lines', `\n${text.replaceAll('\n', ' \n\n')}`],
    ['no last newline', text.trimEnd()],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['fields from a later release', text.replaceAll('{"id"', '{"later":1,"id"')],
  ])('reads the same with %s', (_, content) => {
    expect(read(content)).toEqual({ record, notices: [] });
  });

  it.each(['direct', 'reasoning'])('reads back what the real scorer makes of replies in %s mode', (mode) => {
    const graded = ['', ':ask=state', ':format=cups'].flatMap((settings) =>
      [0, 1, 2].map((index) => {
        const id = `ladder/soluble@1${settings}:seed=0:index=${index}`;
        const problem = generateProblem(id);
        const reply = [`Answer: ${problem.target}`, 'Answer: 99', 'Well'][index];
        return {
          ...makeTrial({ id, mode, reply }),
          ...gradeOf(problem, { text: reply, mode, finish: 'stop' }),
        };
      }),
    );
    expect(new Set(graded.map(({ outcome }) => outcome))).toEqual(new Set(['correct', 'wrong', 'no_answer']));
    expect(read(textOf(graded)).record.trials).toEqual(graded);
  });

  it('takes the last line for an id and mode', () => {
    const kept = [makeTrial(), makeTrial({ mode: 'reasoning' })];
    expect(read(textOf([makeTrial({ outcome: 'error' }), ...kept])).record.trials).toEqual(kept);
  });

  it.each(['', '\ufeff'])('drops a last line torn at any byte, with a notice (mark %j)', (mark) => {
    const bytes = Buffer.from(mark + text);
    const start = bytes.lastIndexOf('\n', -2) + 1;
    for (let end = start + 1; end < bytes.length - 1; end++) {
      const { record, notices } = readRunFile(bytes.subarray(0, end));
      expect([record.trials.length, ...notices]).toEqual([6, expect.stringContaining('last line (8)')]);
    }
  });

  it('drops the zeros that a crash left', () => {
    expect(read(`${text}\0\0\0\0`)).toEqual({ record, notices: [expect.any(String)] });
  });
});

it.each([
  ['nothing', ' \n', /is empty/],
  ['a newer version', withHeader({ version: 3, model: 0 }), /version 3.*Update Longtrack/],
  ['no version', withHeader({ version: undefined }), /Line 1, field "version"/],
  ['a bad header field', withHeader({ model: { ...run.model, name: 3 } }), /Line 1, field "model.name"/],
  ['a torn header', text.slice(0, 60), /header, is cut short/],
  ['no header', text.slice(text.indexOf('\n')), /Line 2 is a trial/],
  ['two runs', text + text, /Line 9 starts a second run/],
  ['a broken line in the middle', text.replace('"outcome"', 'outcome'), /Line 2 is not valid JSON/],
  ['a whole last line that is damaged', `${text.trimEnd()},\n`, /Line 8 is not valid JSON/],
  ['a line that is no object', `${text}7\n`, /Line 9 is not a JSON object/],
  ['a missing field', withTrial({ mode: undefined }), /Line 3, field "mode": it is missing/],
  ['an unknown outcome', withTrial({ outcome: 'fine' }), /Line 3, field "outcome".*correct/],
  ['a malformed id', withTrial({ id: 'soluble\n7' }), /Line 3, field "id".*not a sample id/],
  ['an id spelt another way', withTrial({ id: 'a/b@1:seed=0:index=07' }), /spelt a\/b@1:seed=0:index=7/],
  ['a correct trial that scores 0', withTrial({ score: 0 }), /"score": 0 contradicts/],
  ['a missing trial with a score', withTrial({ outcome: 'too_long' }), /"score": 1 contradicts/],
  ['a scored trial with no reply', withTrial({ reply: null }), /"reply": null contradicts/],
  ['a scored trial with no sample', withTrial({ sample: null }), /"sample": null contradicts/],
  ['a correct trial with no answer', withTrial({ answer: null }), /"answer": null contradicts/],
  ['a wrong answer that is the target', withTrial({ outcome: 'wrong', score: 0 }), /the target contradicts/],
  ['a diagnosis of a correct answer', withTrial({ diagnosis: { kind: 'a', detail: '' } }), /"diagnosis"/],
  ['a chance above 1', textOf([makeTrial({ sample: { chance: 20 } })]), /"sample.chance"/],
  ['a CSV', '\ufeffmodel,task,outcome\r\nm,t,correct\r\n', /CSV/],
  ['sample lines', '{"id":"a","input":"b","target":"c"}', /holds samples/],
  ['indented JSON', JSON.stringify(JSON.parse(withHeader({})), null, 2), /indented JSON/],
  ['a zip', 'PK\x03\x04\x14\0', /archive/],
  ['a model', 'GGUF\x03\0\0\0', /a model/],
  ['prose', 'Dear all,', /not a Longtrack run file/],
  ['too many trials', textOf(makeCellTrials('a/b@1', 'c'.repeat(11))), /limit of 10 trials/],
  ['too many bytes', text + ' '.repeat(2 ** 20), /limit of 1 MiB/],
])('refuses %s in one line', (_, content, message) => {
  expect(() => read(content)).toThrow(InputError);
  expect(() => read(content)).toThrow(message);
  expect(() => read(content)).toThrow(/^.*\.$/);
});

it('names a file so that any system takes it', () => {
  expect(runFileName(run, 'longtrack.jsonl')).toBe('2026-01-02-030405-test-135m-custom.longtrack.jsonl');
  const named = (name) => runFileName(makeRun({ model: { ...run.model, name } }), 'csv');
  expect(named('../Modèle: "1"\n')).toBe('2026-01-02-030405-modele-1-custom.csv');
  expect(named('模型')).toBe('2026-01-02-030405-custom.csv');
  expect(named('x'.repeat(999)).length).toBeLessThan(100);
});
