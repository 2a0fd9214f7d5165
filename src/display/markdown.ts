import type { TextTable } from './section.ts';

/** Names come from other people's files, so whatever Markdown, a mention or a bare link would act on is escaped. */
export function markdownText(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').replace(/[\\`*_[\]<>|~&$!#@]|:(?=\/)|(?<=www)\./gi, '\\$&');
}

export function markdownTable({ words, numbers, rows }: TextTable): string {
  const rule = [...words.map(() => '---'), ...numbers.map(() => '--:')];
  const [head = [], ...body] = [[...words, ...numbers], ...rows].map((cells) => cells.map(markdownText));
  return [head, rule, ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function markdownList(items: readonly string[]): string {
  return items.map((item) => `- ${markdownText(item)}`).join('\n');
}
