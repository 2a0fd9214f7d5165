import type { Command } from 'commander';
import { within } from '../core/input-error.ts';
import { parseReplyLine, replyLines } from '../formats/reply-line.ts';
import { verdictOn } from '../library/score.ts';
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
  for (const [place, line] of lines) {
    await writeLine(JSON.stringify(within(place, () => verdictOn(parseReplyLine(line)))));
  }
}
