import { type Speed, speedByLength } from '../core/analysis/speed-by-length.ts';
import type { Trial } from '../core/records/trial.ts';
import { whole } from '../core/words.ts';
import type { ResultSection } from './section.ts';
import { byPromptLength } from './speed-plot.ts';

const PHASES = [
  ['reading', 'Reading the prompt'],
  ['writing', 'Writing the reply'],
] as const;

const NOTE =
  "The median trial, and the middle half, of this same run. Cached tokens are left out. A server's times may hold the network, and the wait behind other requests.";

export function speedSection(trials: readonly Trial[]): ResultSection {
  const curves = speedByLength(trials);
  const charts = PHASES.flatMap(([phase, title]) => {
    const lines = curves.map(({ points }) =>
      points.flatMap(({ tokens, [phase]: speed }) =>
        speed ? { ...speed, tokens, value: speed.median } : [],
      ),
    );
    if (lines.flat().length === 0) return [];
    const label = `${title}: speed against length`;
    return { title, label, note: NOTE, options: () => byPromptLength(lines, 'tokens a second') };
  });
  const rows = curves.flatMap(({ setup, points }) =>
    points.map(({ tokens, reading, writing, trials: own }) => [
      setup,
      whole(tokens),
      inWords(reading),
      inWords(writing),
      whole(own.length),
    ]),
  );
  const numbers = ['Prompt tokens', 'Read a second', 'Written a second', 'Trials'];
  return {
    title: 'Speed against length',
    note: NOTE,
    group: {
      legend: { labels: curves.map(({ setup }) => setup) },
      charts,
      values: { words: ['Device'], numbers, rows },
    },
  };
}

const rate = (perSecond: number): string => (perSecond < 10 ? perSecond.toFixed(1) : whole(perSecond));

const inWords = (speed: Speed | null): string =>
  speed ? `${rate(speed.median)} (${rate(speed.low)} to ${rate(speed.high)})` : '–';
