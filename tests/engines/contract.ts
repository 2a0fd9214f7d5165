import { expect } from 'chai';
import type { CallOptions, Engine, LoadRequest, Progress } from '../../src/engines/engine.ts';
import {
  type Cases,
  COUNT,
  DIGITS,
  filler,
  kindOf,
  type Loaded,
  SHARED_CASES,
  stopDuring,
  type Subject,
  unharmedBy,
} from './shared-cases.ts';

const CONTRACT_WINDOW = 4096;

const loadRequest = ({ model, load }: Subject): LoadRequest => ({ model, window: CONTRACT_WINDOW, ...load });

const CASES: Cases = {
  ...SHARED_CASES,

  async 'describes what it loaded, after a self-check'({ loaded }) {
    const { info, loadProgress } = await loaded();
    expect(info).to.include({ window: CONTRACT_WINDOW, chatTemplate: true });
    expect(info.version).to.match(/ \d+\.\d+\.\d+$/);
    expect(info.backend).to.be.oneOf(['webgpu', 'wasm']);
    expect(info.build).to.match(/^\w+:.{16,}/);
    for (const ms of [info.downloadMs, info.loadMs, info.compileMs]) expect(ms).to.be.above(0);
    expect(info.selfCheck?.difference).to.be.within(0, info.selfCheck!.tolerance);
    expect(info.selfCheck?.tolerance).to.be.below(0.5);
    expect(loadProgress.map(({ phase }) => phase)).to.include('self-check');
  },

  async 'keeps to the budget and counts its tokens'({ loaded }) {
    const { engine } = await loaded();
    const { text, finish, usage } = await engine.generate(COUNT);
    expect(finish).to.equal('length');
    expect(text).not.to.equal('');
    expect(text).not.to.contain(COUNT.answerPrefix);
    expect(usage.replyTokens).to.equal(COUNT.maxTokens);
    expect(usage.promptTokens).to.be.within(20, 200);
    expect(usage.cachedTokens).to.be.within(0, usage.promptTokens);
    expect(usage.prefillMs).to.be.at.least(0);
    expect(usage.decodeMs).to.be.at.least(0);
  },

  async 'reports prefill, then the reply as it grows'({ loaded }) {
    const { engine } = await loaded();
    const steps: Progress[] = [];
    const request = { ...COUNT, prompt: filler(600, '3') + COUNT.prompt, maxTokens: 32 };
    const { text, usage } = await engine.generate(request, { onProgress: (step) => steps.push(step) });
    expect(steps.map(({ phase }) => phase).join(' ')).to.match(/^(prefill )+(decode ?)+$/);
    for (const step of steps) {
      if (step.phase === 'decode') expect(text.slice(0, step.text.length)).to.equal(step.text);
      if (step.phase === 'prefill') {
        expect(step.total).to.equal(usage.promptTokens);
        expect(step.done).to.be.within(0, step.total);
      }
    }
  },

  async 'keeps a reply whole when it never commits to an answer'({ loaded }) {
    const { engine } = await loaded();
    const request = { ...COUNT, maxTokens: 12 };
    const whole = await engine.generate(request);
    const expects = { kind: 'label', target: 'kitchen', choices: ['kitchen', 'garden'] };
    const { text, finish, usage } = await engine.generate({ ...request, expects });
    expect({ text, finish }).to.eql({ text: whole.text, finish: 'length' });
    expect(usage).to.include({ promptTokens: whole.usage.promptTokens, replyTokens: 12 });
  },

  async 'refuses what does not fit, and cuts nothing'({ loaded }) {
    const { engine } = await loaded();
    const prompt = filler(4 * CONTRACT_WINDOW);
    await unharmedBy(engine, async () => {
      expect(await kindOf(engine.generate({ ...COUNT, prompt }))).to.equal('too_long');
      expect(await kindOf(engine.likelihood({ prompt: `${prompt}=`, candidates: DIGITS }))).to.equal(
        'too_long',
      );
    });
  },

  async 'counts the reply against the window, to the token'({ loaded }) {
    const { engine } = await loaded();
    const room = CONTRACT_WINDOW - (await engine.generate(COUNT)).usage.promptTokens;
    expect(await kindOf(engine.generate({ ...COUNT, maxTokens: room + 1 }))).to.equal('too_long');
    expect(await kindOf(engine.generate({ ...COUNT, maxTokens: room }, stopDuring('decode')))).to.equal(
      'stopped',
    );
  },

  async 'stops before a call, during prefill and during decoding'({ loaded }) {
    const { engine } = await loaded();
    const long = { ...COUNT, prompt: filler(3000, '5') + COUNT.prompt, maxTokens: 500 };
    const weigh = { prompt: `${filler(3800, '4')}=`, candidates: DIGITS };
    for (const call of [
      () => engine.generate(COUNT, { signal: AbortSignal.abort() }),
      () => engine.generate(long, stopDuring('prefill')),
      () => engine.likelihood(weigh, stopDuring('prefill')),
      () => engine.generate({ ...COUNT, maxTokens: 2000 }, stopDuring('decode')),
    ]) {
      await unharmedBy(engine, async () => expect(await kindOf(call())).to.equal('stopped'));
    }
  },

  async 'refuses candidates that share their first token'({ loaded }) {
    const { engine } = await loaded();
    const call = engine.likelihood({ prompt: 'It is in the', candidates: ['red box', 'red bag', 'hall'] });
    expect(await kindOf(call)).to.equal('indistinct');
  },

  async 'times a fixed number of tokens, with nothing cached'({ loaded }) {
    const { engine } = await loaded();
    await unharmedBy(engine, async () => {
      for (const promptTokens of [40, 600, 600]) {
        const usage = await engine.time({ promptTokens, replyTokens: 48 });
        expect(usage).to.include({ cachedTokens: 0, replyTokens: 48 });
        expect(usage.promptTokens).to.be.within(promptTokens, promptTokens + 2);
        expect(usage.prefillMs).to.be.above(0);
        expect(usage.decodeMs).to.be.above(0);
      }
    });
  },

  async 'refuses to time what does not fit, and stops a timing'({ loaded }) {
    const { engine } = await loaded();
    const kindAt = (promptTokens: number, replyTokens: number, options?: CallOptions) =>
      kindOf(engine.time({ promptTokens, replyTokens }, options));
    await unharmedBy(engine, async () => {
      expect(await kindAt(CONTRACT_WINDOW - 8, 9)).to.equal('too_long');
      expect(await kindAt(3000, 500, stopDuring('prefill'))).to.equal('stopped');
      expect(await kindAt(40, 2000, stopDuring('decode'))).to.equal('stopped');
    });
  },

  async 'lowers the window to the trained length, and names the same build again'({
    subject,
    loaded,
    fresh,
  }) {
    const model = { ...subject.model, trainedLength: 2048 };
    const info = await fresh().load({ ...loadRequest(subject), model });
    expect(info).to.include({ window: 2048, build: (await loaded()).info.build });
  },

  async 'blames the download for a model that is not there'({ subject, fresh }) {
    const call = fresh().load({ ...loadRequest(subject), model: subject.missingModel! });
    expect(await kindOf(call)).to.equal('download');
  },

  async 'is unusable before a load, and after a stopped one'({ subject, fresh }) {
    expect(await kindOf(fresh().generate(COUNT))).to.equal('failed');
    const engine = fresh();
    expect(await kindOf(engine.load(loadRequest(subject), stopDuring('self-check')))).to.equal('stopped');
    expect(await kindOf(engine.generate(COUNT))).to.be.oneOf(['stopped', 'failed']);
  },
};

export const CONTRACT_CASES = Object.keys(CASES);

export interface Contract {
  /** Rejects if the engine breaks the named case. */
  run(name: string): Promise<void>;
  close(): Promise<void>;
}

/** What every engine must do. It needs no test runner, so it runs where the engine does: in Node or in a page. */
export function engineContract(subject: Subject, cases = CASES): Contract {
  let shared: Engine | undefined;
  let loading: Promise<Loaded> | undefined;

  async function load(): Promise<Loaded> {
    const engine = (shared = subject.create());
    const loadProgress: Progress[] = [];
    const info = await engine.load(loadRequest(subject), { onProgress: (step) => loadProgress.push(step) });
    return { engine, info, loadProgress };
  }

  return {
    async run(name) {
      const made: Engine[] = [];
      const fresh = () => made[made.push(subject.create()) - 1]!;
      try {
        await cases[name]!({ subject, loaded: () => (loading ??= load()), fresh });
      } finally {
        for (const engine of made) await engine.dispose();
      }
    },
    close: async () => shared?.dispose(),
  };
}
