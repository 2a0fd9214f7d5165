import { parseArgs } from 'node:util';
import { findTask } from '../src/tasks/registry.ts';
import { parseId } from '../src/tasks/sample-id.ts';
import { draw } from '../tests/tasks/samples.ts';
import { shortcutScores } from '../tests/tasks/shortcuts.ts';

// npx tsx scripts/try-shortcuts.ts [--count 400] recall/newswire@2:lookalikes=7:tokens=8192 ...
const { values, positionals } = parseArgs({
  options: { count: { type: 'string', default: '400' } },
  allowPositionals: true,
});

for (const key of positionals) {
  const { cell } = parseId(`${key}:seed=0:index=0`);
  const task = findTask(cell.task, cell.version);
  const { chance, scores } = shortcutScores(task, Number(values.count), (index) =>
    draw(task, { ...cell, index }),
  );
  const best = Object.entries(scores).sort((a, b) => b[1] - a[1]);
  const shown = [['chance', chance] as const, ...best.slice(0, 4)];
  console.log(`${key}: ${shown.map(([name, score]) => `${name} ${Math.round(100 * score)}`).join(', ')}`);
}
