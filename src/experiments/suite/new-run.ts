import { version } from '../../../package.json';
import { randomId, type Run } from '../../core/records/run.ts';
import { checkSetup } from '../../session/check-setup.ts';
import { defaultThinkingSampling } from '../../session/setup-defaults.ts';

/** A run holds its model's defaults as they are now, so that a later release resumes it in the same way. */
export function newRun(asked: Omit<Run, 'id' | 'createdAt' | 'release' | 'thinkingSampling'>): Run {
  const thinkingSampling = asked.modes.includes('reasoning')
    ? defaultThinkingSampling(asked.model)
    : undefined;
  const run = {
    id: randomId(),
    createdAt: new Date().toISOString(),
    release: version,
    ...asked,
    thinkingSampling,
  };
  checkSetup(run, run.modes);
  return run;
}
