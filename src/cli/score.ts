import type { Command } from 'commander';
import { parseReplyLine, replyLines } from '../formats/reply-line.ts';
import { InputError } from '../input-error.ts';
import { gradeReply } from '../scoring/grade.ts';
import { scoreBareKey } from '../scoring/imported.ts';
import type { Verdict } from '../scoring/verdict.ts';
import { generateProblem } from '../tasks/sample.ts';
import { readText, warn, writeLine } from './streams.ts';

export function addScore(program: Command): void {
  program
    .command('score')
    .description('print a verdict for each reply')
    .argument(
      '<file>',
      'JSON lines, or a JSON array, of {id, reply} or {kind, target, choices, reply}; - is standard input',
    )
    .action(score);
}

async function score(file: string): Promise<void> {
  const lines = replyLines(await readText(file));
  if (lines.length === 0) warn('The input is empty, so there is nothing to score.');
  for (const [place, line] of lines) await writeLine(JSON.stringify(verdictOn(line, place)));
}

function verdictOn(line: string, place: string): Verdict {
  try {
    const parsed = parseReplyLine(line);
    // A wrong id or key is refused even with no reply to score.
    const reply = parsed.reply ?? { text: '', mode: 'direct', finish: 'stop' };
    const verdict =
      'id' in parsed
        ? gradeReply(generateProblem(parsed.id), reply)
        : scoreBareKey(parsed.key, parsed.list, reply);
    return parsed.reply ? verdict : { outcome: 'error', score: null, answer: null };
  } catch (thrown) {
    throw thrown instanceof InputError ? new InputError(`${place}: ${thrown.message}`) : thrown;
  }
}
