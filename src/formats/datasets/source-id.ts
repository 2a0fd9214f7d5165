import { createSHA256 } from 'hash-wasm';
import type { Question } from '../../core/tasks/source.ts';

/** Run files name sources by these ids, so what goes into one can never change. */
export interface SourceHasher {
  addQuestion(question: Question): void;
  addText(text: string): void;
  id(): string;
}

export async function sourceHasher(): Promise<SourceHasher> {
  const hash = await createSHA256();
  return {
    // A question's name, groups and chance change no prompt and no score, so they are left out.
    addQuestion({ input, question, kind, targets, match, choices, answerPrefix, freeForm, context, system }) {
      const key = [
        input.length,
        question,
        kind,
        targets,
        match,
        choices ?? [],
        answerPrefix ?? '',
        freeForm,
        context,
        ...(system ? [system] : []),
      ];
      hash.update(JSON.stringify(key)).update(input);
    },
    addText: (text) => void hash.update('text\n').update(text),
    id: () => `sha-${hash.digest('hex').slice(0, 24)}`,
  };
}
