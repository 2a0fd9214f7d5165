import { isCorrect } from '../../core/analysis/accuracy.ts';
import { isScoredPair } from '../../core/analysis/compare/paired.ts';
import { fullSettings, knownTask } from '../../core/analysis/identity.ts';
import { distinct, groupBy } from '../../core/lists.ts';
import { counted, listed, whole } from '../../core/words.ts';
import { bytes, figure, length, percent, range, shiftInWords, tenths } from '../../display/format.ts';
import { partLabel, taskTitle } from '../../display/labels.ts';
import type { TextTable } from '../../display/section.ts';
import type { Fault, Memory } from './choice.ts';
import { contextsNeeded } from './loss.ts';
import type { ChoiceResult, Loss, SetupResult } from './result.ts';

export const seconds = (value: number): string => `${Number(value.toPrecision(2))} s`;
const margin = ({ choice }: ChoiceResult): string => `${tenths(choice.maxLoss)} points`;
const labelsOf = (setups: readonly SetupResult[]): string => listed(setups.map(({ label }) => label));
export const timeOf = (setup: SetupResult): number => setup.seconds?.value ?? Infinity;

const untimed = ({ setups }: ChoiceResult): SetupResult[] =>
  setups.filter(
    ({ score, seconds, fault, status }) => score.scored > 0 && !seconds && !fault && status !== 'worse',
  );

/** The answer, in one sentence. */
export function headline(result: ChoiceResult): string {
  const { setups, pick } = result;
  const [reference, ...others] = setups;
  if (!reference?.score.scored) {
    return `There is no pick: ${reference?.fault ? `the reference, ${reference.label}, failed` : 'nothing has been scored yet'}.`;
  }
  if (!pick)
    return `There is no pick: the reference, ${reference.label}, is not shown to beat guessing here.`;
  if (pick !== reference) {
    const cost = `${seconds(timeOf(pick))} an answer against ${seconds(timeOf(reference))}`;
    return `Run ${pick.label}: it is the quickest that is shown to be within ${margin(result)} of ${reference.label}, at ${cost}.`;
  }
  if (untimed(result).length > 0)
    return `Stay with ${reference.label} for now: ${labelsOf(untimed(result))} could not be timed.`;
  const quicker = others.filter((setup) => timeOf(setup) < timeOf(reference));
  const open = quicker.filter(({ status, fault }) => status === 'undecided' && !fault);
  if (open.length > 0) {
    return `Stay with ${reference.label} for now: ${labelsOf(open)} ${open.length > 1 ? 'are' : 'is'} quicker, but not yet shown to be within ${margin(result)} of it.`;
  }
  if (quicker.length === 0) return `Stay with ${reference.label}: none of the others was quicker.`;
  const how = quicker.every(({ status }) => status === 'worse') ? '' : ', or failed';
  return `Stay with ${reference.label}: each quicker set-up loses more than ${margin(result)}${how}.`;
}

const FAULTS: Record<Fault['kind'], string> = {
  does_not_fit: 'Does not fit',
  hangs: 'Hangs',
  failed: 'Failed',
};

function statusInWords({ status, fault, low, parts, rounds }: SetupResult): string {
  if (fault && status !== 'worse') return FAULTS[fault.kind];
  if (status === 'reference') return 'Reference';
  if (status === 'as_good') return 'As good';
  if (status === 'undecided')
    return rounds === 0 ? 'Not run' : low > 0 ? 'Loses answers, margin open' : 'Undecided';
  const broken = parts.filter((part) => part.status === 'worse');
  return broken.length > 0 && broken.length < parts.length
    ? `Worse: ${listed(broken.map(partLabel))}`
    : 'Worse';
}

function memoryInWords(memory: Memory | null): string {
  if (!memory) return 'unknown';
  return `${bytes(memory.bytes)}${{ engine: '', estimate: ', estimated', weights: ', weights alone' }[memory.source]}`;
}

const lossInWords = (own: Loss): string =>
  own.least === null ? '–' : `${figure(own.loss, own, tenths)} (${range(own.low, own.high, tenths)})`;

/** Set-ups are given different numbers of samples, so each is counted beside the reference on the same ones. */
function rightInWords({ status, score, pairs }: SetupResult): string {
  if (status === 'reference')
    return score.scored > 0 ? `${whole(score.correct)} of ${whole(score.scored)}` : '–';
  const scored = pairs.filter(isScoredPair);
  const [reference, own] = ([0, 1] as const).map((side) =>
    whole(scored.filter((pair) => isCorrect(pair[side])).length),
  );
  return scored.length > 0 ? `${own} (${reference}) of ${whole(scored.length)}` : '–';
}

