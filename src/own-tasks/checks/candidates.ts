import type { Kit } from './kit.ts';
import type { Drawn } from './samples.ts';

/** A possible answer, and the lines of the context that mention it. */
export interface Candidate {
  answer: string;
  text: string;
  lines: number[];
}

export interface Reading {
  lines: string[];
  /** Without its options. */
  question: string;
  candidates: Candidate[];
  /** The answers as the context mentions them, in order. */
  mentions: string[];
  /** The first answer that the question mentions. */
  inQuestion: string | undefined;
}

export function readingOf({ context, question, choices, kind }: Drawn, kit: Kit): Reading {
  const lines = context.split('\n');
  const candidates = new Map<string, Candidate>(
    choices?.map((text, place) => [
      text,
      { answer: kind === 'option' ? String.fromCharCode(65 + place) : text, text, lines: [] },
    ]),
  );
  const escaped = choices
    ?.toSorted((a, b) => b.length - a.length)
    .map((choice) => choice.replace(/[^\w\s]/g, '\\$&'));
  const value = new RegExp(`(?<!\\w)(?:${escaped?.join('|') ?? '\\d+(?:\\.\\d+)?'})(?!\\w)`, 'g');
  const valuesIn = (line: string): string[] => kit.mentions?.(line) ?? line.match(value) ?? [];
  const mentions = lines.flatMap((line, place) =>
    valuesIn(line).map((text) => {
      const candidate = candidates.get(text) ?? { answer: text, text, lines: [] };
      candidates.set(text, candidate);
      candidate.lines.push(place);
      return candidate.answer;
    }),
  );
  const asked = question.replace(/\n[A-Z]\. [^]*/, '');
  const [named = ''] = valuesIn(asked);
  return {
    lines,
    question: asked,
    inQuestion: candidates.get(named)?.answer ?? (named || undefined),
    // Only options are shown to the model. The order of other choices would tell which names the asked story has.
    candidates: [...candidates.values()].sort((a, b) => (kind === 'option' ? 0 : a.text < b.text ? -1 : 1)),
    mentions,
  };
}
