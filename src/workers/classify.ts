import { expose } from 'comlink';
import { classifyMachine } from '../analysis/machine/classify.ts';
import { parseStateMachine } from '../formats/state-machine.ts';

const api = { classify: (text: string) => classifyMachine(parseStateMachine(text)) };

export type ClassifyWorker = typeof api;

expose(api);
