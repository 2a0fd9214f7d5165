import type { Command } from 'commander';
import { parseReplyLine, replyLines } from '../formats/reply-line.ts';
import { InputError } from '../core/input-error.ts';
import { verdictOn } from '../library/score.ts';
import type { Verdict } from '../core/scoring/verdict.ts';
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
  for (const [place, line] of lines) await writeLine(JSON.stringify(verdictAt(line, place)));
}

function verdictAt(line: string, place: string): Verdict {
  try {
    return verdictOn(parseReplyLine(line));
  } catch (thrown) {
    throw thrown instanceof InputError ? new InputError(`${place}: ${thrown.message}`) : thrown;
  }
}
