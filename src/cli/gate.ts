import type { Command } from 'commander';
import type { RunRecord } from '../core/records/run.ts';
import { gate, type Outcome } from '../experiments/gate/gate.ts';
import { gateJunit, gateMarkdown } from '../experiments/gate/summary.ts';
import { readGradedRuns } from './graded-runs.ts';
import { maxLossOption, positiveNumber } from './options.ts';
import { writeFile } from './output.ts';
import { writeLine } from './streams.ts';

const STATUSES: Record<Outcome, number> = { pass: 0, fail: 1, cannot_tell: 3 };
/** Last night's trials are older than this, and tonight's are not. */
const MAX_AGE_HOURS = 12;

interface GateFlags {
  baseline: string;
  maxLoss: number;
  maxAge: number;
  junit?: string;
}

export function addGate(program: Command): void {
  program
    .command('gate')
    .description(
      'exit 0 if a run is shown to be as good as a baseline, 1 if worse, and 3 if the data cannot tell',
    )
    .argument('<run>', 'a run file; - is standard input')
    .requiredOption('--baseline <RUN>', 'a run file of the same samples')
    .addOption(maxLossOption())
    .option(
      '--max-age <HOURS>',
      "older trials may be an earlier night's, and do not pass",
      positiveNumber('--max-age'),
      MAX_AGE_HOURS,
    )
    .option('--junit <FILE>', 'write the result as JUnit XML too')
    .action(async (path: string, { baseline: baselinePath, maxLoss: points, maxAge, junit }: GateFlags) => {
      const [run, baseline] = (await readGradedRuns([path, baselinePath])) as [RunRecord, RunRecord];
      const maxLoss = points / 100;
      const found = gate(run, baseline, { maxLoss, maxAge, now: Date.now() });
      if (junit !== undefined) await writeFile(junit, [gateJunit(found, maxLoss)]);
      // Set first, since a reader that closes the pipe must not turn a failure into a pass.
      process.exitCode = STATUSES[found.outcome];
      await writeLine(gateMarkdown(found, run, baseline, maxLoss));
    });
}
