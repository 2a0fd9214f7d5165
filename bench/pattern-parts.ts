// What a perfect reader of a part of a pattern log scores. Usage: tsx bench/pattern-parts.ts [lengths]
import { range } from '../src/core/lists.ts';
import { currentTasks } from '../src/core/tasks/registry.ts';
import { draw } from '../src/own-tasks/checks/samples.ts';
import { readPart } from '../src/own-tasks/checks/shortcuts.ts';
import { kitFor } from '../tests/tasks/kit.ts';

const COUNT = 250;
const LENGTHS = [512, 2048, 32_768];
const PARTS: Record<string, (length: number) => [from: number, to: number]> = {
  'First tenth': (length) => [0, length * 0.1],
  'Middle tenth': (length) => [length * 0.45, length * 0.55],
  'Last tenth': (length) => [length * 0.9, length],
  'Last 3,500 characters': (length) => [length - 3500, length],
  'First half': (length) => [0, length / 2],
  'Last half': (length) => [length / 2, length],
  All: (length) => [0, length],
};

const tasks = currentTasks().filter(({ capability }) => capability === 'pattern');
console.log(`| Length | ${Object.keys(PARTS).join(' | ')} |`);
for (const tokens of process.argv.length > 2 ? process.argv.slice(2).map(Number) : LENGTHS) {
  const hits = tasks.flatMap((task) =>
    range(COUNT).map((index) => {
      const sample = draw(task, { tokens, index });
      return Object.values(PARTS).map(
        (part) => readPart(sample, kitFor(task), ...part(sample.context.length)) === sample.target,
      );
    }),
  );
  const scores = Object.keys(PARTS).map((_, at) => hits.filter((own) => own[at]).length / hits.length);
  console.log(`| ${tokens} | ${scores.map((score) => Math.round(100 * score)).join(' | ')} |`);
}
