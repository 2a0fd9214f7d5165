import { expect, test } from 'vitest';
import { parseReplyLine, replyLines } from './reply-line.ts';

const parse = (fields: object) => parseReplyLine(JSON.stringify(fields));

test('fills in the defaults, and ignores nulls and unknown fields', () => {
  expect(parse({ id: 'x', reply: '', mode: null, model: 'm' })).toEqual({
    id: 'x',
    reply: { text: '', mode: 'direct', finish: 'stop' },
  });
});

test("a line with its own key may carry another tool's id, and numbers for texts", () => {
  expect(parse({ id: 3, kind: 'label', target: 7, choices: [7, 8], reply: 8 })).toMatchObject({
    key: { kind: 'label', target: '7', choices: ['7', '8'] },
    reply: { text: '8' },
  });
});

test('likelihood needs no text, and null is the log of zero', () => {
  const { reply } = parse({ id: 'x', mode: 'likelihood', logprobs: { 7: -1, 8: null } });
  expect(reply!.logprobs).toEqual({ 7: -1, 8: -Infinity });
});

test.each([
  [[], /JSON array/],
  [Object(7), /not one whole JSON object/],
  [{ reply: '7' }, /neither/],
  [{ id: 'x' }, /no "reply"/],
  [{ id: 'x', reply: {} }, /"reply" must be text/],
  [{ id: 'x', logprobs: {} }, /add "mode": "likelihood"/],
  [{ id: 'x', mode: 'likelihood' }, /needs "logprobs"/],
  [{ id: 'x', reply: '', finish: 'eos' }, /"finish" must be stop or length/],
  [{ kind: 'digit', target: '7', reply: '' }, /"kind" must be one of number, label/],
  [{ kind: 'number', reply: '' }, /"target" must be given/],
])('refuses %j', (fields, message) => {
  expect(() => parse(fields)).toThrow(message);
});

test('takes a list of targets, as a sample line can have', () => {
  expect(parse({ kind: 'text', target: ['a', 7], match: 'all', reply: '' })).toMatchObject({
    list: { targets: ['a', '7'], match: 'all' },
  });
  expect(() => parse({ kind: 'text', target: [], reply: '' })).toThrow(/"target" must be given/);
});

test('a null reply is none, unless the budget ran out', () => {
  expect(parse({ id: 'x', reply: null }).reply).toBeNull();
  expect(parse({ id: 'x', reply: null, finish: 'length' }).reply).toMatchObject({
    text: '',
    finish: 'length',
  });
});

test('replies come as lines or as one array, each with its place', () => {
  expect(replyLines('{"a":1}\r\n\r\n{"a":2}')).toEqual([
    ['Line 1', '{"a":1}'],
    ['Line 3', '{"a":2}'],
  ]);
  expect(replyLines(' [\n {"a": 1},\n {"a": 2}\n]\n')).toEqual([
    ['Item 1', '{"a":1}'],
    ['Item 2', '{"a":2}'],
  ]);
  expect(() => replyLines('[{"a": 1},')).toThrow(/not one whole array/);
});
