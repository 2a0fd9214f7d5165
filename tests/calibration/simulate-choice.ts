import type { Choice } from '../../src/experiments/choose/choice.ts';
import { runChoice } from '../../src/experiments/choose/run-choice.ts';
import { type CellGrid, cellsOf } from '../../src/experiments/suite/cell-grid.ts';
import { runSuite } from '../../src/experiments/suite/run-suite.ts';
import { createSampleService } from '../../src/experiments/suite/sample-service.ts';
import { planned, type Simulated, simulatedHost } from './simulate.ts';

/** A model, and its milliseconds for a prompt. A later question on a context takes a twentieth of that. */
export type Contender = [model: Simulated, ms?: number];

/** A machine with a clock of its own, on which a choice can be run and resumed. The first contender is the reference. */
export function choiceWorld(
  contenders: Record<string, Contender>,
  grid: CellGrid,
  more: Partial<Choice> = {},
) {
  const labels = Object.keys(contenders);
  const world = {
    choice: {
      labels,
      cells: cellsOf(grid),
      fixed: [],
      mode: 'direct',
      budget: 1024,
      seed: 0,
      maxLoss: 0.1,
      count: null,
      faults: [],
      memory: [],
      ...more,
    },
    runs: new Map(),
    now: 0,
    loads: [] as string[],
    asked: [] as string[],
    run,
  };
  const samples = createSampleService();

  async function prepare(place: number) {
    const label = labels[place];
    const [model, ms = 1000] = contenders[label];
    const { model: build, device } = planned(label, [], 0);
    let context = '';
    const { host, onStep } = simulatedHost(label, (asked) => {
      const isCached = context === asked.problem.context;
      const prefillMs = isCached ? ms / 20 : ms;
      context = asked.problem.context;
      world.now += prefillMs;
      world.asked.push(`${label} ${asked.id}`);
      const reply = model(asked);
      const usage = {
        promptTokens: 100,
        cachedTokens: isCached ? 95 : 0,
        replyTokens: 1,
        prefillMs,
        decodeMs: 0,
      };
      return { usage, ...(typeof reply === 'string' ? { text: reply } : reply) };
    });
    world.loads.push(label);
    return {
      setup: { model: build, label },
      host,
      async runTrials(key, plan, kept, { signal, onLife }) {
        const name = `${key.kind} ${key.place}`;
        const record = {
          run: { ...planned(label, [], 0), device, ...plan },
          trials: world.runs.get(name)?.trials ?? [],
        };
        const trials = new Map(record.trials.map((trial) => [trial.id, trial]));
        await runSuite({
          record,
          cells: await samples.sizeCells(plan.suite.cells),
          host: kept,
          samples,
          store: { saveTrial: async (_, trial) => void trials.set(trial.id, trial) },
          signal,
          onStep,
          onTrial: onLife,
        }).finally(() => world.runs.set(name, { ...record, trials: [...trials.values()] }));
      },
    };
  }

  async function run(seconds: number, options = {}) {
    const result = await runChoice(world.choice, seconds, {
      now: () => world.now,
      samples,
      load: async ({ kind, place }) => world.runs.get(`${kind} ${place}`),
      isServed: () => false,
      prepare,
      save: (choice) => void (world.choice = choice),
      ...options,
    });
    return { ...result, of: Object.fromEntries(result.setups.map((setup) => [setup.label, setup])) };
  }
  return world;
}
