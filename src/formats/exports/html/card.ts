import type { Card } from '../../../experiments/limits/card/content.ts';
import { HOLDS_NOTE, pictureOf, type Shape } from '../../../experiments/limits/card/picture.ts';
import { type Content, hint, Markup, markup } from '../../../display/html/markup.ts';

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
