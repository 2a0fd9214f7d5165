import { readPart } from '../../../src/own-tasks/checks/shortcuts.ts';
import type { Kit } from '../kit.ts';
import { guessPattern, outcomesIn, readPattern, solvePattern } from './pattern-solver.ts';

const tasks = ['flaky-tests', 'preferences', 'market', 'events'].map((name) => `pattern/${name}`);

function middleTenth(prompt: string): string | undefined {
  const context = prompt.slice(0, prompt.lastIndexOf('\n\n'));
  return readPart({ prompt, context }, kit, context.length * 0.45, context.length * 0.55);
}

function latestCase(prompt: string): string | undefined {
  const { cases, situation } = readPattern(prompt);
  return outcomesIn(cases, situation).at(-1);
}

const readers = { 'middle tenth': middleTenth, 'latest case': latestCase };

const kit: Kit = {
  tasks,
  shared: [
    { questions: 4 },
    { questions: 8, rivals: 7, change: 'announced' },
    { questions: 3, ask: 'probability' },
  ],
  variants: [
    { rivals: 1, change: 'announced' },
    { rivals: 7 },
    { ask: 'probability' },
    { ask: 'probability', change: 'announced', rivals: 2 },
  ],
  solve: solvePattern,
  solveTail: guessPattern,
  startingValue(prompt) {
    const { cases, situation } = readPattern(prompt);
    return outcomesIn(cases, situation)[0];
  },
  readers: Object.fromEntries(tasks.map((id) => [id, readers])),
};

export default kit;
