import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreReply } from '../src/core/scoring/score.ts';
import { OUTCOMES } from '../src/core/scoring/verdict.ts';
import { OPENING } from '../src/demo/opening.ts';
import { emptyRecording } from '../src/demo/recording.ts';
import { formatRecordingFile, readRecordingFile } from '../src/demo/recording-file.ts';
import { emptyTalk, itemLabel, readTalkFile, sceneItem } from '../src/demo/talk/talk.ts';
import { readSpeedFile, speedFileName, writeSpeedFile } from '../src/experiments/speed/file.ts';
import { summarizeSpeed } from '../src/experiments/speed/summary.ts';
import { parseReplyLine } from '../src/formats/reply-line.ts';
import { decodeText } from '../src/formats/text.ts';
import { classifyMachine } from '../src/lab/classify/classify.ts';
import { parseStateMachine } from '../src/lab/classify/file.ts';
import { readTrainingFile, writeTrainingFile } from '../src/lab/training-file.ts';
import { anyText, damaged, expectReadOrRefused } from './support/bad-input.ts';
import { makeSpeed } from './support/speeds.ts';
import { makeTraining } from './support/trainings.ts';
import { makeTrial } from './support/trials.ts';

const { engine, usage } = makeTrial();
const results = { a1: { text: '7', finish: 'stop', usage }, b2: { logprobs: { 7: -0.1 }, usage } };
const header = { ...emptyRecording('M', new Date(0)), engine };

test('a state machine is refused, or reads back and has a level', () => {
  const inputs = damaged({ states: 3, moves: { turn: [1, 2, 0], reset: [0, 0, 0] } });
  expectReadOrRefused(inputs, parseStateMachine, (machine) => {
    expect(parseStateMachine(JSON.stringify(machine))).toEqual(machine);
    expect(classifyMachine(machine).size).toBeGreaterThan(0);
  });
  const deep = `{"states": 1, "moves": {"a": ${'['.repeat(50_000)}${']'.repeat(50_000)}}}`;
  expect(() => parseStateMachine(deep)).toThrow('sends state 0 to a list');
});

test.each([
  { id: 'ladder/soluble@1:seed=0:index=0', reply: '7', finish: 'length' },
  { kind: 'label', target: ['red', 'blue'], match: 'any', choices: ['red', 'blue'], reply: 'Red.' },
  { kind: 'number', target: 7, choices: ['7', '3'], mode: 'likelihood', logprobs: { 7: -0.1, 3: null } },
])('a reply line like %j is refused, or has an outcome', (good) => {
  const read = (text: string) => {
    const line = parseReplyLine(text);
    if (!line.reply) return { outcome: 'error' };
    return scoreReply('key' in line ? line.key : { kind: 'number', target: '7' }, line.reply);
  };
  expectReadOrRefused(damaged(good), read, ({ outcome }) => expect(OUTCOMES).toContain(outcome));
});

test('a speed file is refused, or reads back, has a safe name and can be summarised', () => {
  const read = (text: string) => readSpeedFile(Buffer.from(text));
  expectReadOrRefused(damaged(JSON.parse(writeSpeedFile(makeSpeed([1, 1.1])))), read, (record) => {
    expect(read(writeSpeedFile(record))).toEqual(record);
    expect(speedFileName(record)).toMatch(/^\w[\w.-]+$/);
    expect(summarizeSpeed(record).curve).toBeInstanceOf(Array);
  });
});

test('a talk is refused, or reads back and can be listed', () => {
  const items = [sceneItem(OPENING), { kind: 'story', story: 'levels' }];
  const good = { ...emptyTalk('t'), items, recordings: [{ ...header, results }] };
  expectReadOrRefused(damaged(good), readTalkFile, (talk) => {
    expect(readTalkFile(JSON.stringify(talk))).toEqual(talk);
    for (const item of talk.items) expect(itemLabel(item).title).not.toBe('');
  });
});

test('a recording is refused, or reads back', () => {
  expectReadOrRefused(damaged(header, ...Object.entries(results)), readRecordingFile, (recording) => {
    expect(readRecordingFile(formatRecordingFile(recording))).toEqual(recording);
  });
});

test('a lab file is refused, or reads back', () => {
  const inputs = damaged(JSON.parse(writeTrainingFile([makeTraining()])));
  expectReadOrRefused(inputs, readTrainingFile, (trainings) => {
    const text = writeTrainingFile(trainings);
    expect(writeTrainingFile(readTrainingFile(text))).toBe(text);
  });
});

test('any bytes become text, which reads back from UTF-8 and UTF-16', () => {
  fc.assert(
    fc.property(anyText, fc.uint8Array({ maxLength: 3 }), (start, stray) => {
      const text = decodeText(Buffer.concat([Buffer.from(start), stray]));
      expect(decodeText(Buffer.from(`\ufeff${text}`, 'utf16le'))).toBe(text);
      expect(decodeText(Buffer.from(`\ufeff${text}`))).toBe(text);
    }),
  );
});
