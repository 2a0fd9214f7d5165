import { exposeEngine } from '../engines/bridge.ts';
import { createWebllmEngine } from '../engines/webllm/engine.ts';
import { endOfAnswer } from '../experiments/suite/early-stop.ts';

exposeEngine(createWebllmEngine(endOfAnswer));
