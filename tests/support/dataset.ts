import { datasetCell } from '../../src/core/tasks/imported.ts';
import { generateProblem } from '../../src/core/tasks/sample.ts';
import { formatId } from '../../src/core/tasks/sample-id.ts';
import type { Question } from '../../src/core/tasks/source.ts';

const ID = `sha-${'1'.repeat(24)}`;

/** A stored dataset, whose rows default to a free-form question with the answer "Ada Lindqvist". */
export function makeDataset(...rows: Partial<Question>[]) {
  const questions = rows.map((row, index): Question => {
    const question = row.question ?? 'Who signed the lease?';
    const input = `A secret document.\n\n${question}`;
    const usual = { kind: 'text', match: 'any', freeForm: true, context: 0, tokens: 20 } as const;
    return { name: `row ${index}`, input, question, targets: ['Ada Lindqvist'], ...usual, ...row };
  });
  const sources = new Map([[ID, { id: ID, name: 'Leases', kind: 'dataset' as const, questions }]]);
  const cell = datasetCell(ID);
  const problem = (index = 0) => generateProblem(formatId({ cell, seed: 0, index }), sources);
  return { sources, cell, problem };
}
