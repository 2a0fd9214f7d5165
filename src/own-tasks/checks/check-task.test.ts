import { expect, it } from 'vitest';
import { addDefinedTask } from '../own-task.ts';
import { checkTask } from './check-task.ts';

const NAMES = 'Ada Ben Cleo Dev Eli Fay'.split(' ');

function check(pick, more = {}) {
  const generate = ({ random }) => {
    const names = random.shuffle(NAMES);
    return { context: names.map((name) => `${name} came in.`), question: 'Who?', ...pick(names, random) };
  };
  const task = addDefinedTask({ id: 'mine/door', generate, ...more });
  const { rules, shortcuts } = checkTask(task, { lengths: [768], settings: {}, count: 100 });
  return {
    failed: rules.filter(({ status }) => status === 'failed').map(({ rule, detail }) => `${rule}: ${detail}`),
    working: shortcuts.filter(({ works }) => works).map(({ name }) => name),
  };
}

it('passes a task that nothing guesses', () => {
  expect(check((names, random) => ({ target: random.pick(names) }))).toEqual({ failed: [], working: [] });
});

it.each([
  ['last value', (names) => ({ target: names.at(-1) })],
  ['commonest target', (names, { int }) => ({ target: int(0, 1) ? 'Ada' : names[2], choices: NAMES })],
  ['value in the question', (names) => ({ target: names[2], question: `Was it ${names[2]}, and who else?` })],
])('finds the shortcut %s', (shortcut, pick) => {
  const { failed, working } = check(pick);
  expect(working).toContain(shortcut);
  expect(failed.at(-1)).toContain(shortcut);
});

it('finds a wrong target, a slip in the wording and padding that loops', () => {
  const { failed } = check(
    (names) => ({ target: names[1], question: `Who came ${names.first}?`, pad: () => 'The door is green.' }),
    { solve: (prompt) => /(\w+) came in/.exec(prompt)?.[1] },
  );
  expect(failed.slice(0, 3)).toEqual([
    expect.stringMatching(/^is well formed: mine\/door@1:\S+ its prompt holds "undefined"/),
    expect.stringMatching(/^is decided by its prompt alone: .* the solver gives \w+, and the target is/),
    expect.stringMatching(/^never loops its padding/),
  ]);
});

it("takes a solver's option by its text, and leaves out a shortcut that is the task", () => {
  const { failed, working } = check(([target]) => ({ kind: 'option', target, choices: NAMES }), {
    solve: (prompt) => /(\w+) came in/.exec(prompt)?.[1],
    exempt: ['first value'],
  });
  expect(failed).toEqual([expect.stringMatching(/^has no shortcut/)]);
  expect(working).toContain('first tenth');
  expect(working).not.toContain('first value');
});
