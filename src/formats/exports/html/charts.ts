import type { SpeedCurve } from '../../../core/analysis/speed-by-length.ts';
import type { RunRecord } from '../../../core/records/run.ts';
import { type CurvePanel, lookOf } from '../../../display/curve.ts';
import { curvePlot } from '../../../display/curve-plot.ts';
import type { HeatMap } from '../../../display/heat-map.ts';
import { heatPlot } from '../../../display/heat-plot.ts';
import { chart, legend, WIDE } from '../../../display/html/chart.ts';
import { type Content, hint, Markup, markup, section, table } from '../../../display/html/markup.ts';
import { cellLabel } from '../../../display/labels.ts';
import { curveLegend } from '../../../display/legend.ts';
import { type ResultSection } from '../../../display/section.ts';
import { phasesIn, speedPlot } from '../../../display/speed-plot.ts';
import { type Card } from '../../../experiments/limits/card/content.ts';
import { HOLDS_NOTE, pictureOf, type Shape } from '../../../experiments/limits/card/picture.ts';
import { findingsOf, SEARCH_LEGEND, searchPlot } from '../../../experiments/limits/search-plot.ts';

const HALF = 480;
const THIRD = 310;

export function resultSection({
  title,
  note,
  panels = [],
  maps = [],
  tables = [],
  footnotes = [],
}: ResultSection): Content {
  const drawn = tables.map(({ words, numbers, rows }) =>
    table(
      words,
      numbers,
      rows.map(({ texts }) => texts),
    ),
  );
  return section(title, note, curvePanels(panels), maps.map(heatMap), drawn, footnotes.map(hint));
}

function curvePanels(panels: readonly CurvePanel[]): Content {
  const key = curveLegend(panels);
  const few = panels.length <= 2;
  const figures = panels.map((panel) => {
    const { title, subtitle, measure, axis } = panel;
    const options = curvePlot(panel, ({ label }) => lookOf(key.labels.indexOf(label)), few ? 260 : 200);
    const drawn = chart(`${title}: ${measure} against ${axis}`, options, few ? HALF : THIRD);
    return markup`<figure><figcaption><h3>${title}</h3>${hint(subtitle)}</figcaption>${drawn}</figure>\n`;
  });
  return panels.length > 0 && markup`${legend(key)}<div class="panels ${few && 'few'}">${figures}</div>`;
}

export function speedPanels(curves: readonly SpeedCurve[]): Content {
  const figures = phasesIn(curves).map(([phase, title]) => {
    const drawn = chart(`${title}: speed against length`, speedPlot(curves, phase), HALF);
    return markup`<figure><h3>${title}</h3>${drawn}</figure>\n`;
  });
  const labels = curves.map(({ setup }) => setup);
  return figures.length > 0 && markup`${legend({ labels })}<div class="panels few">${figures}</div>`;
}

export function searchPanels(record: RunRecord): Content {
  const figures = findingsOf(record).map(({ title, finding }) => {
    const drawn = chart(`${title}: accuracy against ${finding.axis}`, searchPlot(finding, HALF), HALF);
    return markup`<figure><h3>${title}</h3>${hint(cellLabel(finding.cell))}${drawn}</figure>\n`;
  });
  return markup`${legend(SEARCH_LEGEND)}<div class="panels few">${figures}</div>`;
}

function heatMap(map: HeatMap): Markup {
  return markup`<figure>${map.title && markup`<h3>${map.title}</h3>`}${chart(map.label, heatPlot(map, WIDE))}${hint(map.note)}</figure>\n`;
}

function shape({ tag, attributes, text }: Shape): Markup {
  const written = Object.entries(attributes).map(([name, value]) => markup` ${name}="${String(value)}"`);
  return markup`<${new Markup(tag)}${written}>${text}</${new Markup(tag)}>`;
}

export function card(of: Card, example: Content): Markup {
  const { name, headline, about, rows, notes, mistake } = of;
  const { height, shapes } = pictureOf(of);
  const limits = markup`<svg class="bars" width="100%" height="${String(height)}" aria-hidden="true">${shapes.map(shape)}</svg>
<ul class="limits">${rows.map(({ title, sentence }) => markup`<li><strong>${title}.</strong> ${sentence}</li>`)}</ul>${hint(HOLDS_NOTE)}`;
  return markup`<section><h2 class="headline">${name} ${headline}.</h2>${hint(about)}
${rows.length > 0 && limits}<p>${[...notes, mistake?.sentence].join(' ')}</p>${example}</section>\n`;
}
