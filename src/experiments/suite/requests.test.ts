import { expect, it } from 'vitest';
import { generateProblem } from '../../core/tasks/sample.ts';
import { requestFor } from './requests.ts';

it('leaves room for a lead-in when the reply is not started for the model', () => {
  const problem = generateProblem('ladder/soluble@1:steps=1:seed=0:index=0');
  expect(requestFor(problem, 'direct', 1)).toMatchObject({ maxTokens: 34 });
  expect(requestFor({ ...problem, answerPrefix: undefined }, 'direct', 1)).toMatchObject({ maxTokens: 130 });
});
