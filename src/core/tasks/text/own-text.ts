import { InputError } from '../../input-error.ts';
import type { Random } from '../random.ts';
import type { Source } from '../source.ts';
import type { SettingSpec } from '../task.ts';

type Text = Extract<Source, { kind: 'text' }>;

const NO_TEXT = 'none';

export const OWN_TEXT: SettingSpec = {
  summary: "A text of your own, to take the place of the task's padding.",
  default: NO_TEXT,
  takesText: true,
};

/** Short enough that a page can be filled closely. */
const PASSAGE = /\S(?:.{0,150}?[.!?](?= )|.{0,60}?[。！？]|.{0,150}(?= |$)|.{0,60})/gu;

const cut = new WeakMap<Text, string[]>();

/** The text, a line at a time, from a drawn place to its end and then from its start. Nothing is used twice. */
export function passagesOf(source: Text, random: Random): () => string {
  // Control characters would end a line of code, or the comment that holds the passage.
  const passages = cut.get(source) ?? source.text.replaceAll(/[\s\p{Cc}]+/gu, ' ').match(PASSAGE) ?? [];
  cut.set(source, passages);
  const first = random.int(0, Math.max(passages.length - 1, 0));
  let used = 0;
  return () => {
    if (used < passages.length) return passages[(first + used++) % passages.length] as string;
    throw new InputError(
      `The text "${source.name}" is too short to fill this length. Give a longer text or fewer tokens.`,
    );
  };
}
