import { duration, length } from '../../display/format.ts';
import type { SpeedRecord } from '../../experiments/speed/record.ts';
import { guessedPace } from '../../experiments/suite/pace.ts';
import { curvePace } from '../../experiments/speed/curve-pace.ts';
import { speedSeconds } from '../../experiments/speed/duration.ts';
import type { SpeedProgress } from '../../experiments/speed/measure-speed.ts';
import type { CommandHost } from '../host-flags.ts';
import { progressBar } from '../progress-bar.ts';

export interface SpeedBar {
  step(progress: SpeedProgress): void;
  update(record: SpeedRecord): void;
  end(): void;
}

/** The bar fills by time, since a deep pass takes far longer than a shallow one. A climb has no known end. */
export function showSpeedProgress({ model, onGpu, device }: CommandHost): SpeedBar {
  const bar = progressBar('{step}{left}');
  let started = false;
  return {
    step({ stage, round, depth, engine }) {
      if (stage === 'load' || engine) return;
      const step = `${stage === 'warm-up' ? stage : `${stage} ${round + 1}`} at ${length(depth ?? 0)} tokens`;
      if (!started) bar.start(1, 0, { step, left: '' });
      started = true;
      bar.update({ step });
    },

    update(record) {
      const pace = curvePace(record) ?? guessedPace(model, onGpu, device);
      const all = speedSeconds(model, record.settings, pace).fixed;
      const left = record.status === 'done' ? 0 : speedSeconds(model, record.settings, pace, record).fixed;
      bar.update(1 - left / all, { left: left > 0 ? `, ${duration(left)} left` : '' });
    },

    end: () => bar.stop(),
  };
}
