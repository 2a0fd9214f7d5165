import { engineRelease } from '../../core/records/trial.ts';
import { counted, listed, whole } from '../../core/words.ts';
import { length } from '../../display/format.ts';
import { describeHost } from '../../engines/device/device.ts';
import type { Estimate } from './estimate.ts';
import type { ClimbEnd, SpeedRecord } from './record.ts';
import { isHeadline, type SpeedSummary } from './summary.ts';

/** Three figures, and all of a whole number's. */
export const figure = (value: number): string => (value >= 99.95 ? whole(value) : value.toPrecision(3));

export const elapsed = (milliseconds: number): string =>
  milliseconds < 999.5 ? `${whole(milliseconds)} ms` : `${figure(milliseconds / 1000)} s`;

export function withInterval(estimate: Estimate | null, show = figure): string {
  if (!estimate) return '–';
  const { value, low, high } = estimate;
  return low === null || high === null ? show(value) : `${show(value)} (${show(low)} to ${show(high)})`;
}

export const hostOf = ({ model, device }: SpeedRecord): string => describeHost(model, device);

export const machineName = (record: SpeedRecord): string => record.machine.name || hostOf(record);

export function backendLabel({ engine: { backend, threads }, device }: SpeedRecord): string {
  if (backend === 'webgpu') return device.gpu?.software ? 'WebGPU, simulated' : 'WebGPU';
  if (backend === 'wasm') return threads === null ? 'CPU' : `CPU, ${counted(threads, 'thread')}`;
  return backend === 'server' ? 'Server' : backend;
}

export function chargingLabel({ passes }: SpeedRecord): string | undefined {
  const states = new Set(passes.flatMap(({ charging }) => charging ?? []));
  if (states.size === 0) return undefined;
  return states.size > 1 ? 'Partly on battery' : states.has(true) ? 'Plugged in' : 'On battery';
}

export const scoreTitle = (record: SpeedRecord): string =>
  isHeadline(record) ? 'Headline score' : `Score with ${record.model.name}`;

/** All that two results must share to be compared. */
export function scoreTerms(record: SpeedRecord): string {
  const { model, engine, settings, protocol } = record;
  const build =
    model.engine === 'endpoint'
      ? 'as its server names it'
      : `${model.quantization}, ${engine.build.replace(/^(\w+:\w{8}).*/, '$1')}`;
  const tokens = `prompts of ${listed(settings.depths.map(length))} tokens, replies of ${settings.replyTokens}`;
  return `${model.name} (${build}) on ${engineRelease(record.engine)}; ${tokens}; protocol ${protocol}`;
}

/** Without a climb that met a limit, more might have fitted. */
export function longestLabel({ climbEnd }: SpeedRecord, { longest }: SpeedSummary): string {
  if (longest === null) return '–';
  const metLimit = climbEnd?.reason === 'memory' || climbEnd?.reason === 'collapse';
  return metLimit ? length(longest) : `${length(longest)} or more`;
}

export function climbSentence(end: ClimbEnd | null): string {
  if (!end) return 'Longer ones were not tried. The climb finds the limit.';
  const at = end.depth === null ? '' : ` at ${length(end.depth)}`;
  return {
    window: end.message ? `The climb passed the model's window${at}.` : "That fills the model's window.",
    memory: `Memory ran out${at}.`,
    collapse: `Speed collapsed${at}, which suggests swapping.`,
    hidden: `Speed collapsed${at} while the tab was hidden. Climb again with it in view.`,
    error: `The engine failed${at}. ${end.message ?? ''}`,
    stopped: `The climb was stopped${at}.`,
    interrupted: `It broke off${at}. If nobody closed it, memory probably ran out.`,
  }[end.reason];
}
