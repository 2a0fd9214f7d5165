import { speedByLength } from '../../src/core/analysis/speed-by-length.ts';
import { PASSAGE } from '../../src/engines/filler.ts';
import { makeTrial } from '../../tests/support/trials.ts';
import { type Measurement, median, type Row } from './measure.ts';

const PROMPT = PASSAGE.repeat(6);
const REPLY_TOKENS = 48;

/** The counters and our figure come from the same requests. A stopwatch checks both from outside. */
export const counters: Measurement = async (rig) => {
  const given = [rig.model.url, Array<string>(rig.repeats).fill(PROMPT), REPLY_TOKENS] as const;
  const results = await rig.inBarePage((page) => page.evaluate((given) => bare.counted(...given), given));
  const [curve] = speedByLength(results.map(({ usage }) => makeTrial({ usage })));
  const { reading, writing } = curve!.points[0]!;
  const over = (of: (result: (typeof results)[number]) => number): number => median(results.map(of));

  const row = (phase: string, ours: number, theirs: number, stopwatch: number): Row => ({
    what: `our ${phase} speed, against llama.cpp's counters`,
    figure: `${(100 * Math.abs(ours / theirs - 1)).toFixed(1)}% apart`,
    target: 'within 5%',
    met: Math.abs(ours / theirs - 1) <= 0.05,
    detail: `Tokens a second. Ours: ${ours.toFixed(1)}. Its own: ${theirs.toFixed(1)}. By stopwatch: ${stopwatch.toFixed(1)}.`,
  });
  return [
    row(
      'prefill',
      reading!.median,
      over(({ counters }) => counters.prompt_per_second),
      over(({ usage, tokenTimes }) => (1000 * usage.promptTokens) / tokenTimes[0]!),
    ),
    row(
      'decode',
      writing!.median,
      over(({ counters }) => counters.predicted_per_second),
      over(({ tokenTimes: times }) => (1000 * (times.length - 1)) / (times.at(-1)! - times[0]!)),
    ),
  ];
};
