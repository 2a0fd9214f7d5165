import type { Finding } from '../analysis/breaking-point-finding.ts';
import { sumOf } from '../analysis/lists.ts';
import { counted, length, percent, whole } from './format.ts';

/** Steps are whole, and the last that holds is given. A length inside the range keeps two digits. */
export function place(x: number, { unit, levels }: Pick<Finding, 'unit' | 'levels'>): string {
  const level = levels.find((level) => Math.abs(level.x / x - 1) < 1e-9);
  if (unit !== 'tokens') return whole(level?.x ?? Math.floor(x));
  return level ? length(level.x) : whole(Number(x.toPrecision(2)));
}

export function amount(x: number, finding: Pick<Finding, 'unit' | 'levels'>): string {
  const shown = place(x, finding);
  return `${shown} ${shown === '1' ? finding.unit.replace(/s$/, '') : finding.unit}`;
}

/** Whether the model works, and more likely than not breaks within the range. */
export const hasPoint = ({ works, point, last }: Finding): boolean => works && point < last * 0.999;

export interface Verdict {
  headline: string;
  detail: string;
}

export function verdictOf(finding: Finding, model: string): Verdict {
  const { headline, detail } = curveVerdict(finding, model);
  const { cutOff, scored, levels } = finding;
  if (cutOff === 0) return { headline, detail };
  const failures = scored - sumOf(levels, ({ correct }) => correct);
  const note = `In ${whole(cutOff)} of its ${counted(failures, 'failure')}, the reply was cut off before an answer.`;
  // Most failures are then the budget's doing, so the headline must not be quoted without it.
  const isTheBudget = 2 * cutOff >= failures && (finding.status === 'measured' || finding.status === 'none');
  return isTheBudget
    ? {
        headline: `${headline}, at this reply budget`,
        detail: `${detail} ${note} It may go further with more tokens to think.`,
      }
    : { headline, detail: `${detail} ${note}` };
}

function curveVerdict(finding: Finding, model: string): Verdict {
  const { status, works, point, low, high, first, last, bound, levels } = finding;
  const at = (x: number): string => amount(x, finding);
  const start = levels.find(({ x }) => x === first);
  const atStart = start?.scored
    ? `At ${at(first)} it got ${whole(start.correct)} of ${whole(start.scored)} right, where guessing gets ${percent(start.chance)}.`
    : '';
  const fittedStart = `It starts at about ${percent(start?.fitted ?? null)} right, where guessing gets ${percent(start?.chance ?? null)}.`;
  const end = { window: ', the most that fits its window', length: ', the most that this length holds' };
  const top = `${at(last)}${bound ? end[bound] : ''}`;

  if (status === 'none') {
    return {
      headline: `${model} never works here`,
      detail: `${atStart} It has next to no lead to lose. Try an easier task or another mode.`.trim(),
    };
  }
  if (status === 'at_least') {
    return {
      headline: `${model} never breaks in this range`,
      detail: `It holds up to ${top}. ${fittedStart}`,
    };
  }
  if (status === 'measured') {
    const isFinest = !levels.some(({ x }) => x > low * 1.001 && x < high * 0.999);
    const limit = isFinest ? ', which is about as fine as the search goes' : '';
    const interval =
      place(low, finding) === place(high, finding) ? at(high) : `${place(low, finding)} to ${at(high)}`;
    return {
      headline: `${model} breaks after about ${at(point)}`,
      detail: `The 95% interval is ${interval}${limit}. ${fittedStart}`,
    };
  }
  const holds = place(low, finding) === place(first, finding) ? '' : ` It holds up to ${at(low)} at least.`;
  const doubt =
    finding.missing > 0
      ? ` That allows for ${counted(finding.missing, 'missing trial')} going either way.`
      : '';
  const guess = hasPoint(finding) ? `The best guess so far is ${at(point)}, but it` : 'It';
  return {
    headline: 'Cannot tell yet',
    detail: works
      ? `${model} beats guessing.${holds} ${guess} may hold all the way to ${high < last * 0.999 ? at(high) : top}.${doubt}`
      : `It is not yet clear that ${model} beats guessing. ${atStart}${doubt}`.trim(),
  };
}
