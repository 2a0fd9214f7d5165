// Checks the run files in public/references, and writes the list that the page shows.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { withGaps } from '../src/core/analysis/not-run.ts';
import { nameOf } from '../src/core/records/setup.ts';
import { NO_SOURCES } from '../src/core/tasks/source.ts';
import { cardOf } from '../src/experiments/limits/card/card.ts';
import { checkRun } from '../src/experiments/suite/check-run.ts';
import { readRunFile } from '../src/formats/run-file.ts';
import type { Reference } from '../src/ui/card/references.ts';

export const LIST = 'src/ui/card/references.json';
const ENDING = '.longtrack.jsonl';

/** Smallest first. Throws unless every sample can be made again and every reply gets the grade that the file gives it. */
export function checkedReferences(folder = 'public/references'): Reference[] {
  const files = readdirSync(folder).filter((name) => name.endsWith(ENDING));
  const all = files.map((file) => {
    const read = readRunFile(readFileSync(`${folder}/${file}`));
    const { record, checked, disagreements, whyUnverified } = checkRun(read.record, NO_SOURCES);
    const method = readFileSync(`${folder}/${file.replace(ENDING, '.txt')}`, 'utf8').trim();
    const fault =
      read.notices[0] ??
      whyUnverified ??
      (disagreements[0] && `${disagreements[0].id} is ${disagreements[0].here} here.`) ??
      (record.trials.some(({ judgements }) => judgements)
        ? 'A verdict by hand cannot be checked.'
        : undefined) ??
      (checked === 0
        ? 'It has no replies.'
        : method === ''
          ? 'Its .txt file does not say how it was made.'
          : undefined);
    if (fault) throw new Error(`${file}: ${fault}`);
    const { run } = record;
    const card = cardOf({ name: nameOf(run), runs: [run], trials: withGaps(record) });
    return {
      size: run.model.parameters ?? 0,
      reference: { address: `references/${file}`, method, runId: run.id, card },
    };
  });
  return all.sort((a, b) => a.size - b.size).map(({ reference }) => reference);
}

if (import.meta.filename === process.argv[1])
  writeFileSync(LIST, `${JSON.stringify(checkedReferences(), null, 2)}\n`);
