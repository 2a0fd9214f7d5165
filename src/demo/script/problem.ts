import { chainOf, depthOf, sensitivityOf } from '../../core/tasks/ladder/chain.ts';
import { diagnose } from '../../core/tasks/ladder/diagnose.ts';
import type { Decoy } from '../../core/tasks/ladder/padding.ts';
import { type Asking, tellQuestion, type Telling } from '../../core/tasks/ladder/telling.ts';
import type { Trace } from '../../core/tasks/ladder/trace.ts';
import type { Problem, Span } from '../../core/tasks/task.ts';
import { Board } from './board.ts';
import type { Line, Script } from './line.ts';
import { lineReader, voidedStep } from './statements.ts';

export interface Played {
  /** It names the script's own variables. */
  telling: Telling;
  trace: Trace;
  asking: Asking;
}

/** Works out the truth. Throws an `InputError` if a step names a variable that is not there. */
export function play(script: Script): Played {
  const { settings } = script.telling;
  const board = new Board(settings.values);
  for (const { role, moves } of script.lines) {
    if (role === 'start') for (const move of moves) board.begin(move);
    if (role === 'step') board.step(moves);
  }
  const trace = board.trace(script.asked);
  const telling: Telling = {
    ...script.telling,
    name: (variable) => board.names[variable] ?? '',
    settings: { ...settings, ask: script.asked === undefined ? 'state' : 'one' },
  };
  return { telling, trace, asking: tellQuestion(telling, trace) };
}

export type PlacedLine = Line & { span: Span };

export function placed({ head, lines }: Script): PlacedLine[] {
  let end = head.length;
  return lines.map((line) => ({ ...line, span: [end + 1, (end += line.text.length + 1)] }));
}

/** The problem that a script now states. For a script left as it was, it asks and diagnoses as the sample does. */
export function problemOf(script: Script): Problem {
  const { telling, trace, asking } = play(script);
  const { format, settings } = telling;
  const { question, answerForm, target, lead } = asking;
  const lines = placed(script);
  const context = [script.head, ...lines.map(({ text }) => text), ...(format.fence?.slice(1) ?? [])].join(
    '\n',
  );
  const spans = lines.filter(({ role }) => role !== 'padding').map(({ span }) => span);
  const padding = lines.filter(({ role }) => role === 'padding');
  const followed = withEqualSwapsMoving(trace, settings.values);
  const chains = trace.asked.map((variable) => chainOf(followed, variable));
  const evidence = new Set(
    chains.flatMap(({ links, repeats, origin }) => [
      origin,
      ...[...links.map(({ step }) => step), ...repeats].map((step) => trace.start.length + step - 1),
    ]),
  );
  const asked = trace.asked.map(telling.name);
  const choices = Array.from({ length: settings.values }, (_, value) => String(value));
  return {
    context,
    question,
    answerForm,
    target,
    ...(lead
      ? { kind: 'number', answerPrefix: lead, choices }
      : { kind: 'state', answerPrefix: `${asked[0]}=` }),
    completion: lead && settings.values <= 10 ? `${context}\n\n${lead}` : undefined,
    chance: 1 / trace.alive.length,
    evidence: spans.filter((_, at) => evidence.has(at)),
    facts: { asked, sensitivity: sensitivityOf(trace, chains), depth: depthOf(chains) },
    diagnose(answer) {
      const decoys = decoysIn(padding, telling, trace);
      const inPadding = (value: number): Span | undefined => lastMention(padding, value);
      return diagnose({ telling, trace, chains, spans, decoys, inPadding }, answer);
    },
  };
}

/**
 * A generated trace never holds one value twice, so a chain takes a swap of equals for no move at all, and would
 * follow the wrong variable. One turn of the wrap-around tells the two apart, and changes no sum.
 */
function withEqualSwapsMoving(trace: Trace, values: number): Trace {
  const steps = trace.steps.map((step) => {
    const [first, second] = step.changes;
    if (step.kind !== 'swap' || first?.after !== second?.after) return step;
    return { ...step, changes: step.changes.map((change) => ({ ...change, before: change.after + values })) };
  });
  return { ...trace, steps };
}

function decoysIn(padding: readonly PlacedLine[], telling: Telling, { alive }: Trace): Map<number, Decoy> {
  const { format, settings, name } = telling;
  const read = lineReader(format, settings.values);
  const decoys = new Map<number, Decoy>();
  for (const { text, span } of padding) {
    for (const { move } of read(voidedStep(format, text) ?? '') ?? []) {
      const variable = alive.find((one) => name(one) === move.name);
      if (move.kind === 'set' && variable !== undefined) decoys.set(variable, { value: move.value, span });
    }
  }
  return decoys;
}

function lastMention(padding: readonly PlacedLine[], value: number): Span | undefined {
  const pattern = new RegExp(`\\b${value}\\b`, 'g');
  for (const { text, span } of padding.toReversed()) {
    const match = [...text.matchAll(pattern)].at(-1);
    if (match) return [span[0] + match.index, span[0] + match.index + match[0].length];
  }
  return undefined;
}
