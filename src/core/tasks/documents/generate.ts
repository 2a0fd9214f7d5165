import { inThisTurn, questionCount, roomFor } from '../questions.ts';
import type { Problem, Settings, TaskRequest } from '../task.ts';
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

export function generateRetrieval(request: TaskRequest, version: number): Problem {
  return generate('lookalikes', version === 1 ? LOOK_UPS : retrievalWriters(request.settings), request);
}

export function generateIntegration(request: TaskRequest, version: number): Problem {
  const leader = version === 1 ? leaderAfterOneRestatement : leaderAfterRestatements;
  return generate(
    'joins',
    { reports: [groupTotal, leader], contract: [termInForce], manual: [downtime] },
    request,
  );
}

export function generateReasoning(request: TaskRequest, version: number): Problem {
  const explanation = version === 1 ? explanationAmongFalls : explanationAfterRestatements;
  return generate('steps', { reports: [explanation], contract: [remedyDue], manual: [rootCause] }, request);
}
