import { z } from 'zod';
import { range } from '../../core/lists.ts';
import { DEFAULT_BUDGET, type Recipe, recipeSchema } from '../../lab/record.ts';

export const MOST_SEEDS = 10;

const { problem, arch, width, trainLength, updates } = recipeSchema.shape;

export const setupSchema = z.object({
  problems: z.array(problem).min(1, 'Choose at least one problem.'),
  archs: z.array(arch).min(1, 'Choose at least one architecture.'),
  width,
  trainLength,
  updates,
  seed: z.int().min(0).max(1e9),
  seeds: z.int().min(1).max(MOST_SEEDS),
});

export type Setup = z.infer<typeof setupSchema>;

export const FIRST_SETUP: Setup = {
  problems: ['swaps'],
  archs: ['transformer', 'deltanet-positive', 'deltanet'],
  ...DEFAULT_BUDGET,
  seed: 0,
  seeds: 3,
};

const REMEDIES: Readonly<Record<string, string>> = {
  updates: `Updates must be a whole number from ${updates.minValue} to ${updates.maxValue}.`,
  seed: 'The first seed must be a whole number from 0 to 1,000,000,000.',
  seeds: `Seeds must be a whole number from 1 to ${MOST_SEEDS}.`,
};

export function faultOf(setup: Setup): string | undefined {
  const issue = setupSchema.safeParse(setup).error?.issues[0];
  return issue && (REMEDIES[String(issue.path[0])] ?? issue.message);
}

/** One seed of everything comes first, so that the whole picture shows early. */
export function recipesOf({ problems, archs, seed, seeds, ...budget }: Setup): Recipe[] {
  return range(seeds).flatMap((later) =>
    problems.flatMap((problem) => archs.map((arch) => ({ problem, arch, ...budget, seed: seed + later }))),
  );
}

export const queryOf = (setup: Setup): string[][] =>
  Object.entries(setup).map(([name, value]) => [name, String(value)]);

/** What a link leaves out is as on a first visit. A link that makes no sense gives nothing. */
export function setupFrom(query: URLSearchParams): Setup | undefined {
  const fields = Object.entries(FIRST_SETUP).map(([name, usual]) => {
    const text = query.get(name);
    return [
      name,
      text === null ? usual : Array.isArray(usual) ? [...new Set(text.split(','))] : Number(text),
    ];
  });
  return setupSchema.safeParse(Object.fromEntries(fields)).data;
}
