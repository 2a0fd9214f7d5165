import { sharedLength } from '../shared-length.ts';

/** The parts of the prompt that a reply may repeat. Each is absent where the prompt is not known. */
export interface PromptParts {
  context?: string;
  question?: string;
  answerPrefix?: string;
}

/** Fewer lines than this may be the model's own words, or a quotation of its evidence. */
const ECHO_LINES = 3;
const ECHO_CHARACTERS = 80;
/** An echo starts within this many lines of the top. Each try is a search of the whole prompt. */
const LINES_TRIED = 4;

/** Stands for the question where a later line asks it again, which after an answer starts a new turn. */
export const QUESTION_ECHO = 'What was asked?';

/** The reply without what it copies from the prompt: a copied value is not a commitment. */
export function dropEcho(reply: string, { context, question, answerPrefix }: PromptParts): string {
  let text = reply;
  if (context) text = dropCopiedLines(dropCopiedOpening(text, context), context);
  if (question) text = dropQuestion(text, question);
  const opening = text.trimStart();
  const repeatsPrefix = answerPrefix && opening.startsWith(`${answerPrefix} `);
  return repeatsPrefix ? opening.slice(answerPrefix.length) : text;
}

function dropQuestion(reply: string, question: string): string {
  const at = reply.indexOf(question);
  if (at < 0) return reply;
  const before = reply.slice(0, at);
  const after = reply.slice(at + question.length);
  const isOpeningOrQuoted = before.trim() === '' || /["“']$/.test(before);
  return isOpeningOrQuoted ? before + after : `${before}\n${QUESTION_ECHO}\n${after}`;
}

function dropCopiedOpening(reply: string, context: string): string {
  const text = reply.trimStart();
  const shared = sharedLength(text, context);
  return shared >= ECHO_CHARACTERS ? text.slice(shared) : reply;
}

function dropCopiedLines(reply: string, context: string): string {
  const lines = reply.split('\n', LINES_TRIED + ECHO_LINES);
  let start = 0;
  for (const [index, line] of lines.slice(0, LINES_TRIED).entries()) {
    const run = lines.slice(index, index + ECHO_LINES);
    const found = run.filter(Boolean).length === ECHO_LINES ? context.indexOf(`\n${run.join('\n')}`) : -1;
    if (found >= 0) {
      const end = start + sharedLength(reply.slice(start), context, found + 1);
      return reply.slice(0, start) + (end === reply.length ? '' : reply.slice(reply.lastIndexOf('\n', end)));
    }
    start += line.length + 1;
  }
  return reply;
}
