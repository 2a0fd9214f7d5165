import type { Kit } from '../kit.ts';
import { INTEGRATION_READERS, REASONING_READERS, RETRIEVAL_READERS } from './documents-readers.ts';
import { solve } from './documents-solver.ts';

export default {
  tasks: ['documents/retrieval', 'documents/integration', 'documents/reasoning'],
  shared: [
    { questions: 8, answer: 'free' },
    { questions: 8 },
    { questions: 16, dossier: 'contract' },
    { questions: 16, dossier: 'manual' },
    { questions: 16, dossier: 'reports' },
  ],
  variants: [
    { dossier: 'reports', position: 'start' },
    { dossier: 'contract', position: 'middle' },
    { dossier: 'manual', position: 'end' },
    { answer: 'free' },
  ],
  only: {
    'documents/retrieval@2': {
      variants: [
        { match: 'meaning' },
        { match: 'meaning', answer: 'free', lookalikes: 4 },
        { lookalikes: 4 },
      ],
      shared: [{ questions: 16, match: 'meaning', lookalikes: 4 }],
    },
    'documents/integration@2': { variants: [{ dossier: 'reports', joins: 5 }] },
    'documents/reasoning@2': { variants: [3, 4].map((steps) => ({ dossier: 'reports', steps })) },
  },
  // With options the target is a letter, which no text mentions: documents.test.ts tries those shortcuts.
  shortcutVariants: [{}, { answer: 'free' }],
  solve,
  readers: {
    'documents/retrieval': RETRIEVAL_READERS,
    'documents/integration': INTEGRATION_READERS,
    'documents/reasoning': REASONING_READERS,
  },
} satisfies Kit;
