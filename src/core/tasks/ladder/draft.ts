import { inThisTurn, questionCount, roomFor } from '../questions.ts';
import { type Random } from '../random.ts';
import type { TaskRequest } from '../task.ts';
import { Page } from '../text/page.ts';
import { rewrite } from './rewrite.ts';
import {
  type Asking,
  EXAMPLE_VARIABLES,
  type Telling,
  tellIntro,
  tellQuestion,
  tellTrace,
} from './telling.ts';
import { drawTrace, type Trace } from './trace.ts';

/** A trace, its words, and a page that is written up to where the first of them goes. */
export interface Draft {
  trace: Trace;
  /** Read it once. */
  items: Iterable<string>;
  asking: Asking;
  page: Page;
  /** What the lines after the last step will cost. */
  keep: number;
}

export function draft(telling: Telling, steps: number, request: TaskRequest): Draft {
  const { tokens, random } = request;
  const { format } = telling;
  const traces = tracesFor(telling, steps, request);
  const askings = traces.map((own) => tellQuestion(telling, own));
  const [trace, asking] = [inThisTurn(request, traces), inThisTurn(request, askings)];
  const page = new Page({ tokens, ...roomFor(askings), density: format.density });
  page.add(`${tellIntro(telling)}\n`);
  for (const example of tellExamples(telling, random.named('examples'))) page.add(example);
  if (format.fence) page.add(format.fence[0]);
  const keep = format.fence ? page.cost(format.fence[1]) : 0;
  return { trace, items: tellTrace(telling, trace, random.named('wording')), asking, page, keep };
}

/** One trace, once for each question. They differ in the asked variable alone. */
function tracesFor(telling: Telling, steps: number, request: TaskRequest): Trace[] {
  const { named } = request.random;
  const questions = questionCount(request);
  // For several it is drawn as for the whole state, and so is not tried again to suit any one variable.
  const ask = questions === 1 ? telling.settings.ask : 'state';
  const swaps = drawTrace({ ...telling.settings, steps, ask }, telling.version, named('content'));
  const trace = rewrite(swaps, telling, named('amounts'));
  if (questions === 1) return [trace];
  return named('questions')
    .some(trace.alive, questions)
    .map((variable) => ({ ...trace, asked: [variable] }));
}

const LONGEST_PROBE = 1024;
const PROBES = 16;
const TOLERANCE = 0.015;

/** How many steps the length holds. Each count draws another trace, so the nearest of a few drafts wins. */
export function stepsToFill(telling: Telling, request: TaskRequest): number {
  const fewest = Math.max(1, telling.settings.resets);
  const tried = new Set<number>();
  let best = { steps: fewest, miss: Infinity };
  for (let steps = fewest; steps >= fewest && tried.size < PROBES;) {
    tried.add(steps);
    const { page, fixed, perStep } = probe(telling, steps, request);
    const cost = fixed + perStep * steps;
    if (steps === fewest) page.require(cost);
    const spare = page.room - cost;
    if (Math.abs(spare) < best.miss) best = { steps, miss: Math.abs(spare) };
    if (Math.abs(spare) <= Math.max(cost * TOLERANCE, perStep / 2)) break;
    steps = Math.max(fewest, steps + Math.round(spare / perStep));
    while (tried.has(steps)) steps += Math.sign(spare);
  }
  return best.steps;
}

interface Costs {
  page: Page;
  /** Of the starting values and the closing lines. */
  fixed: number;
  perStep: number;
}

function probe(telling: Telling, steps: number, request: TaskRequest): Costs {
  const { variables } = telling.settings;
  const drafted = Math.min(steps, LONGEST_PROBE);
  // Later newcomers have longer names, so a short draft takes names from the whole of the long trace.
  const name = (variable: number): string =>
    telling.name(variable + Math.floor(Math.max(0, variable - variables) * (steps / drafted - 1)));
  const { page, items, keep } = draft({ ...telling, name }, drafted, request);
  const costs = Array.from(items, (item) => page.cost(item));
  const sum = (part: number[]): number => part.reduce((total, cost) => total + cost, 0);
  return {
    page,
    fixed: keep + sum(costs.slice(0, variables)),
    perStep: sum(costs.slice(variables)) / drafted,
  };
}

const MOST_EXAMPLE_STEPS = 3;

/** Short problems of the same level and format, each with its answer. */
function tellExamples(telling: Telling, random: Random): string[] {
  const { settings, format, exampleName } = telling;
  if (settings.examples === 0) return [];
  const inExample = { ...telling, name: exampleName };
  const variables = Math.min(settings.variables, EXAMPLE_VARIABLES);

  const examples = Array.from({ length: settings.examples }, (_, i) => {
    const shape = {
      ...settings,
      variables,
      steps: 1 + (i % MOST_EXAMPLE_STEPS),
      resets: 0,
      entities: 'fixed' as const,
    };
    const trace = rewrite(drawTrace(shape, telling.version, random), telling, random);
    const items = tellTrace(inExample, trace, random);
    const { question, lead, target } = tellQuestion(inExample, trace);
    const body = format.fence ? [format.fence[0], ...items, format.fence[1]] : items;
    return ['Example:', ...body, '', question, lead ? `${lead} ${target}.` : target, ''].join('\n');
  });
  return [...examples, 'Now the real one:'];
}
