import { requireQuestions } from '../questions.ts';
import type { Random } from '../random.ts';
import { list } from '../text/words.ts';

interface Field {
  name: string;
  values: readonly string[];
}

/** A log shows the first few, or as many as there are conditions. */
const FIELDS: readonly Field[] = [
  { name: 'model', values: list('linear tiny small base large wide deep sparse hybrid') },
  { name: 'data', values: list('news reviews tweets emails legal medical recipes patents forums') },
  { name: 'optimizer', values: list('adam sgd lion lamb muon lars adagrad shampoo') },
  { name: 'batch', values: list('8 12 16 24 32 48 64 96') },
  { name: 'lr', values: list('0.1 0.03 0.01 0.003 0.001 0.0003 0.0001') },
  { name: 'schedule', values: list('constant cosine step cyclic plateau inverse') },
  { name: 'dropout', values: list('0.05 0.15 0.2 0.25 0.3 0.4') },
  { name: 'epochs', values: list('2 3 5 10 20 30') },
];
const NEAR_MISSES = 3;
/** Three such runs, with their near misses, are as many as 512 tokens hold. */
const SIBLINGS = 3;

/** A run's near misses then fail two conditions of any other asked run, and so are not near misses of that one. */
const APART = 3;

/** One value for each field. */
export type Setup = string[];

export interface Design {
  fields: readonly Field[];
  /** The fields that the questions name. */
  asked: readonly number[];
}

export interface Sweep {
  /** The asked runs and their near misses. */
  setups: Setup[];
  /** One of `setups` for each question. */
  wanted: Setup[];
  /** For each condition, this many runs meet all the others. */
  nearMisses: number;
  /** It fails two conditions or more of every question, so that a longer log has no more near misses. */
  drawPadding(random: Random): Setup;
}

export function drawDesign(random: Random, conditions: number, version: number): Design {
  const fields = FIELDS.slice(0, Math.max(version === 1 ? 4 : 3, conditions));
  return { fields, asked: random.some([...fields.keys()], conditions).sort((a, b) => a - b) };
}

/** The asked fields in which two runs differ. */
export function differences({ asked }: Design, a: Setup, b: Setup): number[] {
  return asked.filter((i) => a[i] !== b[i]);
}

export function drawSweep(random: Random, design: Design, questions: number, version: number): Sweep {
  if (version === 1 && questions === 1) return loneRun(random, design);
  if (design.asked.length < APART) return grid(random, design, questions);
  return (version === 1 ? farRuns : siblingRuns)(random, design, questions);
}

function anySetup(random: Random, { fields }: Design): Setup {
  return fields.map(({ values }) => random.pick(values));
}

function isAwayFrom(design: Design, setup: Setup, setups: readonly Setup[], distance: number): boolean {
  return setups.every((other) => differences(design, setup, other).length >= distance);
}

function setupAwayFrom(random: Random, design: Design, setups: readonly Setup[], distance: number): Setup {
  for (;;) {
    const setup = anySetup(random, design);
    if (isAwayFrom(design, setup, setups, distance)) return setup;
  }
}

function otherValues({ fields }: Design, wanted: Setup): string[][] {
  return fields.map(({ values }, i) => values.filter((value) => value !== wanted[i]));
}

function withNearMisses(
  random: Random,
  design: Design,
  wanted: Setup,
  varied = design.asked,
  count = NEAR_MISSES,
): Setup[] {
  const { fields, asked } = design;
  const others = otherValues(design, wanted);
  const nearMisses = varied.flatMap((failed) =>
    random.some(others[failed] ?? [], count).map((value) => {
      const setup = fields.map(({ values }, i) => (asked.includes(i) ? wanted[i] : random.pick(values)));
      return setup.with(failed, value) as Setup;
    }),
  );
  return [wanted, ...nearMisses];
}

function loneRun(random: Random, design: Design): Sweep {
  const { asked } = design;
  const wanted = anySetup(random, design);
  const others = otherValues(design, wanted);
  return {
    setups: withNearMisses(random, design, wanted),
    wanted: [wanted],
    nearMisses: NEAR_MISSES,
    drawPadding(padding) {
      const setup = anySetup(padding, design);
      for (const i of padding.some(asked, Math.min(2, asked.length)))
        setup[i] = padding.pick(others[i] ?? []);
      return setup;
    },
  };
}

/** Each asked run has near misses of its own. */
function farRuns(random: Random, design: Design, questions: number): Sweep {
  if (design.asked.length === APART) {
    // No two asked runs can then share a value.
    const fewestValues = Math.min(...design.fields.map(({ values }) => values.length));
    requireQuestions(questions, fewestValues, 'set conditions to 2, or to 4 or more');
  }
  const wanted: Setup[] = [];
  while (wanted.length < questions) wanted.push(setupAwayFrom(random, design, wanted, APART));
  return {
    setups: wanted.flatMap((setup) => withNearMisses(random, design, setup)),
    wanted,
    nearMisses: NEAR_MISSES,
    drawPadding: (padding) => setupAwayFrom(padding, design, wanted, 2),
  };
}

/**
 * A lone run would lie at the centre of its near misses. Here it has siblings that differ from it in one field, and
 * each has near misses in the other fields, so only the question tells them apart.
 */
function siblingRuns(random: Random, design: Design, questions: number): Sweep {
  const { fields, asked } = design;
  // Sets of siblings can then share no value, and more than three could use up a field's.
  if (asked.length === APART)
    requireQuestions(questions, APART * SIBLINGS, 'set conditions to 2, or to 4 or more');
  const axes = random.shuffle(asked);
  const centres: Setup[] = [];
  const setups: Setup[] = [];
  while (centres.length < questions) {
    const axis = axes[(centres.length / SIBLINGS) % axes.length] as number;
    const base = setupAwayFrom(random, design, centres, APART);
    const siblings = random.some(fields[axis]?.values ?? [], SIBLINGS).map((value) => base.with(axis, value));
    if (!siblings.every((sibling) => isAwayFrom(design, sibling, centres, APART))) continue;
    centres.push(...siblings);
    const varied = asked.filter((field) => field !== axis);
    setups.push(
      ...siblings.flatMap((sibling) => withNearMisses(random, design, sibling, varied, SIBLINGS - 1)),
    );
  }
  return {
    setups,
    wanted: random.some(centres, questions),
    nearMisses: SIBLINGS - 1,
    drawPadding: (padding) => setupAwayFrom(padding, design, centres, 2),
  };
}

/** One or two conditions cannot keep runs apart. In a full grid, the runs are each other's near misses. */
function grid(random: Random, design: Design, questions: number): Sweep {
  const { fields, asked } = design;
  let points = [new Map<number, string>()];
  for (const i of asked) {
    const values = random.some(fields[i]?.values ?? [], NEAR_MISSES + 1);
    points = points.flatMap((point) => values.map((value) => new Map(point).set(i, value)));
  }
  requireQuestions(questions, points.length, 'raise conditions');
  const setups = points.map((point) => anySetup(random, design).map((value, i) => point.get(i) ?? value));
  return {
    setups,
    wanted: random.some(setups, questions),
    nearMisses: NEAR_MISSES,
    drawPadding: (padding) => setupAwayFrom(padding, design, setups, asked.length),
  };
}
