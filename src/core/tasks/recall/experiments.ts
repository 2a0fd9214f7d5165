import { inThisTurn, questionCount, roomFor } from '../questions.ts';
import type { Random } from '../random.ts';
import type { Diagnosis, Problem, Span, TaskRequest } from '../task.ts';
import { capitalise } from '../text/names.ts';
import { Page } from '../text/page.ts';
import { weave, type Position } from '../text/weave.ts';
import { ADJECTIVES, list, NOUNS } from '../text/words.ts';
import { distinct, freshNames } from './draws.ts';
import { numberDiagnosis } from './number-diagnosis.ts';
import { differences, drawDesign, drawSweep, type Setup } from './sweep.ts';

const METRICS = list('accuracy precision recall score');
const FAILURES = list('out of memory, node lost, diverged, cancelled, disk full, timed out, preempted');
const RUN_NUMBERS = Array.from({ length: 400 }, (_, i) => String(i + 1));

const LAYOUTS = [
  { afterName: ': ', equals: '=', between: ' ', beforeResult: ' ' },
  { afterName: ' ', equals: '=', between: ' ', beforeResult: ' -> ' },
  { afterName: ': ', equals: ' ', between: ', ', beforeResult: '; ' },
] as const;

const INTRODUCTIONS = [
  'This is a log of training runs.',
  'Here are the runs of our sweep.',
  'Each line below is one training run.',
];

/** Never a whole number, which a reply could spell in two ways. */
function drawResult({ int }: Random): string {
  return `${int(40, 95)}.${int(1, 9)}`;
}

function inWords(parts: readonly string[]): string {
  return parts.length > 1 ? `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}` : parts.join('');
}

export function generateExperiments(request: TaskRequest, version: number): Problem {
  const { settings, tokens, random, ownText } = request;
  const { content, wording, padding } = random;
  const conditions = Number(settings.conditions);
  const design = drawDesign(content, conditions, version);
  const { fields, asked } = design;
  const sweep = drawSweep(content, design, questionCount(request), version);
  const results = distinct(sweep.setups.length, () => drawResult(content));
  const runs = content.shuffle(sweep.setups).map((setup, i) => ({ setup, result: results[i] as string }));
  const metric = content.pick(METRICS);
  const nameParts = version === 1 ? [ADJECTIVES, NOUNS, RUN_NUMBERS] : [NOUNS, RUN_NUMBERS];
  const runName = freshNames(content, nameParts, (words) => words.join('-'));

  const { afterName, equals, between, beforeResult } = wording.pick(LAYOUTS);
  // The asked fields stand next to the result, or small models fail even one condition.
  const order = [...[...fields.keys()].filter((i) => !asked.includes(i)), ...asked];
  const labels = fields.map(({ name }, i) => `${i === order[0] ? afterName : between}${name}${equals}`);
  const stated = (setup: Setup, i: number): string => `${fields[i]?.name}${equals}${setup[i]}`;
  const resultLabel = `${beforeResult}${metric}${equals}`;
  const line = (setup: Setup, ending: string): string =>
    order.reduce((text, i) => text + labels[i] + setup[i], runName()) + ending;

  const answerForm = 'the number';
  const askings = sweep.wanted.map((wanted) => {
    const description = `the run with ${inWords(asked.map((i) => stated(wanted, i)))}`;
    const question = wording.pick([
      `What is the ${metric} of ${description}?`,
      `What ${metric} did ${description} reach?`,
    ]);
    return { wanted, description, question, answerForm };
  });
  const page = new Page({ tokens, ...roomFor(askings), density: 1.03 });
  page.add(wording.pick(INTRODUCTIONS));

  let finished = runs.length;
  function pad(): void {
    const setup = sweep.drawPadding(padding);
    const fails = padding.int(0, 15) === 0;
    if (!fails) finished++;
    const ending = fails
      ? `${beforeResult}failed (${padding.pick(FAILURES)})`
      : resultLabel + drawResult(padding);
    page.add(line(setup, ending));
  }
  const lines = runs.map(({ setup, result }) => line(setup, resultLabel + result));
  const spans = weave(page, lines, {
    pad,
    ownText,
    random: padding,
    position: settings.position as Position,
  });

  const { wanted, description, question } = inThisTurn(request, askings);
  const lookalikes = new Map<string, Diagnosis>();
  for (const [i, { setup, result }] of runs.entries()) {
    const [failed, another] = differences(design, setup, wanted);
    if (failed === undefined || another !== undefined) continue;
    const detail = `${result} is from a run with ${stated(setup, failed)}, not ${wanted[failed]}.`;
    lookalikes.set(result, { kind: conditions > 1 ? 'lost_state' : 'not_found', detail, span: spans[i] });
  }
  const place = runs.findIndex(({ setup }) => setup === wanted);
  const target = results[place] as string;
  const span = spans[place] as Span;
  const context = page.text();
  const values = new RegExp(String.raw`(?<=${metric}${equals})\d+\.\d$`, 'gm');
  return {
    context,
    question,
    answerForm,
    answerPrefix: `${capitalise(description)} has ${metric}${equals.trim()}`,
    kind: 'number',
    target,
    // Checking every condition but one. With one condition, version 1 took that for any run's result.
    chance: 1 / (conditions === 1 && version === 1 ? finished : sweep.nearMisses + 1),
    evidence: [span],
    facts: { asked: [metric] },
    ...numberDiagnosis({ context, target, span, lookalikes, values, owner: 'another run' }),
  };
}
