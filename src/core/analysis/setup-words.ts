import { distinct, groupBy } from '../lists.ts';
import type { Run } from '../records/run.ts';
import { nameOf, quantizationOf, samplingOf, sortedJson } from '../records/setup.ts';
import type { Trial } from '../records/trial.ts';
import { utcMinute } from '../words.ts';
import { byMode } from './identity.ts';

type Drawing = Pick<NonNullable<Trial['decoding']>, 'topP' | 'topK' | 'presencePenalty'> & {
  temperature?: number | null;
};

const SHOWN_CHARACTERS = 24;

/** Such as "temperature 0.6, top-p 0.95". */
export function samplingInWords(sampling: Drawing | undefined): string {
  if (!sampling || sampling.temperature === 0) return 'greedy';
  const { temperature = null, topP, topK, presencePenalty } = sampling;
  const others = Object.entries({ 'top-p': topP, 'top-k': topK, 'presence penalty': presencePenalty });
  return [
    temperature === null ? "the server's own temperature" : `temperature ${temperature}`,
    ...others.flatMap(([name, value]) => (value === undefined ? [] : `${name} ${value}`)),
  ].join(', ');
}

/** How the replies were really drawn, which a server does not always do as it is asked. */
export function sentInWords(trials: readonly Trial[]): string {
  const written = trials.filter(({ mode, reply }) => reply !== null && mode !== 'likelihood');
  const modes = byMode(written).map(([mode, own]) => {
    const ways = own.flatMap(({ decoding }) => {
      if (!decoding) return [];
      const { seed, think, fields } = decoding;
      const notes = [seed !== undefined && 'seeded', think && 'thinking', fields && sortedJson(fields)];
      return [samplingInWords(decoding), ...notes.filter(Boolean)].join(', ');
    });
    return `${mode}: ${distinct(ways).join(', or ') || 'not recorded'}`;
  });
  return modes.join('; ');
}

/** What was set around the model, by the names that a reader sees. What was left alone is undefined. */
export function setupFacts(run: Run, trials: readonly Trial[]): Record<string, string | undefined> {
  const { label, system, kvCache, extraBody, declared, modes, budget } = run;
  return {
    Label: label,
    Quantisation: quantizationOf(run) + (declared ? ', as declared' : ''),
    'KV cache': kvCache,
    'System prompt': system,
    'Extra request fields': extraBody && sortedJson(extraBody),
    'Reasoning budget': modes.includes('reasoning') ? `${budget} tokens` : undefined,
    Decoding: sentInWords(trials) || undefined,
  };
}

const shortened = (text: string): string =>
  text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;

/** What may tell two runs of one name apart, the most telling first. */
const ASPECTS: ((run: Run) => string)[] = [
  ({ model }) => model.engine,
  quantizationOf,
  ({ model: { source } }) => (source.kind === 'endpoint' ? source.url.replace(/^\w+:\/\//, '') : ''),
  ({ kvCache = 'f16' }) => `${kvCache} cache`,
  ({ system }) => (system === undefined ? 'no system prompt' : `system "${shortened(system)}"`),
  (run) => samplingInWords(samplingOf(run, false)),
  ({ extraBody }) => (extraBody ? shortened(sortedJson(extraBody)) : 'no extra fields'),
  ({ modes }) => modes.join(' and '),
  ({ modes, budget }) => (modes.includes('reasoning') ? `budget ${budget}` : ''),
  (run) => (run.modes.includes('reasoning') ? samplingInWords(samplingOf(run, true)) : ''),
  ({ createdAt }) => utcMinute(createdAt),
  ({ id }) => `run ${id.slice(0, 6)}`,
];

/** A name for each run, with just enough added to tell it from its namesakes. */
export function distinctNames(runs: readonly Run[], names = runs.map(nameOf)): string[] {
  const entries = runs.map((run, place) => ({ run, place, name: names[place] ?? '', notes: [] as string[] }));
  const spelt = ({ name, notes }: (typeof entries)[number]): string =>
    notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
  for (const aspect of [...ASPECTS, undefined]) {
    for (const alike of groupBy(entries, spelt).values()) {
      const notes = alike.map(({ run, place }) => aspect?.(run) ?? `number ${place + 1}`);
      if (distinct(notes).length < 2) continue;
      alike.forEach((entry, at) => notes[at] && entry.notes.push(notes[at]));
    }
  }
  return entries.map(spelt);
}
