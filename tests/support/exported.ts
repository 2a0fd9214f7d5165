import type { RunRecord } from '../../src/core/records/run.ts';
import type { Sources } from '../../src/core/tasks/source.ts';
import { type ExportFormat, exportRun } from '../../src/formats/exports/export.ts';
import type { ExportFile } from '../../src/formats/exports/file.ts';
import { scriptedRun } from './scripted-run.ts';
import { makeTrial } from './trials.ts';

export const textsOf = (files: Iterable<ExportFile>): Record<string, string> =>
  Object.fromEntries(Array.from(files, ({ name, content }) => [name, [...content].join('')]));

export async function exportedTexts(record: RunRecord, format: ExportFormat, sources?: Sources) {
  const { files, notices } = await exportRun(record, format, sources);
  return { files: textsOf(files), notices };
}

/**
 * Both modes, a task that asks for a probability, and every missing outcome. In `direct` mode `ladder/soluble`
 * has 3 right of 4 scored and 3 missing; in `reasoning` mode all 4 are right.
 */
export async function mixedRun(): Promise<RunRecord> {
  const { run, trials } = await scriptedRun(
    [
      { tasks: ['ladder/soluble'], settings: { steps: [4] } },
      { tasks: ['pattern/market'], settings: { ask: ['probability'] }, lengths: [1024] },
    ],
    4,
    ({ id, mode }) => mode === 'reasoning' || !id.endsWith('index=0'),
    { modes: ['direct', 'reasoning'] },
  );
  const missing = (['too_long', 'error', 'unjudged'] as const).map((outcome, place) =>
    makeTrial({ id: `ladder/soluble@2:steps=4:seed=0:index=${4 + place}`, outcome, sample: null }),
  );
  return { run, trials: [...trials, ...missing] };
}
