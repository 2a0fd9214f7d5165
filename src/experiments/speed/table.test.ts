import { expect, it } from 'vitest';
import { makeSpeed } from '../../../tests/support/speeds.ts';
import { rankSpeeds } from './compare.ts';
import { rankingMarkdown } from './table.ts';

it('writes a ranking as a table in which a name stays text', () => {
  const machine = { name: 'a|b\n<i>[c](https://d)', powerMode: '' };
  const other = makeSpeed([2, 2], { id: 'other', machine, imported: true, status: 'stopped' });
  const lines = rankingMarkdown(rankSpeeds([makeSpeed([1, 1]), other])[0]!).split('\n');
  expect(lines[0]).toContain('Headline score.** Qwen2.5 0.5B (Q8\\_0, sha256:ca59ca7f) on wllama 3.13.0');
  expect(lines[4]).toContain(
    '| 1 | a\\|b \\<i\\>\\[c\\](https\\://d) | 968 (968 to 968) | 2.00× (2.00× to 2.00×) | 4K or more | 2 of 2 |',
  );
  expect(lines[4]).toMatch(/WebGPU · Plugged in \| Incomplete \|$/);
  expect(lines[5]).toContain('| 2 | Laptop | 484 (484 to 484) | baseline |');
});
