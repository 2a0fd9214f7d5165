import { generateIntegration, generateReasoning, generateRetrieval } from './documents/generate.ts';
import { generateLadder } from './ladder/generate.ts';
import { LEVELS } from './ladder/levels.ts';
import { BOUTS } from './pattern/bouts.ts';
import { eventsStage } from './pattern/events.ts';
import { flakyTestsStage } from './pattern/flaky-tests.ts';
import { generatePattern } from './pattern/generate.ts';
import { marketStage } from './pattern/market.ts';
import { preferencesStage } from './pattern/preferences.ts';
import type { Stage } from './pattern/scene.ts';
import { STEADY } from './pattern/steady.ts';
import { generateConfig } from './recall/config.ts';
import { generateConversation } from './recall/conversation.ts';
import { generateExperiments as generateRunLog } from './recall/experiments.ts';
import { generateNewswire } from './recall/newswire.ts';
import type { Generate } from './task.ts';
import { generateCodebase } from './tracking/codebase.ts';
import { generateExperiments } from './tracking/experiments.ts';
import { generateLedger } from './tracking/ledger.ts';
import { eventsOf } from './tracking/tasks.ts';
import { generateWorld } from './tracking/world.ts';

type Entry = readonly [id: string, generate: Generate];

const pattern = (id: string, stage: Stage): Entry => [
  id,
  (request, version) => generatePattern(version === 1 ? STEADY : BOUTS, stage, request),
];

const tracking = (id: string, generate: typeof generateLedger): Entry => [
  id,
  (request, version) => generate(request, eventsOf(id, request), version === 1 ? 1 : 2),
];

/** By the id of each task in the registry. */
export const GENERATORS = new Map<string, Generate>([
  ...LEVELS.map((level): Entry => [
    `ladder/${level}`,
    (request, version) => generateLadder(level, version, request),
  ]),
  ['recall/config', generateConfig],
  ['recall/experiments', generateRunLog],
  ['recall/conversation', generateConversation],
  ['recall/newswire', generateNewswire],
  tracking('tracking/codebase', generateCodebase),
  tracking('tracking/experiments', generateExperiments),
  tracking('tracking/ledger', generateLedger),
  tracking('tracking/world', generateWorld),
  pattern('pattern/flaky-tests', flakyTestsStage),
  pattern('pattern/preferences', preferencesStage),
  pattern('pattern/market', marketStage),
  pattern('pattern/events', eventsStage),
  ['documents/retrieval', generateRetrieval],
  ['documents/integration', generateIntegration],
  ['documents/reasoning', generateReasoning],
]);
