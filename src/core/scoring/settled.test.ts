import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { babilongReplies } from '../../../tests/support/babilong-replies.ts';
import { generateProblem } from '../tasks/sample.ts';
import { type AnswerKey, type Reply, scoreReply } from './score.ts';
import { settledEnd, settlingKey } from './settled.ts';

const NUMBER: AnswerKey = { kind: 'number', target: '7', asked: ['a'], answerPrefix: 'a ==' };
const LABEL: AnswerKey = { kind: 'label', target: 'dark red', choices: ['red', 'dark red', 'blue', 'green'] };
const STATE: AnswerKey = { kind: 'state', target: 'a=1, b=2, c=3', answerPrefix: 'a=' };
const CONTEXT = 'Run this.\na = 3\nb = 5\na, b = b, a\nb = 1\n';
const RAMBLE = '\n\nQuestion: What is the value of b?\nAnswer: 4';

/** What is kept of a reply that arrives a character at a time. */
function heard(key: AnswerKey, reply: string): string {
  for (let length = 1; length <= reply.length; length++) {
    const end = settledEnd(key, CONTEXT, reply.slice(0, length));
    if (end !== undefined) return reply.slice(0, end);
  }
  return reply;
}

/** Whether the reply was stopped. Either way its verdict is that of the whole. */
function expectSameVerdict(key: AnswerKey, reply: string, finish: Reply['finish'] = 'stop'): boolean {
  const kept = heard(key, reply);
  const verdict = (text: string, finish: Reply['finish']) =>
    scoreReply({ ...key, context: CONTEXT }, { text, mode: 'direct', finish });
  expect(verdict(kept, kept === reply ? finish : 'stop'), reply).toEqual(verdict(reply, finish));
  return kept !== reply;
}

test.each([
  [NUMBER, ' 7'],
  [NUMBER, ' 3'],
  [NUMBER, '\n\n7'],
  [NUMBER, 'Sure!\nThe answer is:\n\n**7**'],
  [NUMBER, '```python\n7'],
  [NUMBER, '<think>\n3\nNo, it is more.\n</think>\n\n7'],
  [NUMBER, '3, because b was 3'],
  [LABEL, ' blue.'],
  [STATE, 'a=1\nb=2\nc=3'],
  [STATE, '1, b=2, c=4'],
  [{ kind: 'option', target: 'B', choices: ['a worn seal', 'low oil', 'rust'] }, ' A'],
  [{ kind: 'text', target: 'Port Elm' }, ' Port Elm.'],
  [{ kind: 'probability', target: '0.7' }, ' 60%'],
] as [AnswerKey, string][])('case %#: ends at the line break after the answer', (key, answer) => {
  expect(heard(key, answer + RAMBLE)).toBe(answer);
  expectSameVerdict(key, answer + RAMBLE);
});

test('ends only once the model has gone on to a question of its own', () => {
  expect(settledEnd(NUMBER, CONTEXT, 'The answer is 3.\n')).toBeUndefined();
  expect(settledEnd(NUMBER, CONTEXT, ' 3\nassert b\n')).toBeUndefined();
  expect(settledEnd(NUMBER, CONTEXT, ' 3\nQuestion:')).toBe(2);
  expect(settledEnd(NUMBER, CONTEXT, ' 3\nWait, it is 7.\nWhat is b?')).toBe(17);
});

test.each([
  [NUMBER, "Let's trace it.\na is 3.\nThen it becomes 7.\nSo a is 7."],
  [NUMBER, 'Initially a is 3.\nAfter the swap a is 7.'],
  [NUMBER, 'The answer is 3.\nThat took two swaps.\n\nWait, I missed one. The answer is 7.'],
  [NUMBER, '3\nIs that right?\nNo, it is 7.'],
  [STATE, 'a=3, b=2, c=1\nAnswer: a=1, b=2, c=3'],
  [NUMBER, 'Not 3.\nIt is 7.'],
  [NUMBER, '3\n5\n7\nAnswer: 7'],
  [NUMBER, '1. Swap the two cups\n2. Read what is left\nAnswer: 7'],
  [NUMBER, 'a = 3\nb = 5\na, b = b, a\n7'],
  [NUMBER, '<think>\n3\nThat cannot be it.\n</think>\n7'],
  [LABEL, 'blue\ndark red\ngreen\nAnswer: dark red'],
  [STATE, '1\nb=2\nc=3'],
  [STATE, 'Initially a=3, b=2, c=1\nThen a=1, b=2, c=3'],
  [{ kind: 'text', target: 'Port Elm' }, 'I looked through all of it.\nAnswer: Port Elm'],
] as [AnswerKey, string][])('case %#: hears a reply out when its right answer comes late', (key, text) => {
  const verdict = scoreReply({ ...key, context: CONTEXT }, { text, mode: 'direct', finish: 'stop' });
  expect(verdict.outcome, text).toBe('correct');
  expect(heard(key, text)).toBe(text);
});

test('changes no verdict, however lines follow each other', () => {
  const forms = [
    '#',
    '#.',
    '- #',
    '2. #',
    'Answer: #',
    'So a is #.',
    'a is #',
    'It was #',
    'not #',
    '# is',
    'Wait, #',
    'It is #. What is b?',
  ];
  const filler = [
    '',
    'Sure!',
    '```',
    "Let's see:",
    'Let me trace it.',
    'Question: what is b?',
    'b = 5',
    'What is b?',
    'Is that right?',
    'Now find b.',
    'That is wrong.',
  ];
  for (const [key, values] of [
    [NUMBER, ['7', '3', 'twenty one']],
    [LABEL, ['dark red', 'the blue', 'green']],
    [STATE, ['a=1, b=2, c=3', '3, b=2, c=1', 'a=1', 'b=2, c=3', '1, 2, 3']],
  ] as const) {
    const lines = [...filler, ...forms.flatMap((form) => values.map((value) => form.replace('#', value)))];
    const replies = fc.array(fc.constantFrom(...lines), { minLength: 2, maxLength: 5 });
    const finishes = fc.constantFrom('stop' as const, 'length' as const);
    fc.assert(
      fc.property(replies, finishes, (reply, end) => void expectSameVerdict(key, reply.join('\n'), end)),
      { numRuns: 60 },
    );
  }
}, 60_000);

test('changes no verdict on the labelled replies, alone or with a ramble after them', () => {
  const lines = readFileSync(new URL('fixtures/replies.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const direct = lines.map((line) => JSON.parse(line)).filter(({ mode = 'direct' }) => mode === 'direct');
  for (const line of direct) expectSameVerdict(line, line.reply, line.finish);
  const stopped = direct.filter((line) => expectSameVerdict(line, line.reply + RAMBLE));
  expect(stopped.length).toBeGreaterThan(direct.length / 2);
}, 60_000);

test("changes no verdict on SmolLM2-360M's replies to BABILong", ({ skip }) => {
  const stopped = babilongReplies({ skip }).filter(({ key, reply }) => expectSameVerdict(key, reply));
  expect(stopped.length).toBeGreaterThan(0);
}, 60_000);

test('has no key for an answer that is free-form, or one of several', () => {
  const problem = generateProblem('ladder/soluble@1:steps=1:seed=0:index=0');
  const keyFor = (targets: string[], freeForm: boolean) =>
    settlingKey({ ...problem, imported: { targets, match: 'all', freeForm } });
  expect(keyFor(['1'], false)).toMatchObject({ target: problem.target, context: undefined });
  expect(keyFor(['1'], true)).toBeUndefined();
  expect(keyFor(['1', '2'], false)).toBeUndefined();
});
