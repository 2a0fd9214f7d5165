import type { Command } from 'commander';
import { classifyMachine } from '../lab/classify/classify.ts';
import { parseStateMachine } from '../lab/classify/file.ts';
import { readText, writeLine } from './streams.ts';

export function addClassify(program: Command): void {
  program
    .command('classify')
    .description("print a state machine's level on the ladder, and the size of its monoid")
    .argument('<file>', '{"states": N, "moves": {"name": [next state for 0..N-1]}}; - is standard input')
    .option('--reason', 'add the cycle or the group that decides the level')
    .action(async (file: string, options: { reason?: boolean }) => {
      const { level, size, reason } = classifyMachine(parseStateMachine(await readText(file)));
      await writeLine(JSON.stringify({ level, size, reason: options.reason ? reason : undefined }));
    });
}
