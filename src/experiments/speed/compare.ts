import { ascending, groupBy } from '../../core/lists.ts';
import { engineRelease } from '../../core/records/trial.ts';
import { type Estimate, ratioOf } from './estimate.ts';
import { roundScores } from './passes.ts';
import type { SpeedRecord } from './record.ts';
import { type SpeedSummary, summarizeSpeed } from './summary.ts';

/** What must be the same in two results for their ratio to be one of machines. */
const TERMS: Record<string, (record: SpeedRecord) => string> = {
  protocol: ({ protocol }) => String(protocol),
  // WebLLM's f16 and f32 builds can share their weights, and differ in their kernels.
  'model build': ({ engine, model }) =>
    `${engine.build} ${model.engine === 'webllm' ? model.quantization : ''}`,
  engine: (record) => `${record.model.engine} ${engineRelease(record.engine)}`,
  'token counts': ({ settings }) => `${settings.depths.join()} ${settings.replyTokens}`,
};

/** The terms on which two results differ. With any, they have no ratio. */
export function differences(a: SpeedRecord, b: SpeedRecord): string[] {
  return Object.entries(TERMS).flatMap(([name, of]) => (of(a) === of(b) ? [] : name));
}

type Answer = SpeedRecord['answers'][number];

export interface Agreement {
  /** The samples that both replied to. */
  shared: number;
  /** Of those, how many got the same answer, however it was worded. */
  same: number;
  /** The replies that are not the same to the letter. */
  differing: { id: string; a: Answer; b: Answer }[];
}

export function agreementOf(first: SpeedRecord, second: SpeedRecord): Agreement {
  const others = new Map(second.answers.map((answer) => [answer.id, answer]));
  const pairs = first.answers.flatMap((a) => {
    const b = others.get(a.id);
    return b && a.reply !== null && b.reply !== null ? { id: a.id, a, b } : [];
  });
  const differing = pairs.filter(({ a, b }) => a.reply !== b.reply);
  const changed = differing.filter(({ a, b }) => a.answer === null || a.answer !== b.answer);
  return { shared: pairs.length, same: pairs.length - changed.length, differing };
}

export interface Placing {
  record: SpeedRecord;
  summary: SpeedSummary;
  /** Null without a score. */
  rank: number | null;
  /** Its score over the baseline's. These two are null for the baseline itself. */
  ratio: Estimate | null;
  agreement: Agreement | null;
}

/** Results that are like each other, fastest first. */
export interface Ranking {
  baseline: SpeedRecord;
  placings: Placing[];
}

/**
 * Sorts results into rankings. The baseline of each is the chosen result, or else the newest, with whole ones before
 * incomplete ones and this machine's before others. The chosen one's ranking comes first, and then the headline's.
 */
export function rankSpeeds(records: readonly SpeedRecord[], chosenId?: string): Ranking[] {
  function claim(record: SpeedRecord): number {
    if (record.id === chosenId) return 5;
    if (roundScores(record).length === 0) return 0;
    return (record.status === 'done' ? 3 : 1) + (record.imported ? 0 : 1);
  }
  const byClaim = records.toSorted((a, b) => claim(b) - claim(a) || ascending(b.createdAt, a.createdAt));
  const groups = groupBy(byClaim, (record) => JSON.stringify(Object.values(TERMS).map((of) => of(record))));
  const place = ({ baseline, placings }: Ranking): number =>
    baseline.id === chosenId ? 0 : placings[0]?.summary.isHeadline ? 1 : 2;
  return [...groups.values()].map(rankingOf).sort((a, b) => place(a) - place(b));
}

function rankingOf(records: [SpeedRecord, ...SpeedRecord[]]): Ranking {
  const [baseline] = records;
  const placings = records
    .map((record) => ({ record, summary: summarizeSpeed(record) }))
    .sort((a, b) => (b.summary.score?.value ?? 0) - (a.summary.score?.value ?? 0))
    .map(({ record, summary }, place) => ({
      record,
      summary,
      rank: summary.score ? place + 1 : null,
      ratio: record === baseline ? null : ratioOf(roundScores(record), roundScores(baseline)),
      agreement: record === baseline ? null : agreementOf(record, baseline),
    }));
  return { baseline, placings };
}
