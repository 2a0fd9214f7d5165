import { LEVELS } from '../../../src/core/tasks/ladder/levels.ts';
import { FORMATS } from '../../../src/core/tasks/ladder/settings.ts';
import type { Settings } from '../../../src/core/tasks/task.ts';
import type { Kit } from '../kit.ts';
import { readLadder, solveLadder } from './ladder-solver.ts';

const IN_EVERY_FORMAT: Settings[] = [
  { steps: 2, position: 'start' },
  { padding: 'notes', position: 'middle', variables: 2, steps: 6, examples: 2 },
  { padding: 'lookalike', position: 'end', entities: 'dynamic', resets: 2, ask: 'state', steps: 12 },
  { steps: 'fill' },
  { steps: 'fill', variables: 16, values: 100, entities: 'dynamic' },
];

const OWN_VALUES = "Reading the asked variable's own values is the task.";
const BY_NAME = { 'last tenth': OWN_VALUES, 'word match': OWN_VALUES, learner: OWN_VALUES };

/** The asked variable's last eight additions, from a starting value that they never take outside the starting values. */
function lastAdditions(prompt: string): string | undefined {
  const { asked, statements, values } = readLadder(prompt);
  const starts = statements.filter(({ meaning }) => meaning === 'set').map(({ n }) => Number(n));
  const additions = statements.filter(({ meaning, x }) => meaning === 'add' && x === asked[0]).slice(-8);
  const ends = additions.reduce(
    (held, { n, modulus }) =>
      held
        .map((value) => (value + Number(n)) % Number(modulus ?? values))
        .filter((value) => starts.includes(value)),
    starts,
  );
  return String(ends[0] ?? starts[0]);
}

export default {
  tasks: LEVELS.map((level) => `ladder/${level}`),
  shared: [
    { questions: 8, variables: 8, steps: 12 },
    { questions: 5, format: 'story', padding: 'lookalike', resets: 2, examples: 1 },
    { questions: 2, variables: 2, format: 'cups', steps: 'fill' },
  ],
  variants: FORMATS.flatMap((format) => IN_EVERY_FORMAT.map((settings) => ({ ...settings, format }))),
  shortcutVariants: FORMATS.map((format) => ({ format })),
  solve: solveLadder,
  startingValue(prompt) {
    const { asked, statements } = readLadder(prompt);
    return statements.find(({ x }) => x === asked[0])?.n;
  },
  readers: { 'ladder/soluble': { 'last additions': lastAdditions } },
  exempt: {
    'ladder/r-trivial': { 'starting value': OWN_VALUES, 'first tenth': OWN_VALUES, ...BY_NAME },
    'ladder/aperiodic': BY_NAME,
  },
} satisfies Kit;
