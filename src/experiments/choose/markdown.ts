import { distinct } from '../../core/lists.ts';
import { engineRelease } from '../../core/records/trial.ts';
import { markdownList, markdownTable, markdownText } from '../../display/markdown.ts';
import type { TextTable } from '../../display/section.ts';
import type { ChoiceResult } from './result.ts';
import { basis, CHANGES_NOTE, changesTable, headline, partsTable, remarks, setupsTable } from './words.ts';

export function choiceMarkdown(result: ChoiceResult): string {
  const titled = (title: string, table: TextTable, note = ''): string[] =>
    table.rows.length > 0 ? [`### ${title}`, markdownTable(table), markdownText(note)] : [];
  return `${[
    `## ${markdownText(headline(result))}`,
    markdownTable(setupsTable(result)),
    markdownText(basis(result)),
    markdownList(remarks(result)),
    ...titled('Loss by length and capability, in points', partsTable(result)),
    ...titled('What changed', changesTable(result), CHANGES_NOTE),
    markdownText(provenance(result)),
  ]
    .filter(Boolean)
    .join('\n\n')}\n`;
}

export function provenance({ setups, choice }: ChoiceResult): string {
  const trials = setups.flatMap(({ record }) => record?.trials.find(({ engine }) => engine) ?? []);
  const engines = distinct(trials.map(({ engine }) => engine && engineRelease(engine)));
  const devices = distinct(
    trials.flatMap(({ engine, device }) => (engine?.backend === 'server' ? [] : device)),
  );
  const release = setups[0]?.record?.run.release ?? '';
  return [`Longtrack ${release}`.trim(), `seed ${choice.seed}`, ...engines, ...devices].join('; ');
}
