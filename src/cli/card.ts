import { length } from '../display/format.ts';
import type { Card } from '../experiments/limits/card/content.ts';
import { HOLDS_NOTE, scaleOf, ZONES } from '../experiments/limits/card/picture.ts';
import { table } from './table.ts';

const WIDTH = 48;

/** A name may come from a file, so it is kept to its line. */
export function cardText(card: Card): string {
  const { name, headline, about, rows, notes, mistake } = card;
  const example =
    mistake && `For example ${mistake.example.name ?? mistake.example.id}. ${mistake.example.detail}`.trim();
  const lines = (...texts: (string | undefined)[]): string =>
    texts.flatMap((text) => text?.replace(/\p{Cc}+/gu, ' ') ?? []).join('\n');
  return [
    lines(`${name} ${headline}.`, about),
    ...(rows.length > 0
      ? [bars(card), lines(...rows.map(({ title, sentence }) => `${title}: ${sentence}`), HOLDS_NOTE)]
      : []),
    lines(...notes, mistake?.sentence, example),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function bars(card: Card): string {
  const scale = scaleOf(card, card.rows);
  const column = (share: number): number => Math.min(Math.floor(share * WIDTH), WIDTH - 1);
  const rows = card.rows.map(({ title, zones }) => {
    const bar = Array<string>(WIDTH).fill(ZONES.untested.glyph);
    for (const [kind, from, to] of scale.spans(zones))
      bar.fill(ZONES[kind].glyph, column(from), column(to) + 1);
    return [title, bar.join('')];
  });
  const ticks = scale.ticks.reduce((line, tick) => line.padEnd(column(scale.at(tick))) + length(tick), '');
  const legend = Object.values(ZONES).map(({ glyph, label }) => `${glyph} ${label.toLowerCase()}`);
  const window =
    card.window && `${''.padEnd(column(scale.at(card.window)))}^ advertised window: ${length(card.window)}`;
  return table([...rows, [card.axis, ticks], ...(window ? [['', window]] : []), ['', legend.join('  ')]]);
}
