import type { Kit } from '../kit.ts';

function solve(prompt: string): string | undefined {
  const lines = prompt.split('\n');
  const conditions = /run with (.+?)(?: reach)?\?/.exec(lines.pop()!)![1]!.split(/, | and /);
  const matching = lines.filter((line) => {
    const spaced = line.replace(/[,;]/g, '');
    return conditions.every((condition) => spaced.includes(` ${condition} `));
  });
  return matching.length === 1 ? /[\d.]+$/.exec(matching[0]!)?.[0] : undefined;
}

/** Without the question: the run that shares most pairs of settings with others. */
function centralRun(prompt: string): string | undefined {
  const runs = prompt
    .split('\n')
    .filter((line) => /\d\.\d$/.test(line))
    .map((line) => {
      const settings = line.match(/(?:model|data|optimizer|batch|lr|schedule|dropout|epochs)[= ][\w.]+/g)!;
      return { line, pairs: settings.flatMap((a, at) => settings.slice(at + 1).map((b) => `${a} ${b}`)) };
    });
  const counts = new Map<string, number>();
  for (const pair of runs.flatMap(({ pairs }) => pairs)) counts.set(pair, (counts.get(pair) ?? 0) + 1);
  const shared = ({ pairs }: (typeof runs)[number]) =>
    pairs.reduce((sum, pair) => sum + counts.get(pair)!, 0);
  return /[\d.]+$/.exec(runs.reduce((a, b) => (shared(b) > shared(a) ? b : a)).line)?.[0];
}

const LOOK_UP = "Finding the line with all of the question's settings is the task.";

export default {
  tasks: ['recall/experiments'],
  shared: [
    { questions: 8 },
    { questions: 4, conditions: 1 },
    { questions: 16, conditions: 2 },
    { questions: 16, conditions: 4 },
  ],
  variants: [
    { conditions: 1, position: 'start' },
    { conditions: 2, position: 'middle' },
    { conditions: 8, position: 'end' },
  ],
  solve,
  mentions: (context) => context.match(/\d+\.\d$/gm) ?? [],
  readers: { 'recall/experiments': { 'central run': centralRun } },
  exempt: { 'recall/experiments': { 'word match': LOOK_UP, learner: LOOK_UP } },
} satisfies Kit;
