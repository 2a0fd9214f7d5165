import { messageOf } from '../../core/input-error.ts';
import { hasReplies } from '../../core/records/run.ts';
import { trialKey } from '../../core/records/trial.ts';
import { withoutAnyKey } from '../../engines/endpoint/secrets.ts';
import type { ChoiceHost } from '../../experiments/choose/run-choice.ts';
import type { ReadySetup } from '../../experiments/choose/setup-switcher.ts';
import type { WatchedCall } from '../../experiments/choose/watch.ts';
import { newRun } from '../../experiments/suite/new-run.ts';
import { runSuite } from '../../experiments/suite/run-suite.ts';
import { createSampleService } from '../../experiments/suite/sample-service.ts';
import { openBrowserHost } from '../browser/browser-host.ts';
import type { CommandHost, HostFlags } from '../host-flags.ts';
import { openServerHost } from '../server-host.ts';
import type { ChoiceFolder } from './folder.ts';
import type { ListedSetup } from './setup-list.ts';
import { type StartedServer, startServer } from './started-server.ts';

/** Runs a choice's set-ups on their servers or in a headless browser, and keeps their runs in the folder. */
export function commandHost(
  setups: readonly ListedSetup[],
  folder: ChoiceFolder,
  flags: Omit<HostFlags, 'model'>,
): Pick<ChoiceHost, 'now' | 'samples' | 'load' | 'isServed' | 'prepare' | 'save'> {
  const samples = createSampleService();

  async function hostFor(
    place: number,
    { model, endpoint, setup, key }: ListedSetup,
    call: WatchedCall,
  ): Promise<CommandHost> {
    if (endpoint !== undefined) return openServerHost(endpoint, { ...flags, model }, key, call);
    const { record } = await folder.open({ place, kind: 'main' });
    const resumedModel = record && hasReplies(record) ? record.run.model.id : undefined;
    return openBrowserHost({ ...flags, model, kvCache: setup.kvCache, resumedModel }, call.signal);
  }

  async function prepare(place: number, call: WatchedCall): Promise<ReadySetup> {
    const listed = setups[place] as ListedSetup;
    const { command, endpoint = '', key } = listed;
    let server: StartedServer | undefined;
    // A server that has died says more of why than a refused connection does.
    const explained = (thrown: unknown): never => {
      const message = server?.whyEnded();
      throw message || (command && !server)
        ? new Error(withoutAnyKey(message ?? messageOf(thrown), key))
        : thrown;
    };
    try {
      server = command && (await startServer(command, endpoint, call));
      const own = await hostFor(place, listed, call);
      const setup = { ...listed.setup, model: own.model };
      return {
        setup,
        host: own,
        async runTrials(runKey, plan, host, { signal, onProgress, onLife }) {
          const entry = await folder.open(runKey);
          const kept = entry.record && hasReplies(entry.record) ? entry.record : undefined;
          const run = kept
            ? { ...kept.run, suite: plan.suite }
            : newRun({ ...setup, ...plan, device: own.device });
          const record = { run, trials: kept?.trials ?? [] };
          const trials = new Map(record.trials.map((trial) => [trialKey(trial), trial]));
          await runSuite({
            // The server may be at another address than it was.
            record: { ...record, run: { ...run, model: own.model } },
            cells: await samples.sizeCells(run.suite.cells),
            host,
            isTimed: true,
            samples,
            store: entry.file.storeFor(record),
            signal: AbortSignal.any([signal, ...(server ? [server.gone] : [])]),
            onProgress,
            onTrial(trial) {
              trials.set(trialKey(trial), trial);
              onLife();
            },
          })
            .catch(explained)
            .finally(() => (entry.record = { run, trials: [...trials.values()] }));
        },
        memoryBytes: () => server?.memoryBytes(),
        async close() {
          await own.close();
          await server?.stop();
        },
      };
    } catch (thrown) {
      try {
        return explained(thrown);
      } finally {
        await server?.stop();
      }
    }
  }

  return {
    now: Date.now,
    samples,
    load: async (key) => (await folder.open(key)).record,
    isServed: (place) => setups[place]?.endpoint !== undefined,
    prepare,
    save: folder.save,
  };
}
