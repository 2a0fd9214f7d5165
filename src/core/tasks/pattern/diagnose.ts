import type { Diagnosis } from '../task.ts';
import type { Log } from './log.ts';
import { upTo } from './rates.ts';
import type { Scene } from './scene.ts';

export interface Findings extends Log {
  scene: Scene;
  asked: number;
}

/** A stated probability matches a figure this near it. */
const MATCH = 0.03;

/** Every wrong choice is some other situation's favourite, so that alone explains nothing. */
export function diagnoseOutcome({ scene, asked, now, change }: Findings, answer: string): Diagnosis {
  const outcome = scene.outcomes.indexOf(answer);
  if (outcome < 0) return { kind: 'unexplained', detail: 'It is none of the outcomes in the log.' };
  const given = (situation: number): string => scene.given(scene.situations[situation] as string);
  const { tally, last, lastAsked, rates } = now;

  if (change?.before.rates.favourites?.[asked] === outcome) {
    const detail = `It was the likeliest outcome ${given(asked)} before the change.`;
    return { kind: 'lost_state', detail, span: change.notice };
  }
  const totals = upTo(tally.size).map((i) => tally.ofOutcome(i) + (change?.before.tally.ofOutcome(i) ?? 0));
  if (totals[outcome] === Math.max(...totals)) {
    const detail = `No outcome is commoner in the whole log, but it is not the commonest ${given(asked)}.`;
    return { kind: 'wrong_transformation', detail };
  }
  if (lastAsked?.outcome === outcome) {
    const detail = `It is the latest outcome ${given(asked)}, not the commonest.`;
    return { kind: 'wrong_transformation', detail, span: lastAsked.span };
  }
  if (last?.outcome === outcome) {
    const detail = `It is the outcome of the last entry, which came ${given(last.situation)}.`;
    return { kind: 'not_found', detail, span: last.span };
  }
  const hits = tally.count(asked, outcome);
  const since = change ? ' since the change' : '';
  if (hits === 0) {
    const home = given(rates.favourites?.indexOf(outcome) as number);
    const detail = `It is the usual outcome ${home}, and has never come ${given(asked)}${since}.`;
    return { kind: 'not_found', detail };
  }
  const detail = `It came in only ${hits} of the ${tally.ofSituation(asked)} cases ${given(asked)}${since}.`;
  return { kind: 'unexplained', detail };
}

/** Names the nearest figure that the log offers, if one is near. */
export function diagnoseProbability(findings: Findings, outcome: number, answer: string): Diagnosis {
  const distance = ({ value }: Figure): number => Math.abs(value - Number(answer));
  const [nearest] = figuresIn(findings, outcome)
    .filter((figure) => distance(figure) <= MATCH)
    .sort((a, b) => distance(a) - distance(b));
  if (!nearest) return { kind: 'unexplained', detail: 'It is near no share that the log shows.' };
  return { kind: nearest.kind, detail: `It is near ${nearest.value.toFixed(2)}, ${nearest.meaning}.` };
}

interface Figure {
  kind: string;
  /** NaN for a share of no cases, which matches nothing. */
  value: number;
  meaning: string;
}

function figuresIn({ scene, asked, now: { tally }, change }: Findings, outcome: number): Figure[] {
  const given = (situation: number): string => scene.given(scene.situations[situation] as string);
  const share = (situation: number): number => tally.count(situation, outcome) / tally.ofSituation(situation);
  const figure = (kind: string, value: number, meaning: string): Figure => ({ kind, value, meaning });
  const situations = upTo(tally.situations);
  const cases = situations.reduce((sum, situation) => sum + tally.ofSituation(situation), 0);
  const hits = tally.count(asked, outcome);

  const figures = [
    figure('unexplained', share(asked), 'the share in the log, which by chance is off the hidden rate'),
    figure('not_found', 1 / tally.size, 'an even guess between the outcomes'),
    figure('wrong_transformation', tally.ofOutcome(outcome) / cases, "the outcome's share in all situations"),
    figure(
      'wrong_transformation',
      hits / tally.ofOutcome(outcome),
      `the share of the outcome's cases that came ${given(asked)}`,
    ),
    ...situations
      .filter((situation) => situation !== asked)
      .map((situation) => figure('not_found', share(situation), `the outcome's share ${given(situation)}`)),
  ];
  if (!change) return figures;
  const oldHits = change.before.tally.count(asked, outcome);
  const oldCases = change.before.tally.ofSituation(asked);
  return [
    ...figures,
    figure('lost_state', oldHits / oldCases, 'the share before the change'),
    figure(
      'lost_state',
      (oldHits + hits) / (oldCases + tally.ofSituation(asked)),
      'the share if the change is ignored',
    ),
  ];
}
