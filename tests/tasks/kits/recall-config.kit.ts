import type { Kit } from '../kit.ts';

function solve(prompt: string): string | undefined {
  const blocks = prompt.split('\n\n');
  const question = blocks.pop()!;
  const path = /\w+\/[\w-]+\/\w+\.\w+/.exec(question)![0];
  const key = /[a-z]+(?:_[a-z]+)+/.exec(question)![0];
  const values = blocks
    .filter((block) => block.split('\n', 1)[0]!.split(' ').includes(path))
    .flatMap((block) => block.split('\n').map((line) => line.split(/ ?[:=] ?/)))
    .filter(([name]) => name === key);
  return values.length === 1 ? values[0]![1] : undefined;
}

const LOOK_UP = "Finding the line by the question's key and path is the task.";

export default {
  tasks: ['recall/config'],
  shared: [{ questions: 8 }, { questions: 16, lookalikes: 1, position: 'end' }],
  variants: [
    { lookalikes: 1, position: 'start' },
    { lookalikes: 5, position: 'middle' },
    { lookalikes: 11, position: 'end' },
  ],
  solve,
  startingValue(prompt) {
    const key = /[a-z]+(?:_[a-z]+)+/.exec(prompt.slice(prompt.lastIndexOf('\n')))![0];
    return new RegExp(`^${key}\\W+(\\d+)`, 'm').exec(prompt)?.[1];
  },
  exempt: { 'recall/config': { 'word match': LOOK_UP, learner: LOOK_UP } },
} satisfies Kit;
