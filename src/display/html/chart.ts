import { plot, type PlotOptions } from '@observablehq/plot';
import { parseHTML } from 'linkedom/worker';
import { type Legend, legendEntries } from '../legend.ts';
import { Markup, markup } from './markup.ts';

export const WIDE = 720;

/** Neither Node nor a worker has a document to draw in. This one escapes the text that it writes out. */
export function chart(label: string, options: PlotOptions, width = WIDE): Markup {
  const { document } = parseHTML('<!doctype html><html><body></body></html>');
  const svg = plot({ document, width, ...options });
  svg.querySelector('style')?.remove();
  svg.setAttribute('aria-hidden', 'true');
  return markup`<div class="chart" role="img" aria-label="${label}">${new Markup(svg.outerHTML)}</div>`;
}

export function legend(of: Legend): Markup {
  const entries = legendEntries(of).map(
    ({ glyph, colour, label }) =>
      markup`<li><span style="color: ${colour}" aria-hidden="true">${glyph}</span> ${label}</li>`,
  );
  return markup`<ul class="legend hint">${entries}</ul>`;
}
