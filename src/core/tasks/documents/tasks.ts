import { QUESTIONS } from '../questions.ts';
import { POSITION } from '../recall/position.ts';
import type { SettingSpec, Task } from '../task.ts';
import { OWN_TEXT } from '../text/own-text.ts';
import { KINDS } from './case.ts';

interface Design extends Pick<Task, 'title' | 'summary' | 'difficulty'> {
  name: string;
  level: SettingSpec;
  /** The settings that version 2 adds. */
  added?: Task['settings'];
}

function documentsTasks({ name, title, summary, difficulty, level, added }: Design): Task[] {
  return [1, 2].map((version) => ({
    id: `documents/${name}`,
    version,
    family: `documents/${name}`,
    capability: 'documents',
    title,
    summary,
    settings: {
      [difficulty]: level,
      ...(version > 1 && added),
      dossier: {
        summary: 'Company reports, contracts with amendments, manuals with incident logs, or all three.',
        default: 'mixed',
        options: ['mixed', ...KINDS],
      },
      answer: { summary: 'Multiple choice, or free form.', default: 'choice', options: ['choice', 'free'] },
      position: POSITION,
      text: OWN_TEXT,
      questions: QUESTIONS,
    },
    difficulty,
    defaultTokens: 2048,
  }));
}

const MATCH: SettingSpec = {
  summary: "Whether the question has its evidence's words, or shares only their meaning.",
  default: 'words',
  options: ['words', 'meaning'],
};

export const DOCUMENTS_TASKS: readonly Task[] = [
  ...documentsTasks({
    name: 'retrieval',
    title: 'Finding a fact in a dossier',
    summary: 'One figure, date or name, among documents that are much alike.',
    difficulty: 'lookalikes',
    level: {
      summary: 'How many other documents give the same sort of fact about the same company.',
      default: 2,
      range: [1, 4],
    },
    added: { match: MATCH },
  }),
  ...documentsTasks({
    name: 'integration',
    title: 'Combining documents',
    summary: 'A total, a ranking or the term in force on a date, from two to six documents.',
    difficulty: 'joins',
    level: { summary: 'How many documents the answer needs besides the first.', default: 2, range: [1, 5] },
  }),
  ...documentsTasks({
    name: 'reasoning',
    title: 'Reasoning from documents',
    summary:
      'The root cause of a fault, the explanation that the figures support, or what a contract grants.',
    difficulty: 'steps',
    level: { summary: 'How many inferences lead to the answer.', default: 2, range: [1, 4] },
  }),
];
