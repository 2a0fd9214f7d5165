import { accuracyOf } from '../../../core/analysis/accuracy.ts';
import { commonestMistake } from '../../../core/analysis/mistake.ts';
import type { Pool } from '../../../core/analysis/pool.ts';
import { distinct } from '../../../core/lists.ts';
import { listed, whole } from '../../../core/words.ts';
import { runInWords, setupLabel } from '../../../display/labels.ts';
import { type Limit, limitKey, limitsOf } from '../limits.ts';
import { LENGTH_AXIS } from '../search.ts';
import type { Card, Zone } from './content.ts';
import { speedSentence } from './speed-sentence.ts';
import { headlineOf, limitSentence, mistakeSentence, nextSentence, titlesOf } from './words.ts';

const MOST_ROWS = 8;

export function cardOf({ name, runs, trials }: Pick<Pool, 'name' | 'runs' | 'trials'>): Card {
  const [run] = runs;
  const all = limitsOf({ runs, trials });
  const limits = all.slice(0, MOST_ROWS);
  const titles = titlesOf(limits);
  const axis = run.search?.axis ?? LENGTH_AXIS;
  const overall = accuracyOf(trials.filter(({ sample }) => sample?.kind !== 'probability'));
  const mistake = commonestMistake(trials);
  const devices = distinct(trials.flatMap(({ device }) => device || []));
  const about = [
    listed(distinct(runs.map(runInWords))),
    `${whole(overall.scored)} scored${overall.missing > 0 ? `, ${whole(overall.missing)} missing` : ''}`,
    // A card is made to be posted, so it names no server's address.
    ...(run.model.engine === 'endpoint'
      ? [setupLabel(run, 'on a server')]
      : [setupLabel(run), listed(devices)]),
    run.createdAt.slice(0, 10),
  ];
  const { headline, score } = headlineOf(limits, titles, overall, run.search !== undefined);
  const notes = [
    score,
    all.length > limits.length && `${whole(all.length - limits.length)} more lengths are in the tables.`,
    speedSentence(trials),
    nextSentence(limits, titles, run.search !== undefined),
  ];
  return {
    name,
    headline,
    about: about.filter(Boolean).join(' · '),
    axis,
    window: axis === LENGTH_AXIS ? run.model.trainedLength : null,
    rows: limits.map((limit, place) => {
      const title = titles[place] ?? '';
      return { key: limitKey(limit), title, sentence: limitSentence(limit), zones: zonesOf(limit) };
    }),
    notes: notes.filter((note) => typeof note === 'string'),
    ...(mistake && {
      mistake: mistakeSentence(
        mistake,
        runs.flatMap(({ sources = [] }) => sources),
      ),
    }),
  };
}

/** From the start of the range to the most that was tested. One may be a single length. */
function zonesOf({ first, longest, low, failsFrom }: Limit): Zone[] {
  if (longest === null) return [];
  const zones: Zone[] = low === null ? [] : [{ kind: 'holds', from: first, to: low }];
  const [from, to] = [low ?? first, failsFrom ?? longest];
  if (from < to || (low === null && failsFrom === null)) zones.push({ kind: 'uncertain', from, to });
  return failsFrom === null ? zones : [...zones, { kind: 'fails', from: failsFrom, to: longest }];
}
