import { hasFlipped } from '../../core/analysis/compare/compare-runs.ts';
import type { Trial } from '../../core/records/trial.ts';
import { shorten } from '../../display/format.ts';
import { chart, legend } from '../../display/html/chart.ts';
import { type Content, hint, markup, section, table } from '../../display/html/markup.ts';
import { htmlPage } from '../../display/html/page.ts';
import { sampleTitle } from '../../display/labels.ts';
import type { TextTable } from '../../display/section.ts';
import { provenance } from './markdown.ts';
import { CHART_LABEL, CHART_NOTE, chartLegend, choicePlot } from './plot.ts';
import type { ChoiceResult, SetupResult } from './result.ts';
import {
  basis,
  CHANGES_NOTE,
  changesTable,
  compared,
  headline,
  partsTable,
  remarks,
  setupsTable,
} from './words.ts';

/** A report has no script to draw a chart again, so it holds one for a phone too. */
const WIDTHS = { wide: 960, narrow: 320 };
const MOST_FLIPPED = 50;
const REPLY_LENGTH = 120;

const tableOf = ({ words, numbers, rows }: TextTable): Content => table(words, numbers, rows);

export function choiceHtml(result: ChoiceResult): string {
  const hasChart = result.setups.some(({ seconds }) => seconds);
  const charts = (): Content =>
    Object.entries(WIDTHS).map(
      ([name, width]) =>
        markup`<div class="${name}">${chart(CHART_LABEL, choicePlot(result, width), width)}</div>`,
    );
  return htmlPage({
    title: 'Choose a set-up',
    heading: headline(result),
    lead: basis(result),
    body: [
      section(CHART_LABEL, CHART_NOTE, hasChart && [legend(chartLegend(result)), charts()]),
      section(
        'The set-ups',
        '',
        tableOf(setupsTable(result)),
        remarks(result).map((remark) => markup`<p class="caveat">${remark}</p>`),
      ),
      section('Loss by length and capability', 'In points.', tableOf(partsTable(result))),
      section('What changed', CHANGES_NOTE, tableOf(changesTable(result))),
      section('The samples that flipped', '', compared(result).map(flipped)),
    ],
    footer: provenance(result),
  });
}

function flipped({ label, pairs }: SetupResult): Content {
  const all = pairs.filter(hasFlipped);
  const said = ({ answer, reply }: Trial): string => answer ?? shorten(reply ?? '', REPLY_LENGTH);
  const rows = all
    .slice(0, MOST_FLIPPED)
    .map(([a, b]) => [sampleTitle(a.id), a.sample?.target ?? '', said(a), said(b)]);
  const rest = all.length > rows.length ? hint(`The first ${rows.length}. The run files hold them all.`) : '';
  return (
    all.length > 0 &&
    markup`<details><summary>${label}: ${String(all.length)}</summary>${table(['Sample', 'Right answer', 'The reference', label], [], rows)}${rest}</details>`
  );
}