export function setupsTable({ setups, pick }: ChoiceResult): TextTable {
  return {
    words: ['Set-up', 'Verdict'],
    numbers: ['Loss, in points', 'Right (reference)', 'An answer', 'Memory'],
    rows: setups.map((setup) => [
      setup.label,
      `${statusInWords(setup)}${setup === pick ? ', the pick' : ''}`,
      setup.status === 'reference' ? '–' : lossInWords(setup),
      rightInWords(setup),
      setup.seconds ? seconds(setup.seconds.value) : '–',
      memoryInWords(setup.memory),
    ]),
  };
}

export const compared = ({ setups }: ChoiceResult): SetupResult[] =>
  setups.filter(({ pairs }) => pairs.length > 0);

export const CHANGES_NOTE =
  "The shift is the mean change in the natural log of the right answer's probability. It shows that a set-up computes otherwise long before its answers do. That alone does not make it worse.";

export function changesTable(result: ChoiceResult): TextTable {
  return {
    words: ['Set-up', 'Measurably different', 'Loses answers'],
    numbers: ['Lost', 'Gained', 'Shift in log-probability'],
    rows: compared(result).map(({ label, shift, low, high, lost, gained }) => [
      label,
      shift?.differs || low > 0 || high < 0 ? 'Yes' : shift ? 'Not shown' : 'Not measured',
      low > 0 ? 'Yes' : 'Not shown',
      whole(lost),
      whole(gained),
      shift ? shiftInWords(shift) : '–',
    ]),
  };
}

export function partsTable(result: ChoiceResult): TextTable {
  const setups = compared(result).filter(({ parts }) => parts.length > 0);
  const columns = distinct(setups.flatMap(({ parts }) => parts.map(partLabel)));
  const lossAt = ({ parts }: SetupResult, column: string): string => {
    const part = parts.find((own) => partLabel(own) === column);
    return part ? lossInWords(part) : '–';
  };
  return {
    words: ['Set-up'],
    numbers: columns,
    rows: setups.map((setup) => [setup.label, ...columns.map((column) => lossAt(setup, column))]),
  };
}

/** What the answer is about. */
export function basis({ cells, choice, setups: [reference] }: ChoiceResult): string {
  const tasks = [...groupBy(cells, ({ task }) => task)].map(([task, own]) => {
    const name = knownTask(own[0])?.difficulty ?? '';
    const values = distinct(own.map((cell) => fullSettings(cell)[name]));
    return `“${taskTitle(task)}”${name && ` (${name} ${values.join(', ')})`}`;
  });
  const lengths = distinct(
    cells.map(({ tokens }) => (tokens === null ? 'their own length' : `${length(tokens)} tokens`)),
  );
  const { accuracy = null, chance = null } = reference?.score ?? {};
  const score =
    accuracy === null
      ? ''
      : ` The reference gets ${percent(accuracy)}, where guessing gets ${percent(chance)}.`;
  return `On ${tasks.join(', ')}, at ${listed(lengths)}, in ${choice.mode} mode.${score} A loss, and the reference's right answers in brackets, are on the samples that both were given. A loss's 95% interval holds however often it is looked at.`;
}

/** Faults, what more time would settle, and the runs' own caveats. */
export function remarks(result: ChoiceResult): string[] {
  const { setups, choice, caveats } = result;
  const open = compared(result).filter(({ status, fault }) => status === 'undecided' && !fault);
  const needed = contextsNeeded(choice.maxLoss, setups.length - 1);
  const had = Math.max(...open.map(({ contexts }) => contexts));
  const tooFew = `Showing that a set-up is within ${margin(result)} takes at least ${needed} contexts, and ${labelsOf(open)} had ${open.length > 1 ? 'up to ' : ''}${whole(had)}. Give it more time or samples, fewer or shorter lengths, or a wider margin.`;
  const near = `${labelsOf(open)} may be on either side of the margin, after up to ${counted(had, 'context')}. More time or samples would narrow that.`;
  return [
    ...setups.flatMap(({ label, fault }) =>
      fault ? `${label}: ${FAULTS[fault.kind].toLowerCase()}. ${fault.message}` : [],
    ),
    ...untimed(result).map(
      ({ label }) =>
        `${label} has no time, because its server had the prompts in its cache. Restart the server, and begin a new choice.`,
    ),
    ...(open.length > 0 ? [had < needed ? tooFew : near] : []),
    ...caveats,
  ];
}
