import { ascending, distinct, groupBy } from '../lists.ts';
import type { Run, RunRecord } from '../records/run.ts';
import { identifiesWeights, nameOf, samplingOf, setupKey, sortedJson, weightsOf } from '../records/setup.ts';
import type { Trial } from '../records/trial.ts';
import { byMode, sampleKey } from './identity.ts';
import { wasScored } from './missing.ts';
import { withGaps } from './not-run.ts';
import { distinctNames } from './setup-words.ts';

/** The runs that are known to be of one set-up. */
export interface Pool {
  /** Its label or its model's name, with what tells it from any other pool of that name. */
  name: string;
  model: Run['model'];
  runs: [Run, ...Run[]];
  /** One for each sample and mode, with the gaps that a stopped run left. */
  trials: Trial[];
}

export function poolBySetup(records: readonly RunRecord[]): Pool[] {
  const groups = [...groupBy(records, sameness(records)).values()].flatMap(byReasoning);
  const firsts = groups.map(([{ run }]) => run);
  const namesakes = groupBy(firsts, nameOf);
  const names = firsts.map((run) => {
    const ids = distinct(namesakes.get(nameOf(run))?.map(({ model }) => model.id) ?? []);
    return run.label === undefined && ids.length > 1 ? run.model.id : nameOf(run);
  });
  const spelt = distinctNames(firsts, names);
  return groups.map((own, place) => {
    const [first, ...others] = own;
    const all = own.flatMap(withGaps);
    return {
      name: spelt[place] ?? '',
      model: first.run.model,
      runs: [first.run, ...others.map(({ run }) => run)],
      trials: own.length === 1 ? all : byMode(all).flatMap(([, trials]) => onceEach(trials)),
    };
  });
}

export const buildsOf = ({ trials }: Pick<RunRecord, 'trials'>): string[] =>
  distinct(trials.flatMap(({ engine }) => engine?.build ?? []));

/**
 * Two runs are the same where they were set alike, nothing says that their weights differ, and either the weights
 * are identified or the user gave both one label. Most servers can change their model and keep its name.
 */
function sameness(records: readonly RunRecord[]): (record: RunRecord) => string {
  const builds = new Map(records.map((record) => [record, buildsOf(record)]));
  const alike = groupBy(records, ({ run }) => setupKey(run));
  return (record) => {
    const { run } = record;
    // A run that never reached its engine has no score to mix, so it makes no pool of its own.
    const witness =
      [record, ...(alike.get(setupKey(run)) ?? [])].find(
        (one) => !one.run.search && builds.get(one)?.length,
      ) ?? record;
    const own = builds.get(witness) ?? [];
    // Where a search's trials lie depends on its own answers, so it pools with nothing.
    const isKnown = !run.search && (run.label !== undefined || own.every(identifiesWeights));
    const weights = distinct(own.map(weightsOf)).sort();
    const { engine, quantization } = run.model;
    return JSON.stringify([
      setupKey(run),
      engine,
      quantization,
      weights,
      isKnown || (run.search ? run : witness.run).id,
    ]);
  };
}

type Group = [RunRecord, ...RunRecord[]];

/** The budget and the default sampling bear on `reasoning` mode alone, so they part a group only where they differ. */
function byReasoning(group: Group): Group[] {
  const way = ({ run }: RunRecord): string =>
    run.modes.includes('reasoning') ? sortedJson([run.budget, samplingOf(run, true) ?? 'greedy']) : '';
  return distinct(group.map(way).filter(Boolean)).length > 1 ? [...groupBy(group, way).values()] : [group];
}

/** Takes trials of one mode. Of a sample's repeats, the newest scored one stands. */
function onceEach(trials: readonly Trial[]): Trial[] {
  const kept = new Map<string, Trial>();
  for (const trial of trials) {
    const key = sampleKey(trial.id);
    const known = kept.get(key);
    const lead = known
      ? Number(wasScored(trial)) - Number(wasScored(known)) || ascending(trial.endedAt, known.endedAt)
      : 1;
    if (lead > 0) kept.set(key, trial);
  }
  return [...kept.values()];
}
