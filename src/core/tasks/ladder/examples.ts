import type { Random } from '../random.ts';
import { rewrite } from './rewrite.ts';
import { EXAMPLE_VARIABLES, tellQuestion, tellTrace, type Telling } from './telling.ts';
import { drawTrace } from './trace.ts';

const MOST_STEPS = 3;

/** Short problems of the same level and format, each with its answer. */
export function tellExamples(telling: Telling, random: Random): string[] {
  const { settings, format, exampleName } = telling;
  if (settings.examples === 0) return [];
  const inExample = { ...telling, name: exampleName };
  const variables = Math.min(settings.variables, EXAMPLE_VARIABLES);

  const examples = Array.from({ length: settings.examples }, (_, i) => {
    const shape = {
      ...settings,
      variables,
      steps: 1 + (i % MOST_STEPS),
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
