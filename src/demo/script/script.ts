import { InputError } from '../../core/input-error.ts';
import { draft, stepsToFill } from '../../core/tasks/ladder/draft.ts';
import { LEVELS } from '../../core/tasks/ladder/levels.ts';
import { paddingFor } from '../../core/tasks/ladder/padding.ts';
import { readSettings } from '../../core/tasks/ladder/settings.ts';
import { tellingFor, tellIntro, type Telling } from '../../core/tasks/ladder/telling.ts';
import type { Step } from '../../core/tasks/ladder/trace.ts';
import { taskRequestOf } from '../../core/tasks/sample.ts';
import { parseId } from '../../core/tasks/sample-id.ts';
import type { Problem } from '../../core/tasks/task.ts';
import { Page } from '../../core/tasks/text/page.ts';
import { weave } from '../../core/tasks/text/weave.ts';
import type { Move } from './board.ts';
import { type Line, MOST_CHARACTERS, MOST_STEPS, type Script } from './line.ts';
import { play } from './problem.ts';
import { readSteps } from './read-steps.ts';

/** Takes a generated sample apart. Undefined if it is not of the ladder, or too large for the stage. */
export function scriptOf(id: string, { context, question }: Problem): Script | undefined {
  const level = LEVELS.find((name) => id.startsWith(`ladder/${name}@`));
  if (!level || context.length > MOST_CHARACTERS) return undefined;
  const request = taskRequestOf(id);
  const settings = readSettings(request);
  const telling = tellingFor(level, parseId(id).cell.version, settings, request.random);
  const count = settings.steps === 'fill' ? stepsToFill(telling, request) : settings.steps;
  if (count > MOST_STEPS) return undefined;

  const { trace, items, asking, page } = draft(telling, count, request);
  const told = Array.from(items, (text, at): Line => {
    const value = trace.start[at];
    return value === undefined
      ? { text, role: 'step', moves: movesOf(trace.steps[at - trace.start.length] as Step, telling) }
      : { text, role: 'start', moves: [{ kind: 'create', name: telling.name(at), value }] };
  });
  const head = page.text();
  const closing = telling.format.fence?.[1];
  const body = context.slice(head.length + 1, closing ? -closing.length - 1 : undefined);
  const asked = settings.ask === 'one' ? telling.name(trace.asked[0] as number) : undefined;
  const lines = amongPadding(told, body);
  // Should the generator ever draft in another way, no stage is better than one that shows another trace.
  const isSame = asking.question === question && lines.includes(told.at(-1) as Line);
  return isSame ? { telling, head, lines, asked } : undefined;
}

function movesOf({ kind, changes, dropped }: Step, { name, settings }: Telling): Move[] {
  if (kind === 'swap') {
    const [first = '', other = first] = changes.map(({ variable }) => name(variable));
    return [{ kind, name: first, other }];
  }
  const moves = changes.map(({ variable, before, after }): Move => {
    if (before === null) return { kind: 'create', name: name(variable), value: after };
    const value = kind === 'add' ? (after - before + settings.values) % settings.values : after;
    return { kind, name: name(variable), value };
  });
  return dropped === undefined ? moves : [{ kind: 'drop', name: name(dropped) }, ...moves];
}

/** No line of padding reads the same as a step, or the prompt would not decide the answer. */
function amongPadding(told: readonly Line[], body: string): Line[] {
  const text = `${body}\n`;
  const lines: Line[] = [];
  for (let at = 0, next = 0; at < text.length;) {
    const due = told[next];
    const isDue = due !== undefined && text.startsWith(`${due.text}\n`, at);
    const line: Line = isDue
      ? due
      : { text: text.slice(at, text.indexOf('\n', at)), role: 'padding', moves: [] };
    if (isDue) next++;
    lines.push(line);
    at += line.text.length + 1;
  }
  return lines;
}

/** The script with typed steps in place of its own, padded afresh to the length of the sample `id`. */
export function withSteps(script: Script, id: string, steps: string): Script {
  const { lines: told, alive, unread } = readSteps(steps, script.telling);
  if (unread[0]) throw new InputError(`Line ${unread[0].line} of the steps: ${unread[0].message}`);
  const asked = script.asked === undefined || alive.includes(script.asked) ? script.asked : alive[0];
  const { telling, trace, asking } = play({ ...script, lines: told, asked });
  // A sum is decided only by the rule for wrapping around, which the other levels do not state.
  const adds = trace.steps.some(({ kind }) => kind === 'add');
  const intro = tellIntro(adds ? { ...telling, level: 'soluble' } : telling);
  const head = intro + script.head.slice(tellIntro(telling).length);

  const { tokens, random } = taskRequestOf(id);
  const { format, settings } = telling;
  const page = new Page({ tokens, ...asking, density: format.density });
  page.add(head);
  const { pad } = paddingFor(telling, trace, page, random.padding);
  const keep = format.fence ? page.cost(format.fence[1]) : 0;
  const items = told.map(({ text }) => text);
  weave(page, items, { pad, random: random.padding, position: settings.position, keep });
  return { ...script, head, asked, lines: amongPadding(told, page.text().slice(head.length + 1)) };
}
