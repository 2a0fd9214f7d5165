import { range } from '../../core/lists.ts';
import { gradeReply } from '../../core/scoring/grade.ts';
import { estimateTokens } from '../../core/tasks/length.ts';
import type { Span, Task } from '../../core/tasks/task.ts';
import type { Kit } from './kit.ts';
import { draw, drawFitting, type Drawn } from './samples.ts';

/** What every task must do, ours or a user's. */
export interface Rule {
  /** Completes "The task ...". */
  name: string;
  /** It cannot be checked without a solver. */
  needsSolver?: boolean;
  /** A sentence for each way in which the task breaks it. Throws for a sample that cannot be made. */
  faults(task: Task, kit: Kit): Iterable<string>;
}

const LONG_TOKENS = 256 * 1024;

/** `count` samples of the defaults and of each variant. */
export function cover(task: Task, { variants }: Kit, count: number, tokens = 1024): Drawn[] {
  return [{}, ...variants].flatMap((settings, seed) =>
    range(count).map((index) => drawFitting(task, { settings, tokens, seed, index })),
  );
}

function* unsolved(samples: readonly Drawn[], { solve }: Kit): Iterable<string> {
  for (const { id, prompt, kind, target, facts } of solve ? samples : []) {
    const solved = solve?.(prompt);
    const agrees =
      kind === 'probability' ? Math.abs(Number(solved) - Number(facts?.ideal)) < 0.011 : solved === target;
    if (!agrees) yield `${id}: the solver gives ${solved}, and the target is ${target}.`;
  }
}

function* refusedReplies(sample: Drawn): Iterable<string> {
  const { id, target, answerPrefix = '' } = sample;
  const continued = target.startsWith(answerPrefix) ? target.slice(answerPrefix.length) : ` ${target}.`;
  const replies = [
    { mode: 'direct', text: target },
    { mode: 'direct', text: continued },
    { mode: 'direct', text: answerPrefix + continued },
    { mode: 'reasoning', text: `Let me check.\nAnswer: ${target}` },
  ] as const;
  for (const reply of replies) {
    const { outcome } = gradeReply(sample, { ...reply, finish: 'stop' });
    if (outcome !== 'correct') yield `${id}: the reply ${JSON.stringify(reply.text)} is scored ${outcome}.`;
  }
}

function malformed(sample: Drawn): string[] {
  const { id, prompt, context, target, choices, chance, evidence, answerPrefix = '', kind, facts } = sample;
  const isWithin = ([start, end]: Span): boolean =>
    Number.isInteger(start) && start >= 0 && start < end && end <= context.length;
  const guesses = sample.guesses?.() ?? choices?.filter((choice) => choice !== target) ?? [];
  const undiagnosed = [...guesses.slice(0, 10), 'nonsense'].find((guess) => {
    const { kind, detail, span } = sample.diagnose(guess);
    return !/^[a-z_]+$/.test(kind) || !detail.endsWith('.') || (span && !isWithin(span));
  });
  const slip = /undefined|NaN|\[object /.exec(prompt)?.[0];
  return [
    slip && `its prompt holds "${slip}"`,
    !(chance >= 0 && chance < 1) && `a guess is right with a chance of ${chance}`,
    /\s$/.test(answerPrefix) && 'its answer prefix ends in a space',
    !evidence.every(isWithin) && 'its evidence lies outside its context',
    choices && new Set(choices).size < choices.length && 'a choice comes twice',
    choices && kind !== 'option' && !choices.includes(target) && 'its target is not among its choices',
    kind === 'probability' && facts?.prior === undefined && 'it has no prior',
    guesses.includes(target) && 'its target is among its wrong guesses',
    undiagnosed && `the diagnosis of ${undiagnosed} is malformed`,
  ].flatMap((fault) => (fault ? `${id}: ${fault}.` : []));
}

export const CONTRACT: readonly Rule[] = [
  {
    name: 'is well formed',
    *faults(task, kit) {
      yield* cover(task, kit, 4).flatMap(malformed);
      if (range(20).every((index) => draw(task, { index }).evidence.length === 0))
        yield 'No sample has any evidence in its context.';
    },
  },
  {
    name: 'is decided by its prompt alone',
    needsSolver: true,
    *faults(task, kit) {
      const atDefaultLength = range(100).map((index) => draw(task, { index }));
      yield* unsolved([...atDefaultLength, ...cover(task, kit, 12), ...cover(task, kit, 1, 8192)], kit);
    },
  },
  {
    name: 'has its target accepted by the scorer, however the reply starts',
    faults: (task, kit) => cover(task, kit, 4).flatMap((sample) => [...refusedReplies(sample)]),
  },
  {
    name: 'is fresh for every seed and index, and the same for one id',
    *faults(task, { freshAt }) {
      const promptAt = (seed: number, index: number): string =>
        (freshAt ? drawFitting(task, { seed, index, tokens: freshAt }) : draw(task, { seed, index })).prompt;
      const prompts = range(64).map((i) => promptAt(i >> 3, i & 7));
      const { size } = new Set(prompts);
      if (size < prompts.length) yield `${prompts.length} samples have only ${size} different prompts.`;
      if (promptAt(0, 0) !== prompts[0]) yield 'One id gave two prompts.';
    },
  },
  {
    name: 'never loops its padding',
    *faults(task, kit) {
      for (const { id, context } of cover(task, kit, 1, 8192)) {
        const words = context.split(/\s+/);
        const passages = range(Math.floor(words.length / 8) - 8).map((i) =>
          words.slice(i * 8, i * 8 + 64).join(' '),
        );
        if (passages.length > 0 && new Set(passages).size <= 0.95 * passages.length)
          yield `${id}: passages of 64 words come again and again.`;
      }
    },
  },
  {
    name: 'scales to a long prompt',
    *faults(task, kit) {
      const sample = draw(task, { tokens: LONG_TOKENS });
      const share = estimateTokens(sample.prompt) / LONG_TOKENS;
      if (Math.abs(share - 0.9) >= 0.2) yield `${sample.id} fills ${Math.round(100 * share)}% of its length.`;
      yield* unsolved([sample], kit);
    },
  },
];
