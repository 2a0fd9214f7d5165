import { LONG_FACT } from '../format.ts';

/** HTML that is safe to write as it is. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | false | null | undefined | readonly Content[];

/** A template in which every value is escaped, unless it is itself markup. */
export function markup(fixed: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(fixed.map((text, place) => text + sourceOf(values[place])).join(''));
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'string') return content.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return content ? content.map(sourceOf).join('') : '';
}

/** Nothing, if there is nothing to put in it. */
export function section(title: string, note: string, ...body: Content[]): Content {
  const inside = markup`${body}`;
  return inside.source !== '' && markup`<section><h2>${title}</h2>${hint(note)}\n${inside}</section>\n`;
}

export function hint(text: string | undefined): Content {
  return text && markup`<p class="hint">${text}</p>`;
}

/** The columns of `words` come first. */
export function table(words: string[], numbers: string[], rows: readonly string[][]): Content {
  const kind = (place: number): string => (place < words.length ? 'word' : 'number');
  const headings = [...words, ...numbers];
  const head = headings.map((text, at) => markup`<th scope="col" class="${kind(at)}">${text}</th>`);
  const body = rows.map(
    (row) =>
      markup`<tr>${row.map((text, at) => markup`<td class="${kind(at)}" data-heading="${headings[at]}">${text}</td>`)}</tr>\n`,
  );
  return (
    rows.length > 0 &&
    markup`<div class="scroll" tabindex="0"><table><thead><tr>${head}</tr></thead><tbody>\n${body}</tbody></table></div>`
  );
}

/** Leaves out those with no value. */
export function facts(values: Record<string, string | null | undefined>): Markup {
  const shown = Object.entries(values).map(
    ([name, value]) =>
      value &&
      markup`<div class="${value.length > LONG_FACT ? 'long' : 'short'}"><dt>${name}</dt><dd>${value}</dd></div>`,
  );
  return markup`<dl>${shown}</dl>`;
}
