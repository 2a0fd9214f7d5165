import type { HeatMap } from '../../../display/heat-map.ts';
import { heatPlot } from '../../../display/heat-plot.ts';
import { chart, legend, WIDE } from '../../../display/html/chart.ts';
import { type Content, hint, Markup, markup, section, table } from '../../../display/html/markup.ts';
import { type ChartGroup, isEmpty, type ResultSection, textsOf } from '../../../display/section.ts';
import { type Card } from '../../../experiments/limits/card/content.ts';
import { HOLDS_NOTE, pictureOf, type Shape } from '../../../experiments/limits/card/picture.ts';

const HALF = 480;
const THIRD = 310;

export function resultSection(of: ResultSection): Content {
  if (isEmpty(of)) return null;
  const { title, note, group, maps = [], tables = [], footnotes = [] } = of;
  const drawn = tables.map(({ words, numbers, rows }) => table(words, numbers, rows.map(textsOf)));
  return section(title, note, group && chartGroup(group), maps.map(heatMap), drawn, footnotes.map(hint));
}

function chartGroup({ legend: key, charts, isCrowded }: ChartGroup): Content {
  const width = isCrowded ? THIRD : HALF;
  const figures = charts.map(
    ({ title, subtitle, label, options }) =>
      markup`<figure><figcaption><h3>${title}</h3>${hint(subtitle)}</figcaption>${chart(label, options(width), width)}</figure>\n`,
  );
  return (
    charts.length > 0 && markup`${legend(key)}<div class="panels ${!isCrowded && 'few'}">${figures}</div>`
  );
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
