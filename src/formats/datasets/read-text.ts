import { InputError } from '../../core/input-error.ts';
import type { Source } from '../../core/tasks/source.ts';
import { unzipAll } from './files/content.ts';
import { Documents } from './files/documents.ts';
import { baseName, type InputFile, withoutExtension } from './files/input-file.ts';
import { ticker } from './progress.ts';
import type { ReadOptions } from './read-dataset.ts';
import { sourceHasher } from './source-id.ts';

export interface TextReading {
  source: Extract<Source, { kind: 'text' }>;
  notices: string[];
}

/** Joins documents, in the order of their names, into one text to pad generated tasks with. */
export async function readOwnText(
  files: readonly InputFile[],
  options: Omit<ReadOptions, 'documents'> = {},
): Promise<TextReading> {
  const tick = ticker(options);
  const notices = new Set<string>();
  await tick('Reading the text');
  const documents = new Documents(await unzipAll(files, notices), {
    tick,
    notices,
    characterMaps: options.characterMaps,
  });
  const texts = await documents.allTexts();
  if (texts.length === 0)
    throw new InputError('There is no text in these files. Give text, Markdown, PDF, Word or HTML.');
  const text = texts.join('\n\n');
  const hasher = await sourceHasher();
  hasher.addText(text);
  const first = withoutExtension(baseName(documents.files[0]?.path ?? ''));
  const name = texts.length > 1 ? `${first} and ${texts.length - 1} more` : first;
  return { source: { id: hasher.id(), name, kind: 'text', text }, notices: [...notices] };
}
