import { roundScores } from '../../analysis/speed-passes.ts';
import type { SpeedRecord } from '../../records/speed.ts';
import { type Pace, passSeconds } from '../../runner/pace.ts';
import { curvePace } from '../../runner/speed/curve-pace.ts';
import { guessHere, paceKey, unitOf } from '../state/pace.ts';
import { guessFactors, paces } from '../state/preferences.ts';

/** A smaller model's time is mostly overhead, and says little of any other's. */
const SMALLEST_YARDSTICK = 50e6;

/** Takes a measurement that was made on this machine, never an imported one. */
export function rememberCurve(record: SpeedRecord): void {
  const { model, device, engine, settings } = record;
  const pace = curvePace(record);
  // Runs leave the threads to the engine.
  if (!pace || settings.threads !== null) return;
  const onGpu = engine.backend === 'webgpu';
  const isPartial = roundScores(record).length < settings.repeats;
  if (isPartial && paces.value[paceKey(model, onGpu)]?.growth) return;
  paces.value = { ...paces.value, [paceKey(model, onGpu)]: pace };
  if (model.engine === 'endpoint' || (model.parameters ?? 0) < SMALLEST_YARDSTICK) return;
  const guess = guessHere(model, onGpu, device);
  const reading = (at: Pace): number => passSeconds(Math.max(...settings.depths), 0, model, at);
  const factor = { prefill: reading(pace) / reading(guess), decode: pace.decodeMs / guess.decodeMs };
  guessFactors.value = { ...guessFactors.value, [unitOf(onGpu)]: factor };
}
