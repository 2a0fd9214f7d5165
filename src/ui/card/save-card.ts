import type { Card } from '../../experiments/limits/card/content.ts';
import { HOLDS_NOTE, type Picture } from '../../experiments/limits/card/picture.ts';
import { slug } from '../../formats/file-names.ts';
import { element, pngOf, standaloneSvg } from '../charts/standalone.ts';
import { download } from '../results/download.ts';

/** With all its words, so that it stands alone in a post. */
export async function saveCard(card: Card, { height, shapes }: Picture): Promise<void> {
  const { name, headline, about, rows, notes, mistake } = card;
  const svg = standaloneSvg({
    label: `${name} ${headline}.`,
    notes: [about],
    draw(width) {
      const bars = element('svg', { width, height: rows.length > 0 ? height : 0 });
      if (rows.length > 0)
        bars.append(...shapes.map(({ tag, attributes, text }) => element(tag, attributes, text)));
      return bars;
    },
    below: [
      ...rows.map(({ title, sentence }) => `${title}: ${sentence}`),
      [...notes, mistake?.sentence].join(' '),
      `${rows.length > 0 ? HOLDS_NOTE : ''} Measured with Longtrack.`,
    ],
  });
  download(await pngOf(svg), `${slug(name) || 'result'}-limits.png`);
}
