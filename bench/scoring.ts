// Run with `npx tsx bench/scoring.ts`. Times are CPU time, so that a busy machine disturbs them less.
import { messageOf } from '../src/core/input-error.ts';
import { scoreReply, type AnswerKey } from '../src/core/scoring/score.ts';
import { classifyMachine } from '../src/lab/classify/classify.ts';

const MEGABYTE = 1_000_000;
/** Four times the text takes 4 times as long if the scorer is linear, and 16 times if it is quadratic. */
const MOST_GROWTH = 10;

const KEYS: AnswerKey[] = [
  { kind: 'number', target: '7', asked: ['a'] },
  {
    kind: 'label',
    target: 'dark red',
    choices: ['red', 'dark red', 'not mentioned'],
    question: 'What was it before red?',
  },
  { kind: 'option', target: 'B', choices: ['a worn seal', 'low oil'] },
  { kind: 'text', target: 'Port Elm' },
  { kind: 'state', target: 'a=1, b=2' },
  { kind: 'probability', target: '0.7' },
];

/** Working, and the loops that models fall into. */
const UNITS = [
  'Now swap them, so a is 0.3 and b is dark red, as in Port Elm.\n',
  ...[
    '1',
    '1, ',
    '1\n',
    'a=1 ',
    ' ',
    'not ',
    'Answer: ',
    '<think>',
    '\\boxed{',
    '| a ',
    'Port ',
    'is ',
    '\u0301\u0323',
    '(',
    'Wait, no, ',
    'thought\na.',
    'A: red ',
    '1 1/2 + ',
    'What? ',
  ],
];

function cpuMs(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const states = (count: number): number[] => Array.from({ length: count }, (_, state) => state);
const turn = (count: number, within: number): number[] =>
  states(count).map((s) => (s < within ? (s + 1) % within : s));
const counter = (from: number): number[] =>
  states(64).map((s) => (s >= from && s < from + 10 ? from + ((s - from + 1) % 10) : s));
const MACHINES = {
  'every map of 7 states': [turn(7, 2), turn(7, 7), states(7).with(1, 0)],
  'six counters of 10, in 64 states': [0, 10, 20, 30, 40, 50].map(counter),
  'swaps of 9, in 64 states': [turn(64, 2), turn(64, 9)],
  'swaps of 64': [turn(64, 2), turn(64, 64)],
};
for (const [title, moves] of Object.entries(MACHINES)) {
  let result = '';
  const ms = cpuMs(() => {
    try {
      const { level, size } = classifyMachine({
        states: moves[0]!.length,
        moves: Object.fromEntries(moves.entries()),
      });
      result = `${level}, ${size} elements`;
    } catch (thrown) {
      result = messageOf(thrown);
    }
  });
  console.log(`${title}: ${Math.round(ms)} ms. ${result}`);
}
console.log(`Peak memory of the process so far: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);

const rows = KEYS.map((key) => {
  const timings = UNITS.map((unit) => {
    const time = (length: number): number => {
      const text = unit.repeat(length / unit.length);
      const modes = ['direct', 'reasoning'] as const;
      return Math.max(...modes.map((mode) => cpuMs(() => scoreReply(key, { text, mode, finish: 'stop' }))));
    };
    time(MEGABYTE / 100);
    // On a shorter time, one garbage collection would decide the ratio.
    const [small, large] = [Math.max(20, time(MEGABYTE / 4)), time(MEGABYTE)];
    return { unit, ms: Math.round(large), growth: Number((large / small).toFixed(1)) };
  });
  const slowest = timings.reduce((a, b) => (b.ms > a.ms ? b : a));
  const growth = Math.max(...timings.map((timing) => timing.growth));
  if (growth > MOST_GROWTH) process.exitCode = 1;
  return {
    kind: key.kind,
    'prose, ms/MB': timings[0]!.ms,
    'worst, ms/MB': slowest.ms,
    on: slowest.unit,
    '4x text': growth,
  };
});
console.table(rows);
