import { markdownText } from '../../display/markdown.ts';
import type { Placing, Ranking } from './compare.ts';
import {
  backendLabel,
  chargingLabel,
  figure,
  hostOf,
  longestLabel,
  machineName,
  scoreTerms,
  scoreTitle,
  withInterval,
} from './labels.ts';

export const RANKING_NOTE =
  'Tokens read and written a second, with 95% intervals. An interval covers the scatter between repeats, not that between days.';

/** The columns of figures, for the page's table and for Markdown. */
export const RANKING_FIGURES: Record<string, (placing: Placing, ranking: Ranking) => string> = {
  'Tokens a second': ({ summary }) => withInterval(summary.score),
  Ratio: ({ record, ratio }, { baseline }) =>
    record === baseline ? 'baseline' : withInterval(ratio, (value) => `${figure(value)}×`),
  'Longest context': ({ record, summary }) => longestLabel(record, summary),
  'Same answers': ({ agreement }) => (agreement?.shared ? `${agreement.same} of ${agreement.shared}` : '–'),
};

export function machineLine({ record }: Placing): string {
  return [backendLabel(record), chargingLabel(record), record.machine.powerMode].filter(Boolean).join(' · ');
}

export const flagsOf = ({ summary }: Placing): string => summary.flags.map(({ label }) => label).join(', ');

export function rankingMarkdown(ranking: Ranking): string {
  const figures = Object.entries(RANKING_FIGURES);
  const rows = ranking.placings.map((placing) => {
    const { rank, record } = placing;
    return [
      String(rank ?? '–'),
      machineName(record),
      ...figures.map(([, read]) => read(placing, ranking)),
      hostOf(record),
      machineLine(placing),
      flagsOf(placing),
    ].map(markdownText);
  });
  const table = [
    ['Rank', 'Machine', ...figures.map(([heading]) => heading), 'Device', 'Ran on', 'Flags'],
    ['--:', '---', ...figures.map(() => '--:'), '---', '---', '---'],
    ...rows,
  ].map((cells) => `| ${cells.join(' | ')} |`);
  const { baseline } = ranking;
  const title = `**Longtrack: ${markdownText(scoreTitle(baseline).trim())}.** ${markdownText(scoreTerms(baseline))}.`;
  return `${title}\n\n${table.join('\n')}\n\n${RANKING_NOTE}\n`;
}
