import type { SampleService } from '../suite/sample-service.ts';
import { answerSamples, sustainedDepth } from './protocol.ts';
import type { Pass, SpeedRecord } from './record.ts';
import { keep, type SpeedTest, timePass } from './speed-test.ts';

export type AnswerService = Pick<SampleService, 'prepare' | 'grade'>;

/** A fast machine makes thousands of sustained passes, and saving after each would let it rest. */
const SAVE_EVERY_MS = 5000;

/** Each round takes every depth in turn, so a machine that slows down does not look slow at one depth. */
export async function timeRounds(
  test: SpeedTest,
  stage: 'warm-up' | 'repeat',
  rounds: number,
): Promise<void> {
  for (let round = 0; round < rounds; round++) {
    for (const depth of test.record.settings.depths) {
      await keep(test, await timePass(test, { stage, round, depth }));
    }
  }
}

export async function askSamples(test: SpeedTest, samples: AnswerService): Promise<void> {
  for (const [round, { id, tokens }] of answerSamples(test.record.settings).entries()) {
    const onProgress = test.begin({ stage: 'answers', round, depth: tokens });
    const prepared = await samples.prepare(id, 'direct', 1);
    if ('refusal' in prepared || 'candidates' in prepared.request) throw new Error(`${id} cannot be asked.`);
    let asked: SpeedRecord['answers'][number] = { id, reply: null, answer: null };
    const said = await test.session.ask(prepared.request, { signal: test.signal, onProgress });
    if ('error' in said && !['too_long', 'failed'].includes(said.error.kind)) throw said.error;
    if ('result' in said && 'text' in said.result) {
      const { text, finish } = said.result;
      const { answer } = await samples.grade(id, { text, mode: 'direct', finish });
      asked = { id, reply: text, answer };
    }
    await test.save({ answers: [...test.record.answers, asked] });
  }
}

export async function sustain(test: SpeedTest): Promise<void> {
  const { settings } = test.record;
  const end = test.now() + 1000 * settings.sustainedSeconds;
  const unsaved: Pass[] = [];
  try {
    for (let round = 0; test.now() < end; round++) {
      unsaved.push(await timePass(test, { stage: 'sustained', round, depth: sustainedDepth(settings) }));
      if (test.now() - (unsaved[0] as Pass).startMs >= SAVE_EVERY_MS) await keep(test, ...unsaved.splice(0));
    }
  } finally {
    if (unsaved.length > 0) await keep(test, ...unsaved);
  }
}
