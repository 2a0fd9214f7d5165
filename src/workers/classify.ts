import { expose } from 'comlink';
import { classifyMachine } from '../lab/classify/classify.ts';
import { parseStateMachine } from '../lab/classify/file.ts';

const api = { classify: (text: string) => classifyMachine(parseStateMachine(text)) };

export type ClassifyWorker = typeof api;

expose(api);
