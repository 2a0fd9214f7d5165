import { type Columns, csvOf } from '../../formats/spreadsheet.ts';
import { speedFlags } from './flags.ts';
import { hostOf } from './labels.ts';
import { MEASURES } from './passes.ts';
import type { Pass, SpeedRecord } from './record.ts';

/** A row a pass. Scripts read the columns by place too: add only at the end. */
export function writeSpeedCsv(record: SpeedRecord): string {
  const { machine, model, engine } = record;
  const flags = speedFlags(record).map(({ kind }) => kind);
  const columns: Columns<Pass> = {
    machine: () => machine.name,
    model: () => model.id,
    stage: ({ stage }) => stage,
    round: ({ round }) => round,
    depth: ({ depth }) => depth,
    prefill_tokens_per_s: MEASURES.prefill,
    decode_tokens_per_s: MEASURES.decode,
    prompt_tokens: ({ usage }) => usage.promptTokens,
    cached_tokens: ({ usage }) => usage.cachedTokens,
    reply_tokens: ({ usage }) => usage.replyTokens,
    prefill_ms: ({ usage }) => usage.prefillMs,
    decode_ms: ({ usage }) => usage.decodeMs,
    wall_first_token_ms: ({ firstTokenMs }) => firstTokenMs,
    wall_ms: ({ wallMs }) => wallMs,
    start_ms: ({ startMs }) => startMs,
    hidden: ({ hidden }) => hidden,
    charging: ({ charging }) => charging,
    power_mode: () => machine.powerMode,
    device: () => hostOf(record),
    engine: () => model.engine,
    engine_version: () => engine.version,
    backend: () => engine.backend,
    threads: () => engine.threads,
    build: () => engine.build,
    protocol: () => record.protocol,
    flags: () => flags.join(' '),
    result: () => record.id,
  };
  return csvOf(columns, record.passes);
}
