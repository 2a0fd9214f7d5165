import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makeCell } from '../cell.ts';
import { estimateTokens } from '../length.ts';
import { randomFrom } from '../random.ts';
import { currentTasks } from '../registry.ts';
import { generateProblem } from '../sample.ts';
import { formatId } from '../sample-id.ts';
import { passagesOf } from './own-text.ts';

const ID = `sha-${'0'.repeat(24)}`;
const textOf = (text: string) => ({ id: ID, name: 'Diary', kind: 'text' as const, text });
const DIARY = Array.from(
  { length: 600 },
  (_, day) => `On day ${day} we rowed upstream.\r\nx = 1\0 Nobody spoke!`,
).join('\n\n');

function padded(task: string, text: string | undefined, tokens = 4096) {
  const cell = makeCell(task, { settings: text === undefined ? {} : { text: ID }, tokens });
  return generateProblem(formatId({ cell, seed: 0, index: 0 }), new Map([[ID, textOf(text ?? '')]]));
}

const takers = currentTasks().filter(({ settings }) => settings.text);

it('is offered by every task whose context has padding', () => {
  expect(takers).toEqual(currentTasks().filter(({ capability }) => capability !== 'pattern'));
});

it.each(takers.map(({ id }) => id))(
  'pads %s to its length, and changes neither question nor target',
  (task) => {
    const [own, usual] = [padded(task, DIARY), padded(task, undefined)];
    expect([own.question, own.target]).toEqual([usual.question, usual.target]);
    expect(own.context).toContain('we rowed upstream');
    expect(estimateTokens(own.context) / 4096).toSatisfy((share) => share > 0.8 && share < 0.97);
    for (const span of own.evidence) expect(own.context.slice(...span)).not.toContain('upstream');
  },
);

it('leaves a program that runs to the target', () => {
  const { context, target, facts } = padded('ladder/general-finite', DIARY);
  const program = `${/```python\n(.*)```/s.exec(context)![1]}print(${facts!.asked![0]})`;
  expect(spawnSync('python3', { input: program, encoding: 'utf8' }).stdout.trim()).toBe(target);
});

it('gives every character once, in short single lines, and then refuses', () => {
  const unit = fc.constantFrom('word', ' ', '\n', '. ', '。', '文'.repeat(70), '😀', '\u2028');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 60, size: 'max' }), (text) => {
      const next = passagesOf(textOf(text), randomFrom('a'));
      const passages: string[] = [];
      expect(() => {
        for (;;) passages.push(next());
      }).toThrow(/"Diary" is too short/);
      const letters = (of: string) => [...of.replaceAll(/\s/g, '')].sort().join('');
      expect(letters(passages.join(''))).toBe(letters(text));
      expect(passages.filter((passage) => !/^.{1,152}$/u.test(passage))).toEqual([]);
    }),
    { numRuns: 50 },
  );
});

it('says which text a sample needs when it is not there', () => {
  expect(() => generateProblem(`ladder/soluble@1:text=${ID}:tokens=1024:seed=0:index=0`)).toThrow(
    `needs the text ${ID}`,
  );
});
