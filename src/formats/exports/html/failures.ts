import { isCorrect } from '../../../core/analysis/accuracy.ts';
import type { CellSummary } from '../../../core/analysis/cells.ts';
import { diagnosisShares } from '../../../core/analysis/diagnoses.ts';
import { questionOf, taskOf } from '../../../core/analysis/identity.ts';
import { wasScored } from '../../../core/analysis/missing.ts';
import { groupBy } from '../../../core/lists.ts';
import { judgeInWords } from '../../../core/records/judgement.ts';
import type { Run } from '../../../core/records/run.ts';
import type { Trial } from '../../../core/records/trial.ts';
import { counted, whole } from '../../../core/words.ts';
import { diagnosisPlot, LUCK_LEGEND } from '../../../display/diagnosis-plot.ts';
import { percent, range, shorten } from '../../../display/format.ts';
import { chart, legend } from '../../../display/html/chart.ts';
import { type Content, facts, hint, markup, section, table } from '../../../display/html/markup.ts';
import { diagnosisInWords, inWords, OUTCOME_LABELS, taskTitle } from '../../../display/labels.ts';
import type { Prompts } from '../prompts.ts';

const MOST_FAILURES = 40;
const MOST_CHARACTERS = 6000;

export function diagnoses(trials: readonly Trial[]): Content {
  const { wrong, kinds } = diagnosisShares(trials);
  if (wrong === 0) return null;
  const rows = kinds.map(({ kind, count, share, low, high, luck }) => {
    return [inWords(kind), whole(count), percent(share), range(low, high), percent(luck)];
  });
  return section(
    'Why answers were wrong',
    `What each of ${counted(wrong, 'wrong answer')} matches in the true trace. A share means something only where it is clear of the share that random wrong answers would get.`,
    legend(LUCK_LEGEND),
    chart('The share of each diagnosis', diagnosisPlot(kinds)),
    table(['Diagnosis'], ['Answers', 'Share', '95% interval', 'By luck'], rows),
  );
}

/** One of each task, outcome and diagnosis before a second of any. */
export function failures(cells: readonly CellSummary[], prompts: Prompts, run: Run): Content {
  const all = cells.flatMap(({ trials }) => trials).filter((trial) => wasScored(trial) && !isCorrect(trial));
  const tasks = [...groupBy(all, ({ id }) => taskOf(id)).values()].map((own) =>
    inTurn([...groupBy(own, ({ outcome, diagnosis }) => diagnosis?.kind ?? outcome).values()]),
  );
  const shown = new Set(inTurn(tasks));
  return section(
    'Failures to read',
    `${whole(shown.size)} of ${counted(all.length, 'failure')}, spread over tasks and diagnoses.`,
    all.filter((trial) => shown.has(trial)).map((trial) => failure(trial, prompts, run)),
  );
}

function inTurn(groups: readonly Trial[][]): Trial[] {
  const rounds = Array.from({ length: MOST_FAILURES }, (_, round) =>
    groups.flatMap((own) => own[round] ?? []),
  );
  return rounds.flat().slice(0, MOST_FAILURES);
}

export function failure(trial: Trial, prompts: Prompts, { sources }: Run): Content {
  const { id, mode, outcome, answer, sample, reply, decoding, diagnosis, logprobs } = trial;
  const { text, problem } = prompts.of(trial);
  // A report is made to be passed on, and the user's documents may be private.
  const question = questionOf(id, sources);
  const prompt = problem?.imported ? problem.question : !question && text;
  const said = logprobs ? JSON.stringify(logprobs) : shorten(reply ?? '', MOST_CHARACTERS);
  const kind = diagnosis ? inWords(diagnosis.kind) : OUTCOME_LABELS[outcome];
  return markup`<details><summary>${question?.dataset ?? taskTitle(taskOf(id))}: ${kind} <code class="hint">${question?.id ?? id}</code></summary>
${facts({ Target: sample?.target, Answer: shorten(answer ?? 'None', MOST_CHARACTERS), Mode: mode, 'Judged by': judgeInWords(trial) })}${hint(diagnosis && diagnosisInWords(diagnosis, problem && text))}
<h3>${logprobs ? 'Log probabilities' : 'Reply'}</h3><pre tabindex="0"><span class="hint">${decoding?.answerPrefix}</span>${said}</pre>
${prompt && markup`<h3>${problem?.imported ? 'Question' : 'Prompt'}</h3><pre tabindex="0">${shorten(prompt, MOST_CHARACTERS)}</pre>`}</details>\n`;
}
