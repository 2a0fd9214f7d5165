import { z } from 'zod';
import { InputError } from '../../../core/input-error.ts';
import { ANSWER_KINDS } from '../../../core/tasks/task.ts';
import { findColumn, optionColumns } from '../tables/columns.ts';
import { metadataOf, type Row } from '../tables/table.ts';
import { answerColumn } from './answer-column.ts';
import { needed, someAnswers } from './answers.ts';
import { type Draft, hasColumns, type Layout, type Surroundings, systemColumn } from './layout.ts';
import { optionColumn } from './option-column.ts';
import { askWithOptions, isLetter, listedOptions, listsOptions, optionsIn } from './options.ts';

const scalar = z.union([z.string(), z.number().transform(String)]);

const ownMetadata = z.object({
  kind: z.enum(ANSWER_KINDS),
  match: z.enum(['any', 'all']).nullish(),
  choices: z.array(scalar).nullish(),
  answerPrefix: z.string().nullish(),
  freeForm: z.boolean().nullish(),
  question: z.string().nullish(),
  name: scalar.nullish(),
  context: scalar.nullish(),
});

const chat = z.array(
  z.object({
    role: z
      .string()
      .trim()
      .toLowerCase()
      .pipe(z.enum(['system', 'user', 'assistant'])),
    content: z.union([
      z.string(),
      z.array(z.object({ text: z.string() })).transform((parts) => parts.map(({ text }) => text).join('\n')),
    ]),
  }),
);

const LONGEST_QUESTION = 1000;

/** Longtrack's own sample lines, and Inspect's datasets. The prompt is theirs, word for word. */
export const samples: Layout = async (surroundings) => {
  const { table, documents } = surroundings;
  if (!hasColumns(table, 'input', 'target') || findColumn(table, 'question') !== 'input') return undefined;
  const needsAssembling =
    findColumn(table, 'context', 'input') ?? optionColumns(table)[0] ?? documents.files[0];
  const namesDocuments = table.delimiter && findColumn(table, 'documents');
  if (needsAssembling || namesDocuments) return undefined;
  const id = findColumn(table, 'id');
  const systemKey = systemColumn(surroundings);
  const plainKey = answerColumn(surroundings, { question: 'input', answer: 'target' });
  const optionKey = await optionColumn(surroundings, 'target', (row) =>
    isOwn(row) ? [] : listedOptions(row, 'choices'),
  );

  return {
    format: table.rows.some(isOwn) ? 'Longtrack samples' : 'Inspect samples',
    columns: { id, system: systemKey, prompt: 'input', answer: 'target', options: 'choices' },
    read(row) {
      if (Object.keys(row.value('files') ?? {}).length > 0) {
        throw new InputError(
          'It needs files in a sandbox, and a model here reads only its prompt. Remove the row.',
        );
      }
      const { input, answerPrefix, system = row.text(systemKey) } = promptOf(row, surroundings);
      const targets = someAnswers(row.list('target'));
      const metadata = metadataOf(row);
      const draft = { name: row.text(id), system, input, question: lastQuestion(input), answerPrefix };
      if (isOwn(row)) {
        const own = checked(metadata);
        return {
          name: own.name ?? draft.name,
          system,
          input,
          question: own.question ?? draft.question,
          answerPrefix: own.answerPrefix ?? answerPrefix,
          kind: own.kind,
          targets,
          match: own.match ?? 'any',
          choices: own.choices ?? undefined,
          freeForm: own.freeForm ?? false,
          shared: own.context ?? undefined,
        };
      }
      const given = listedOptions(row, 'choices');
      const options = given.length === 0 && targets.every(isLetter) ? optionsIn(input) : given;
      const key = options.length > 0 ? optionKey(targets, options) : plainKey(row);
      return {
        ...draft,
        ...key,
        input: key.kind === 'option' && !listsOptions(input, key) ? askWithOptions(input, key) : input,
        match: metadata.match === 'all' ? 'all' : 'any',
        answerPrefix: typeof metadata.answerPrefix === 'string' ? metadata.answerPrefix : answerPrefix,
      };
    },
  };
};

function isOwn(row: Row): boolean {
  return ownMetadata.shape.kind.safeParse(metadataOf(row).kind).success;
}

function checked(metadata: unknown): z.infer<typeof ownMetadata> {
  const { data, error } = ownMetadata.safeParse(metadata);
  if (data) return data;
  throw new InputError(
    `"metadata.${String(error.issues[0]?.path[0])}" is not as a sample line has it. Correct or remove it.`,
  );
}

function promptOf(
  row: Row,
  { notices, asFirstRelease }: Surroundings,
): Pick<Draft, 'input' | 'system' | 'answerPrefix'> {
  if (!Array.isArray(row.value('input'))) return { input: needed(row.text('input'), 'input') };
  const messages = chat.safeParse(row.value('input')).data;
  if (!messages) {
    throw new InputError('"input" must be text, or system, user and assistant messages that hold only text.');
  }
  const answerPrefix = messages.at(-1)?.role === 'assistant' ? messages.pop()?.content.trim() : undefined;
  const opening = asFirstRelease ? 0 : messages.findIndex(({ role }) => role !== 'system');
  const system = messages
    .splice(0, opening)
    .map(({ content }) => content)
    .join('\n\n');
  if (messages.length > 1)
    notices.add("A prompt has one user message, so a chat's turns were joined into one.");
  const isDialogue = messages.some(({ role }) => role === 'assistant');
  const turns = messages.map(({ role, content }) =>
    isDialogue && role !== 'system' ? `${role === 'user' ? 'User' : 'Assistant'}: ${content}` : content,
  );
  return { input: needed(turns.join('\n\n'), 'input'), system: system || undefined, answerPrefix };
}

/** The last paragraph, or failing that the last line, where it is short and asks something. */
export function lastQuestion(prompt: string): string {
  const tail = prompt.trimEnd().slice(-LONGEST_QUESTION - 1);
  const candidates = ['\n\n', '\n'].map((gap) => tail.split(gap).at(-1) ?? '');
  const found = candidates.find(
    (text) => text.length <= LONGEST_QUESTION && /[?？]|^Question:| only\.$/.test(text),
  );
  return found?.replace(/\sAnswer with [^\n]* only\.$/, '').trim() ?? '';
}
