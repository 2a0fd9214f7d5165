import { InputError, quote } from '../core/input-error.ts';
import { judged, rulingOn } from '../core/records/judgement.ts';
import type { Trial } from '../core/records/trial.ts';
import { isScored } from '../core/scoring/verdict.ts';
import { formatId, parseId } from '../core/tasks/sample-id.ts';

export interface Fault {
  field: string;
  problem: string;
}

/** What is wrong with a trial whose fields each have the right type. */
export function faultOf(trial: Trial): Fault | undefined {
  return idFault(trial.id) ?? sampleFault(trial) ?? gradeFault(trial);
}

/** A second spelling of an id would count its sample twice. */
function idFault(id: string): Fault | undefined {
  try {
    const spelling = formatId(parseId(id));
    return spelling === id ? undefined : { field: 'id', problem: `it should be spelt ${spelling}` };
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    return { field: 'id', problem: `${quote(id)} is not a sample id` };
  }
}

function sampleFault({ sample, luck = {} }: Trial): Fault | undefined {
  const shares: [string, number | undefined][] = [
    ['sample.chance', sample?.chance],
    ['sample.prior', sample?.prior],
    ['sample.target', sample?.kind === 'probability' ? Number.parseFloat(sample.target) : undefined],
    ...Object.entries(luck).map(([kind, share]): [string, number] => [`luck.${kind}`, share]),
  ];
  const [field] = shares.find(([, share]) => share !== undefined && !(share >= 0 && share <= 1)) ?? [];
  return field === undefined ? undefined : { field, problem: 'expected a number from 0 to 1' };
}

function gradeFault(trial: Trial): Fault | undefined {
  const { outcome, score, answer, sample, diagnosis } = trial;
  const against = (field: string, value: string): Fault => ({
    field,
    problem: `${value} contradicts the outcome "${outcome}"`,
  });
  if (diagnosis && outcome !== 'wrong') return against('diagnosis', 'a diagnosis');
  if (judged(trial).outcome !== outcome) return against('judgements', 'the last verdict');
  if (!isScored(outcome)) return score === null ? undefined : against('score', String(score));

  if (score === null) return against('score', 'null');
  if (sample === null) return against('sample', 'null');
  if (trial.reply === null) return against('reply', 'null');
  if (trial.error) return against('error', 'an error');
  if (outcome === 'correct' && answer === null) return against('answer', 'null');
  if (outcome === 'wrong' && answer === sample.target && !rulingOn(trial))
    return against('answer', 'the target');
  const possible =
    sample.kind === 'probability' ? score >= 0 && score <= 1 : score === Number(outcome === 'correct');
  return possible ? undefined : against('score', String(score));
}
