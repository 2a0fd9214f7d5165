import type { Random } from '../random.ts';
import { numberDiagnosis } from '../recall/number-diagnosis.ts';
import type { Diagnosis, Problem, Span } from '../task.ts';
import type { Passage, Query, Rival } from './case.ts';
import type { Dossier } from './dossier.ts';

/** A way to put a case's question. The wording comes first, since the dossier must leave room for it. */
export interface Form {
  question: string;
  answerForm: string;
  finish(dossier: Dossier): Omit<Problem, 'context' | 'question' | 'answerForm' | 'evidence'>;
}

const LETTERS = [...'ABCDEF'];
const UNEXPLAINED: Diagnosis = {
  kind: 'unexplained',
  detail: 'It matches nothing that bears on the question.',
};
/** Table cells, periods and stoppages, but not years. */
const FIGURES = /(?<=\| )\d{1,3}(?= \|)|\b\d+(?= days| minutes)/g;

function diagnoses(rivals: readonly Rival[], { spanOf }: Dossier): Map<string, Diagnosis> {
  // Of two rivals with one value, the earlier stands.
  return new Map(
    rivals.toReversed().map(({ value, kind, is, passage }) => {
      const detail = `"${value}" is ${is}.`;
      return [value, passage ? { kind, detail, span: spanOf(passage) } : { kind, detail }];
    }),
  );
}

export function multipleChoice({ question, answer, offered }: Query, random: Random): Form {
  const choices = random.shuffle([answer, ...offered.map(({ value }) => value)]);
  const listed = `${question}\n${choices.map((choice, i) => `${LETTERS[i]}. ${choice}`).join('\n')}`;
  const target = LETTERS[choices.indexOf(answer)] as string;
  return {
    question: `${listed}\nWhich option is right?`,
    answerForm: 'the letter',
    finish(dossier) {
      const known = diagnoses(offered, dossier);
      return {
        kind: 'option',
        target,
        choices,
        chance: 1 / choices.length,
        answerPrefix: 'The right option is',
        completion: `${dossier.context}\n\nQuestion: ${listed}\nAnswer:`,
        diagnose: (letter) => known.get(choices[LETTERS.indexOf(letter)] ?? '') ?? UNEXPLAINED,
        guesses: () => LETTERS.slice(0, choices.length).filter((letter) => letter !== target),
      };
    },
  };
}

export function freeForm(asked: Query): Form {
  const { question, answerForm, answerPrefix, answer: target, labels, evidence, offered } = asked;
  return {
    question,
    answerForm,
    finish(dossier) {
      const known = diagnoses([...offered, ...(asked.unoffered ?? [])], dossier);
      const shared = {
        target,
        answerPrefix,
        chance: asked.freeChance ?? 1 / (offered.length + 1),
        whyNoCompletion: 'A free-form answer has no likelihood mode. Set answer=choice, or use direct mode.',
      };
      if (labels) {
        return {
          ...shared,
          kind: 'label',
          choices: labels,
          diagnose: (answer) => known.get(answer) ?? UNEXPLAINED,
        };
      }
      const span: Span = dossier.spanOf(evidence.at(-1) as Passage);
      const { context } = dossier;
      const { diagnose } = numberDiagnosis({
        context,
        target,
        span,
        lookalikes: known,
        values: FIGURES,
        owner: 'another entry',
      });
      return { ...shared, kind: 'number', diagnose, guesses: () => numbersAround(target, offered) };
    },
  };
}

const GUESSES = 40;

/** A guesser knows how large such answers are: these run evenly over the span of the options, and a little past. */
function numbersAround(target: string, offered: readonly Rival[]): string[] {
  const values = [target, ...offered.map(({ value }) => value)].map(Number);
  const [low, high] = [Math.min(...values) - 5, Math.max(...values) + 5];
  const step = Math.ceil((high - low) / GUESSES);
  const guesses = Array.from({ length: Math.floor((high - low) / step) + 1 }, (_, i) =>
    String(low + i * step),
  );
  return guesses.filter((guess) => guess !== target);
}
