import { exposeEngine } from '../engines/bridge.ts';
import { preferFastestAdapterInWorkers } from '../engines/device/adapter.ts';
import { createGgufEngine } from '../engines/gguf/engine.ts';
import { endOfAnswer } from '../experiments/suite/early-stop.ts';

preferFastestAdapterInWorkers();
exposeEngine(createGgufEngine(endOfAnswer));
