import { z } from 'zod';
import { type Run, type RunRecord, runSchema } from '../../core/records/run.ts';
import { trialSchema } from '../../core/records/trial.ts';
import { type OldSearch, oldSearchSchema } from '../../core/records/version-1-search.ts';
import { SOURCE_ID, type Source } from '../../core/tasks/source.ts';
import { ANSWER_KINDS } from '../../core/tasks/task.ts';
import { type Talk, talkSchema } from '../../demo/talk/record.ts';
import { type SpeedRecord, speedSchema } from '../../experiments/speed/record.ts';
import { type Training, trainingSchema } from '../../lab/record.ts';

export const FORMAT = 'longtrack-backup';
/** It follows the run file's version. */
export const VERSION = 2;

export type Item =
  | { kind: 'setting'; value: { name: string; value: unknown } }
  | { kind: 'model'; value: Run['model'] }
  | { kind: 'source'; value: Source; addedAt: string }
  | { kind: 'run'; value: RunRecord }
  | { kind: 'search'; value: OldSearch }
  | { kind: 'speed'; value: SpeedRecord }
  | { kind: 'talk'; value: Talk }
  | { kind: 'training'; value: Training };

const listed = z.object({ id: z.string().regex(SOURCE_ID), name: z.string(), addedAt: z.iso.datetime() });

const questionSchema = z.object({
  name: z.string(),
  input: z.string(),
  question: z.string(),
  kind: z.enum(ANSWER_KINDS),
  targets: z.array(z.string()),
  match: z.enum(['any', 'all']),
  choices: z.array(z.string()).optional(),
  answerPrefix: z.string().optional(),
  freeForm: z.boolean(),
  context: z.int().nonnegative(),
  tokens: z.int().nonnegative(),
  system: z.string().optional(),
  length: z.int().positive().optional(),
  groups: z.record(z.string(), z.string()).optional(),
  chance: z.number().min(0).max(1).optional(),
});

const line = <K extends string, V extends z.ZodType>(
  kind: K,
  value: V,
): z.ZodObject<{ kind: z.ZodLiteral<K>; value: V }> => z.object({ kind: z.literal(kind), value });

/** Any line after the header. Trials follow their run, and questions their dataset. */
export const lineSchema = z.discriminatedUnion('kind', [
  line('setting', z.object({ name: z.string(), value: z.json() })),
  line('model', runSchema.shape.model),
  line('text', listed.extend({ text: z.string() })),
  line('dataset', listed),
  line('question', questionSchema),
  line('run', runSchema),
  line('trial', trialSchema),
  line('search', oldSearchSchema),
  line('speed', speedSchema.extend({ imported: z.literal(true).optional() })),
  line('talk', talkSchema),
  line('training', trainingSchema),
  // The number of lines between the header and this one.
  line('end', z.int()),
]);

export type Line = z.infer<typeof lineSchema>;

/** Pure ASCII, so that no editor's choice of encoding can change a character. */
function written(value: object): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\x80-\uffff]/g, escape)}\n`;
}

function* linesOf(item: Item): Iterable<object> {
  if (item.kind === 'run') {
    yield { kind: 'run', value: item.value.run };
    for (const value of item.value.trials) yield { kind: 'trial', value };
  } else if (item.kind === 'source') {
    const { value: source, addedAt } = item;
    const listing = { id: source.id, name: source.name, addedAt };
    if (source.kind === 'text') return yield { kind: 'text', value: { ...listing, text: source.text } };
    yield { kind: 'dataset', value: listing };
    for (const value of source.questions) yield { kind: 'question', value };
  } else yield item;
}

const PART_CHARACTERS = 2 ** 22;

/** Holds one item at a time. What is written goes into blobs, which the browser may keep on the disk. */
export async function writeBackup(
  items: AsyncIterable<Item> | Iterable<Item>,
  about: { release: string; createdAt: string },
): Promise<Blob> {
  const parts: Blob[] = [];
  let text = written({ format: FORMAT, version: VERSION, ...about });
  let count = 0;
  for await (const item of items) {
    for (const one of linesOf(item)) {
      count++;
      text += written(one);
      if (text.length < PART_CHARACTERS) continue;
      parts.push(new Blob([text]));
      text = '';
    }
  }
  return new Blob([...parts, text, written({ kind: 'end', value: count })], { type: 'application/jsonl' });
}
