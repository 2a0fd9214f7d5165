import { inThisTurn, questionCount, QUESTIONS, roomFor } from '../questions.ts';
import { POSITION } from '../recall/position.ts';
import type { Problem, Settings, SettingSpec, Task, TaskRequest } from '../task.ts';
import { OWN_TEXT } from '../text/own-text.ts';
import type { Position } from '../text/weave.ts';
import { freeForm, multipleChoice } from './answer-forms.ts';
import { KINDS, type CaseWriter, type Kind } from './case.ts';
import { drawCompanies, inTurn } from './companies.ts';
import { amendmentDate, termInForce } from './contract-cases.ts';
import { layOut, nearMisses } from './dossier.ts';
import { echoedEngineer, echoedFigure, echoedMonth } from './echo-cases.ts';
import { explanationAfterRestatements, explanationAmongFalls } from './explanation-case.ts';
import { attendingEngineer, downtime, rootCause } from './manual-cases.ts';
import { meaningWriters } from './meaning-cases.ts';
import { remedyDue } from './remedy-case.ts';
import {
  groupTotal,
  leaderAfterOneRestatement,
  leaderAfterRestatements,
  reportedFigure,
} from './report-cases.ts';

type Writers = Record<Kind, readonly CaseWriter[]>;

interface Design extends Pick<Task, 'title' | 'summary' | 'difficulty'> {
  name: string;
  level: SettingSpec;
  versions: readonly Version[];
}

interface Version {
  /** Those that only it has. */
  settings?: Task['settings'];
  /** Called once for each dossier. */
  writers(settings: Settings): Writers;
}

function generate(difficulty: string, writers: Writers, request: TaskRequest): Problem {
  const { settings, tokens, random, ownText } = request;
  const { content, wording, padding } = random;
  const level = Number(settings[difficulty]);
  const kinds = settings.dossier === 'mixed' ? KINDS : [settings.dossier as Kind];
  const [kindDraws, optionDraws] = [random.named('kind'), random.named('options')];
  const companies = drawCompanies(content, questionCount(request));
  const cases = companies.asked.map((names) => {
    const kind = kindDraws.pick(kinds);
    const { documents, ask } = content.pick(writers[kind])({
      level,
      content,
      wording,
      newCompany: inTurn(names),
    });
    const asked = ask();
    const form = settings.answer === 'choice' ? multipleChoice(asked, optionDraws) : freeForm(asked);
    return { kind, documents, asked, ...form };
  });

  // A lone asked kind is listed twice, so that half of a mixed dossier is of that kind.
  const paddingKinds = [...cases.map(({ kind }) => kind), ...kinds].map((name) => writers[name]);
  const dossier = layOut({
    ...roomFor(cases),
    documents: cases.flatMap(({ documents }) => documents),
    nextPadding: nearMisses(paddingKinds, { names: companies.others, level, random: padding }),
    tokens,
    position: settings.position as Position,
    random,
    ownText,
  });
  const { asked, question, answerForm, finish } = inThisTurn(request, cases);
  const evidence = asked.evidence.map(dossier.spanOf).sort(([a], [b]) => a - b);
  return { context: dossier.context, question, answerForm, evidence, ...finish(dossier) };
}

function documentsTasks({ name, title, summary, difficulty, level, versions }: Design): Task[] {
  return versions.map(({ settings, writers }, i) => ({
    id: `documents/${name}`,
    version: i + 1,
    family: `documents/${name}`,
    capability: 'documents',
    title,
    summary,
    settings: {
      [difficulty]: level,
      ...settings,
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
    generate: (request) => generate(difficulty, writers(request.settings), request),
  }));
}

const MATCH: SettingSpec = {
  summary: "Whether the question has its evidence's words, or shares only their meaning.",
  default: 'words',
  options: ['words', 'meaning'],
};

const LOOK_UPS: Writers = {
  reports: [reportedFigure],
  contract: [amendmentDate],
  manual: [attendingEngineer],
};
const ECHOES: Writers = { reports: [echoedFigure], contract: [echoedMonth], manual: [echoedEngineer] };

/** The easiest setting is a plain look-up, which the question's words lead to. */
function retrievalWriters({ match, lookalikes }: Settings): Writers {
  if (match === 'meaning') return meaningWriters();
  return lookalikes === 1 ? LOOK_UPS : ECHOES;
}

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
    versions: [{ writers: () => LOOK_UPS }, { settings: { match: MATCH }, writers: retrievalWriters }],
  }),
  ...documentsTasks({
    name: 'integration',
    title: 'Combining documents',
    summary: 'A total, a ranking or the term in force on a date, from two to six documents.',
    difficulty: 'joins',
    level: { summary: 'How many documents the answer needs besides the first.', default: 2, range: [1, 5] },
    versions: [leaderAfterOneRestatement, leaderAfterRestatements].map((leader) => ({
      writers: () => ({ reports: [groupTotal, leader], contract: [termInForce], manual: [downtime] }),
    })),
  }),
  ...documentsTasks({
    name: 'reasoning',
    title: 'Reasoning from documents',
    summary:
      'The root cause of a fault, the explanation that the figures support, or what a contract grants.',
    difficulty: 'steps',
    level: { summary: 'How many inferences lead to the answer.', default: 2, range: [1, 4] },
    versions: [explanationAmongFalls, explanationAfterRestatements].map((explanation) => ({
      writers: () => ({ reports: [explanation], contract: [remedyDue], manual: [rootCause] }),
    })),
  }),
];
