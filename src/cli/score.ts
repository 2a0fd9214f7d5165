import type { Command } from 'commander';
import { parseReplyLine } from '../formats/reply-line.ts';
import { InputError } from '../input-error.ts';
import { verdictOn } from '../library/score.ts';
import type { Verdict } from '../scoring/verdict.ts';
import { readText, warn, writeLine } from './streams.ts';

export function addScore(program: Command): void {
  program
    .command('score')
    .description('print a verdict for each reply')
    .argument('<file>', 'JSON lines of {id, reply} or {kind, target, choices, reply}; - is standard input')
    .action(score);
}

async function score(file: string): Promise<void> {
  const text = await readText(file);
  if (text.trim() === '') warn('The input is empty, so there is nothing to score.');
  const lines = text.split(/\r\n?|\n/);
  for (const [index, untrimmed] of lines.entries()) {
    const line = untrimmed.trim();
    if (line !== '') await writeLine(JSON.stringify(verdictAt(line, index + 1)));
  }
}

function verdictAt(line: string, lineNumber: number): Verdict {
  try {
    return verdictOn(parseReplyLine(line));
  } catch (thrown) {
    throw thrown instanceof InputError ? new InputError(`Line ${lineNumber}: ${thrown.message}`) : thrown;
  }
}
