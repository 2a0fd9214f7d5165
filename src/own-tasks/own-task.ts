import { BrokenModule, InputError, messageOf } from '../core/input-error.ts';
import { groupBy, meanOf, sumOf } from '../core/lists.ts';
import { randomFrom } from '../core/tasks/random.ts';
import { addTasks } from '../core/tasks/registry.ts';
import { cellKey, formatId, parseId, type SampleAddress } from '../core/tasks/sample-id.ts';
import { resolveSettings } from '../core/tasks/settings.ts';
import type { Problem, Task } from '../core/tasks/task.ts';
import { outlineOf, type TaskDefinition, type TaskOutline } from './definition.ts';
import { makeSample, type OwnSample, type SampleRequest, solveWith } from './make-sample.ts';
import { undiagnosed } from './served.ts';

/** One loaded copy of a task's code. */
export interface TaskCode {
  sample(request: SampleRequest): OwnSample;
  solve(prompt: string): string | undefined;
}

/** The first probes are made several times over, so that a task that varies is refused before any model is asked. */
const COMPARED_PROBES = 32;
const PROBE_TOKENS = 2048;
const VARIES =
  'The task is not deterministic: one id gave two different samples. Draw only from "random", and keep nothing between calls.';

/** Each sample is made by all of `copies`, which must agree. `name` is the module's, for messages. */
export function ownTask(
  { hasSolver, exempt, ...outline }: TaskOutline,
  module: { name: string; hash: string },
  copies: readonly [TaskCode, ...TaskCode[]],
): Task {
  const guesses = new Map<string, (sample: OwnSample) => Guess>();
  let broken: BrokenModule | undefined;

  function sampleAt(address: SampleAddress, makers: readonly TaskCode[], isBare = false): OwnSample {
    if (broken) throw broken;
    const { cell, seed, index } = address;
    const request = {
      settings: resolveSettings(task, cell.settings),
      tokens: cell.tokens,
      seed,
      index,
      isBare,
    };
    try {
      const samples = makers.map((copy) => copy.sample(request));
      if (new Set(samples.map((sample) => JSON.stringify(sample))).size > 1) throw new BrokenModule(VARIES);
      return samples[0] as OwnSample;
    } catch (thrown) {
      const message = `${module.name}, sample ${formatId(address)}: ${messageOf(thrown)}`;
      throw thrown instanceof BrokenModule ? (broken = new BrokenModule(message)) : new InputError(message);
    }
  }

  function guessFor({ cell: asked }: SampleAddress, sample: OwnSample): Guess {
    const cell = { ...asked, tokens: asked.tokens && Math.min(asked.tokens, PROBE_TOKENS) };
    const probe = (index: number): OwnSample[] => {
      try {
        return [sampleAt({ cell, seed: 0, index }, index < COMPARED_PROBES ? copies : [copies[0]], true)];
      } catch (thrown) {
        if (thrown instanceof BrokenModule) throw thrown;
        // It is reported if that sample is ever asked for.
        return [];
      }
    };
    const guess =
      guesses.get(cellKey(cell)) ?? chanceFrom(Array.from({ length: PROBES }, (_, at) => probe(at)).flat());
    guesses.set(cellKey(cell), guess);
    return guess(sample);
  }

  function problemFor(id: string): Problem {
    const address = parseId(id);
    const sample = sampleAt(address, copies);
    return undiagnosed({ ...sample, ...guessFor(address, sample) });
  }

  const solve = hasSolver ? copies[0].solve : undefined;
  const task: Task = { ...outline, own: { ...module, problemFor, solve, exempt } };
  return task;
}

const defined = new WeakMap<TaskDefinition, Task>();

/** A task that a program gives as a value has no file to hash. Its code and its first samples stand in. */
export function addDefinedTask(definition: TaskDefinition): Task {
  const task = defined.get(definition) ?? definedTask(definition);
  defined.set(definition, task);
  addTasks([task]);
  return task;
}

function definedTask(definition: TaskDefinition): Task {
  const outline = outlineOf(definition);
  const code: TaskCode = {
    sample: (request) => makeSample(definition, request),
    solve: (prompt) => solveWith(definition, prompt),
  };
  const settings = resolveSettings(outline, {});
  const samples = Array.from({ length: COMPARED_PROBES }, (_, index) => {
    try {
      return code.sample({ settings, tokens: null, seed: 0, index });
    } catch {
      return null;
    }
  });
  const { int } = randomFrom(JSON.stringify([String(definition.generate), outline.settings, samples]));
  const hash = `js-${Array.from({ length: 12 }, () => int(0, 15).toString(16)).join('')}`;
  return ownTask(outline, { name: `The task ${outline.id}`, hash }, [code, code]);
}

type Guess = Pick<Problem, 'chance' | 'evenChance'>;

/** How many samples of a cell its chance is worked out from. */
const PROBES = 256;
/** In standard errors. The commonest of many targets is well above their mean by luck alone. */
const LUCK = 3.5;

/**
 * For a task that states no chance: one in the number of choices, or of the targets that it gives. Where one target
 * is clearly commoner than that, a model could score its share without reading, so that is the chance.
 */
function chanceFrom(probes: readonly OwnSample[]): (sample: OwnSample) => Guess {
  const total = probes.length;
  const counts = [...groupBy(probes, ({ target }) => target).values()].map(({ length }) => length);
  // Where some target was seen once, others were not seen at all. The share of pairs that agree allows for them.
  const agreeing = sumOf(counts, (count) => count * (count - 1)) / Math.max(total * (total - 1), 1);
  const open = Math.min(1 / Math.max(counts.length, 2), counts.includes(1) || total === 0 ? agreeing : 1);
  const evenOf = ({ choices }: OwnSample): number => (choices ? 1 / choices.length : open);

  const even = meanOf(probes, evenOf) ?? 0;
  const commonest = Math.max(0, ...counts);
  const isSkewed = commonest > even * total + LUCK * Math.sqrt(total * even * (1 - even)) + 2;
  return (sample) =>
    sample.chance !== undefined
      ? { chance: sample.chance }
      : { chance: Math.max(evenOf(sample), isSkewed ? commonest / total : 0), evenChance: evenOf(sample) };
}
