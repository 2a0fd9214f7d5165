import { ALLOWED_LEAD } from '../../core/analysis/shortcut-line.ts';
import { InputError } from '../../core/input-error.ts';
import { distinct, range } from '../../core/lists.ts';
import { anyOf, whole } from '../../core/scoring/mention.ts';
import type { Settings, Task } from '../../core/tasks/task.ts';
import { CONTRACT } from './contract.ts';
import type { Kit } from './kit.ts';
import { draw, drawFitting, type Drawn } from './samples.ts';
import { scoreShortcuts } from './shortcuts.ts';

export interface CheckOptions {
  /** The lengths at which shortcuts are tried. One that is too small is doubled. */
  lengths: readonly number[];
  settings: Settings;
  /** Samples a length. */
  count: number;
}

export interface RuleResult {
  rule: string;
  status: 'passed' | 'failed' | 'not_checked';
  /** The first fault, or why it was not checked. */
  detail?: string;
}

export interface Shortcut {
  name: string;
  tokens: number | null;
  accuracy: number;
  chance: number;
  /** It beats chance by over 10 points, and by more than luck. */
  works: boolean;
}

export interface TaskCheck {
  task: string;
  passed: boolean;
  rules: RuleResult[];
  shortcuts: Shortcut[];
}

const NO_SOLVER = 'Give the task a "solve(prompt)". It also lets a tenth of the input be tried.';
/** In standard errors. */
const LUCK = 2;

/** Puts a user's task through the contract and the shortcut readers that guard ours. */
export function checkTask(task: Task, options: CheckOptions): TaskCheck {
  const name = `${task.id}@${task.version}`;
  // If this fails, every rule would, in the same words.
  const made = resultOf('makes a sample', () => void draw(task, { settings: options.settings }));
  if (made.status === 'failed') return { task: name, passed: false, rules: [made], shortcuts: [] };

  const kit = kitOf(task, options);
  const rules = CONTRACT.map(({ name: rule, needsSolver, faults }): RuleResult => {
    if (needsSolver && !kit.solve) return { rule, status: 'not_checked', detail: NO_SOLVER };
    return resultOf(rule, () => [...faults(task, kit)][0]);
  });
  const shortcuts: Shortcut[] = [];
  rules.push(
    resultOf('has no shortcut', () => {
      for (const tokens of options.lengths) shortcuts.push(...shortcutsAt(tokens, task, kit, options));
      const working = distinct(shortcuts.flatMap(({ name, works }) => (works ? name : [])));
      return working.length > 0 ? `The answer can be guessed by: ${working.join(', ')}.` : undefined;
    }),
  );
  const passed = rules.every(({ status }) => status !== 'failed');
  return { task: name, passed, rules, shortcuts };
}

function resultOf(rule: string, firstFault: () => string | undefined): RuleResult {
  try {
    const detail = firstFault();
    return { rule, status: detail === undefined ? 'passed' : 'failed', detail };
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    return { rule, status: 'failed', detail: thrown.message };
  }
}

function kitOf({ id, settings: specs, own }: Task, { settings }: CheckOptions): Kit {
  const solve = own?.solve;
  const others = Object.entries(specs).flatMap(([name, spec]) =>
    [...(spec.options ?? []), ...(spec.range?.slice(0, 1) ?? [])]
      .filter((value) => value !== spec.default)
      .map((value) => ({ [name]: value })),
  );
  return {
    variants: [settings, ...others],
    freshAt: 1024,
    solve: solve && ((prompt) => asTarget(solve(prompt), prompt)),
    exempt: { [id]: Object.fromEntries(own?.exempt.map((name) => [name, 'The task says so.']) ?? []) },
  };
}

/** A solver may name an option by its text. */
function asTarget(answer: string | undefined, prompt: string): string | undefined {
  if (!prompt.endsWith('the letter only.')) return answer;
  return (
    prompt.split('\n').findLast((line) => /^[A-Z]\. /.test(line) && line.slice(3) === answer)?.[0] ?? answer
  );
}

function shortcutsAt(least: number, task: Task, kit: Kit, { settings, count }: CheckOptions): Shortcut[] {
  const first = drawFitting(task, { settings, tokens: least });
  const tokens = first.tokens ?? least;
  const sampleAt = (index: number): Drawn => {
    const sample = drawFitting(task, { settings, tokens, index });
    // Uneven targets raise the chance line of a run. Here they are what is looked for.
    return { ...sample, chance: sample.evenChance ?? sample.chance };
  };
  // Without choices or numbers, only the targets tell what an answer looks like.
  const isOpen = !first.choices && !/^\d+(?:\.\d+)?$/.test(first.target);
  const targets = isOpen ? distinct(range(count).map((index) => sampleAt(index).target)) : undefined;
  const values = targets && new RegExp(whole(anyOf(targets)), 'g');
  const mentions = values && ((line: string) => line.match(values) ?? []);
  const { chance, scores } = scoreShortcuts(task, { ...kit, mentions }, count, sampleAt);
  return Object.entries(scores).map(([name, accuracy]) => {
    const luck = LUCK * Math.sqrt((accuracy * (1 - accuracy)) / count);
    return { name, tokens, accuracy, chance, works: accuracy - luck > chance + ALLOWED_LEAD };
  });
}
