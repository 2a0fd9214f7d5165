import { firstAndOthers, inThisTurn, questionCount, requireQuestions, roomFor } from '../questions.ts';
import type { Problem, TaskRequest } from '../task.ts';
import { Page } from '../text/page.ts';
import type { Design } from './design.ts';
import { diagnoseOutcome, diagnoseProbability, type Findings } from './diagnose.ts';
import { writeLog } from './log.ts';
import { PERCENT, sum, upTo } from './rates.ts';
import type { Stage } from './scene.ts';

type Answer = Omit<Problem, 'context' | 'question' | 'answerForm' | 'evidence'>;

/** Guessers state probabilities in steps of this many points. */
const GUESS_STEP = 5;
/** A guess within this many points of the truth is correct. */
const TOLERANCE = 10;

export function generatePattern(design: Design, stage: Stage, request: TaskRequest): Problem {
  const { settings, tokens, random } = request;
  const size = Number(settings.rivals) + 1;
  requireQuestions(questionCount(request), size, 'raise rivals');
  const wantsProbability = settings.ask === 'probability';
  const changes = settings.change !== 'none';
  const scene = stage(size, random.wording, design.version);
  // Each question has a situation to itself: the probabilities of one situation would tell on each other.
  const situations = firstAndOthers(request, random.content.int(0, size - 1), upTo(size));
  const pattern = design.draw({ size, situations, wantsProbability, changes }, random.content);

  const answerForm = wantsProbability ? 'a number between 0 and 1' : scene.answerForm;
  const askings = situations.map((asked, turn) => {
    const situation = scene.situations[asked] as string;
    const askedOutcome = pattern.outcomes[turn] as number;
    const { question, answerPrefix } = wantsProbability
      ? scene.askProbability(situation, scene.outcomes[askedOutcome] as string)
      : scene.askLikeliest(situation);
    return { asked, askedOutcome, question: design.lead(changes) + question, answerForm, answerPrefix };
  });
  const asking = inThisTurn(request, askings);
  const { asked, askedOutcome, question, answerPrefix } = asking;

  const page = new Page({ tokens, ...roomFor(askings) });
  const log = writeLog(design, { ...pattern, page, tokens, scene, asked, random });
  const findings = { ...log, scene, asked };
  const context = page.text();
  return {
    context,
    question,
    answerForm,
    answerPrefix,
    evidence: log.change ? [log.change.notice, ...log.now.evidence] : log.now.evidence,
    ...(wantsProbability
      ? probabilityAnswer(design, findings, askedOutcome)
      : {
          ...likeliestAnswer(design, findings),
          completion: context + design.continuation(findings, asking, random.padding),
        }),
  };
}

function likeliestAnswer(design: Design, findings: Findings): Answer {
  const { scene, asked, now } = findings;
  return {
    kind: 'label',
    target: scene.outcomes[now.rates.favourites?.[asked] as number] as string,
    choices: scene.outcomes,
    chance: design.likeliestChance(scene.outcomes.length),
    facts: {
      asked: [scene.situations[asked] as string],
      ideal: scene.outcomes.find((_, outcome) => now.tally.lead(asked, outcome) > 0),
    },
    diagnose: (answer) => diagnoseOutcome(findings, answer),
  };
}

function probabilityAnswer(design: Design, findings: Findings, outcome: number): Answer {
  const { asked, now } = findings;
  const { tally } = now;
  const row = now.rates.rows[asked] as number[];
  const percent = (PERCENT * (row[outcome] as number)) / sum(row);
  const { chance, prior, ideal } = design.probability(
    tally.count(asked, outcome),
    tally.ofSituation(asked),
    tally.size,
  );
  return {
    kind: 'probability',
    target: String(percent / PERCENT),
    whyNoCompletion: 'A probability is not one of a few candidates. Use ask=likeliest, or direct mode.',
    chance,
    facts: { prior, ideal: String(Math.round(ideal * 1e4) / 1e4) },
    diagnose: (answer) => diagnoseProbability(findings, outcome, answer),
    guesses: () =>
      upTo(PERCENT + 1)
        .filter((guess) => guess % GUESS_STEP === 0 && Math.abs(guess - percent) > TOLERANCE)
        .map((guess) => String(guess / PERCENT)),
  };
}
