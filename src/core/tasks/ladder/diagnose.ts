import type { Diagnosis, Span } from '../task.ts';
import type { Chain } from './chain.ts';
import type { Decoy } from './padding.ts';
import type { Telling } from './telling.ts';
import type { Step, Trace } from './trace.ts';

/** A sample's true trace, and where each part of it was written. */
export interface Written {
  telling: Telling;
  trace: Trace;
  /** One for each asked variable. */
  chains: readonly Chain[];
  /** The starting values' lines, then the steps'. */
  spans: readonly Span[];
  decoys: ReadonlyMap<number, Decoy>;
  /** Finds a number in the padding. */
  inPadding(value: number): Span | undefined;
}

interface Mistake extends Written {
  variable: number;
  name: string;
  chain: Chain;
  answer: number;
  truth: number;
}

const UNEXPLAINED: Diagnosis = { kind: 'unexplained', detail: 'The answer matches nothing in the trace.' };

/** An answer can match several. Swaps leave every value in some variable, so that match comes late. */
const MATCHERS = [stale, skippedStep, lastDecoy, wrongVariable, miscomputed, anyPadding];

/** A wrong state is diagnosed by its first wrong variable. */
export function diagnose(written: Written, text: string): Diagnosis {
  const { telling, trace, chains } = written;
  for (const [i, variable] of trace.asked.entries()) {
    const name = telling.name(variable);
    const given = telling.settings.ask === 'one' ? text : valueIn(text, name);
    const truth = trace.final[variable] as number;
    if (given === undefined || !/^-?\d+$/.test(given) || Number(given) === truth) continue;
    const mistake = { ...written, variable, name, chain: chains[i] as Chain, answer: Number(given), truth };
    for (const match of MATCHERS) {
      const diagnosis = match(mistake);
      if (diagnosis) return diagnosis;
    }
    break;
  }
  return UNEXPLAINED;
}

function valueIn(state: string, name: string): string | undefined {
  const pairs = state.split(',').map((pair) => pair.split('=').map((part) => part.trim()));
  return pairs.find(([key]) => key?.toLowerCase() === name.toLowerCase())?.[1];
}

function spanOf({ spans, trace }: Written, step: number): Span | undefined {
  return spans[trace.start.length + step - 1];
}

/** The last step that changed or named a variable in this way, or 0. */
function lastStep({ trace }: Written, test: (change: Step['changes'][number]) => boolean): number {
  return trace.steps.findLastIndex(({ changes }) => changes.some(test)) + 1;
}

function stale(mistake: Mistake): Diagnosis | undefined {
  const { variable, name, answer } = mistake;
  const missed = lastStep(mistake, (change) => change.variable === variable && change.before === answer);
  if (missed === 0) return undefined;
  const detail = `${answer} is the value that ${name} had until step ${missed} changed it.`;
  return { kind: 'stale', detail, step: missed - 1, span: spanOf(mistake, missed) };
}

function skippedStep(mistake: Mistake): Diagnosis | undefined {
  const { chain, name, answer, truth, telling } = mistake;
  const { values } = telling.settings;
  const link = chain.links.find(
    ({ decisive, change: { before, after } }) =>
      decisive && before !== null && (truth - after + before + values) % values === answer,
  );
  if (!link) return undefined;
  const detail = `${answer} is what ${name} would be without step ${link.step}.`;
  return { kind: 'skipped_step', detail, step: link.step, span: spanOf(mistake, link.step) };
}

function lastDecoy({ decoys, variable, name, answer }: Mistake): Diagnosis | undefined {
  const decoy = decoys.get(variable);
  if (decoy?.value !== answer) return undefined;
  const detail = `${answer} is the last value given to ${name} by a line that does not count.`;
  return { kind: 'from_padding', detail, span: decoy.span };
}

function wrongVariable(mistake: Mistake): Diagnosis | undefined {
  const { trace, telling, name, answer, spans } = mistake;
  const other = trace.alive.find((variable) => trace.final[variable] === answer);
  if (other === undefined) return undefined;
  const step = lastStep(mistake, (change) => change.variable === other);
  const detail = `${answer} is the final value of ${telling.name(other)}, not of ${name}.`;
  return { kind: 'wrong_variable', detail, step, span: step === 0 ? spans[other] : spanOf(mistake, step) };
}

function miscomputed(mistake: Mistake): Diagnosis | undefined {
  const { chain, answer, truth, telling } = mistake;
  const { values } = telling.settings;
  const sums = chain.links.filter((link) => link.kind === 'add');
  const found = (step: number, detail: string): Diagnosis => ({
    kind: 'miscomputed',
    detail,
    step,
    span: spanOf(mistake, step),
  });
  const rise = ({ change }: (typeof sums)[number]): number => change.after - (change.before as number);

  const wrap = sums.find((link) => rise(link) < 0);
  if (wrap && answer > truth && (answer - truth) % values === 0) {
    return found(wrap.step, `${answer} is the right sum, not wrapped around at ${values}.`);
  }
  const flipped = sums.find((link) => (truth - 2 * rise(link) + 2 * values) % values === answer);
  if (flipped) return found(flipped.step, `${answer} comes from subtracting at step ${flipped.step}.`);
  const isOffByOne = answer === (truth + 1) % values || answer === (truth + values - 1) % values;
  return sums[0] && isOffByOne ? found(sums[0].step, `${answer} is one away from the right sum.`) : undefined;
}

function anyPadding({ inPadding, answer }: Mistake): Diagnosis | undefined {
  const span = inPadding(answer);
  return span && { kind: 'from_padding', detail: `${answer} is a number from the padding.`, span };
}
