import { expect, test } from 'vitest';
import { jsonLines, read } from '../../../tests/support/datasets.ts';
import { chanceOf } from '../../core/tasks/imported.ts';
import { outlineOf } from '../../experiments/suite/outline.ts';

const rowsOf = (count: number, fields: (index: number) => object) =>
  jsonLines(
    ...Array.from({ length: count }, (_, index) => ({ input: 'How many?', target: 3, ...fields(index) })),
  );
const outlineIn = async (table: string) => outlineOf((await read(table)).questions);

test('ids, lengths, chance and any column whose values repeat are kept, and change no id', async () => {
  const table = 'ID,question,answer,Context length,Topic,Note,Chance\n';
  const rows = 'a,Who?,Ada,4k,law,x,25%\nb,Why?,So,"8,192",LAW,y,1/5\nc,How?,Thus,4096,,z,\n';
  const { id, questions, columns } = await read(table + rows);
  expect(outlineOf(questions)).toEqual({
    ids: ['a', 'b', 'c'],
    lengths: [4096, 8192, 4096],
    isBanded: false,
    groups: [{ column: 'Topic', values: ['law', 'law', ''] }],
  });
  expect(questions.map(chanceOf)).toEqual([0.25, 0.2, 0]);
  expect(columns.slice(3).map(({ role }) => role)).toEqual(['length', 'groups', undefined, 'chance']);
  expect(id).toBe((await read('question,answer\nWho?,Ada\nWhy?,So\nHow?,Thus')).id);
});

test("a sample line's metadata gives them too, but not what it says of the answer", async () => {
  const metadata = (index: number) => ({
    kind: index % 2 ? 'number' : 'text',
    chance: 0.1,
    tokens: 512 << (index % 2),
    task: `t${index >> 1}`,
  });
  expect(await outlineIn(rowsOf(4, (index) => ({ metadata: metadata(index) })))).toMatchObject({
    lengths: [512, 1024, 512, 1024],
    groups: [{ column: 'task', values: ['t0', 't0', 't1', 't1'] }],
  });
});

test('lengths that were measured, or are not given, become bands; short prompts have none', async () => {
  const padded = (index: number) => ({
    input: 'The tide came in. '.repeat((index % 4 < 2 ? 100 : 300) + index),
    length: 4000 + (index % 7),
  });
  const { lengths, isBanded, groups } = await outlineIn(rowsOf(20, padded));
  expect([new Set(lengths).size, isBanded, groups]).toEqual([2, true, undefined]);
  expect(lengths!.map((length) => length > lengths![0]!)).toEqual(lengths!.map((_, index) => index % 4 >= 2));
  expect(await outlineIn(rowsOf(20, (index) => ({ input: 'Why? '.repeat(index + 1) })))).toEqual({});
});

test('a system column is a message where it holds sentences, and else a group', async () => {
  const table = (a: string, b: string) =>
    `question,answer,system\nWho?,Ada,${a}\nWhy?,So,${a}\nHow?,Thus,${b}`;
  const [told, plain] = await Promise.all([read(table('Be brief.', '')), read(table('heart', 'lungs'))]);
  expect(told.questions.map(({ system }) => system)).toEqual(['Be brief.', 'Be brief.', undefined]);
  expect(plain.questions[2]!.groups).toEqual({ system: 'lungs' });
  expect(told.id).not.toBe(plain.id);
});

test('a length that is missing from one row is pointed out', async () => {
  const { notices } = await read(rowsOf(5, (index) => ({ tokens: index ? 512 << (index % 2) : 'n/a' })));
  expect(notices).toContain('Line 1 has no length in "tokens", so lengths go by the prompts\' own.');
});
