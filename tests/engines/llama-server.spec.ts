import { expect, test } from '@playwright/test';
import { createEndpointEngine, describeServedModel } from '../../src/engines/endpoint/engine.ts';
import { endOfAnswer } from '../../src/experiments/suite/early-stop.ts';
import { findLlamaServer, LLAMA_REMEDY, startLlamaServer } from '../support/llama-server.ts';
import { need } from '../support/optional.ts';
import { tinyModel } from '../support/tiny-model.ts';

const KEY = 'a-key-for-tests';

test(
  'a real server is timed on fixed counts, and hung up on after a committed answer',
  { tag: '@release' },
  async () => {
    const file = await tinyModel({ merges: ['Answer: Ġ7,ĠIĠthink.ĊQ:'], says: 'Answer:Ġ7,ĠIĠthink.ĊQ:' });
    const server = await startLlamaServer(need(findLlamaServer(), LLAMA_REMEDY), file, 1024, KEY);
    try {
      const engine = createEndpointEngine({ key: KEY, findEnd: endOfAnswer });
      await engine.load({ model: await describeServedModel(server.url, 'm', { key: KEY }), window: 0 });
      const fixed = { promptTokens: 512, replyTokens: 20 };
      expect(await engine.time(fixed)).toMatchObject({ ...fixed, cachedTokens: 0 });

      const request = { prompt: 'What is a?', answerPrefix: 'So', think: false, maxTokens: 30 };
      const whole = await engine.generate(request);
      expect(whole.usage.replyTokens).toBe(30);
      expect(await engine.generate({ ...request, expects: { kind: 'number', target: '3' } })).toMatchObject({
        text: 'Answer: 7, I think.',
        finish: 'stop',
        usage: { promptTokens: whole.usage.promptTokens, replyTokens: 1 },
      });
    } finally {
      await server.stop();
    }
  },
);
