import { z } from 'zod';
import type { Model } from '../model.ts';
import type { Dialect, Software } from './dialects.ts';

/** What a server tells of itself and of one model. Most tell little. */
export interface Server {
  software?: Software;
  release?: string;
  dialect: Dialect;
  /** Requests go to Ollama's own routes. */
  ollamaApi?: boolean;
  /** The names of all its models. */
  models: string[];
  /** The model's name, the same however it was spelt. */
  name: string;
  build: string;
  quantization?: string;
  window: number | null;
  memoryBytes?: number;
  trainedLength: number | null;
  parameters: number | null;
}

/** A GET, or with a body a POST. It gives undefined for a route that the server lacks. */
export type Ask = (route: string, body?: object) => Promise<unknown>;

export const size = z.int().positive().optional().catch(undefined);

export function servedModel(
  url: string,
  name: string,
  server: Omit<Server, 'dialect' | 'models' | 'build'>,
): Model {
  const { host, pathname } = new URL(url);
  return {
    id: `${server.name}@${host}${pathname === '/v1' ? '' : pathname}`,
    name,
    engine: 'endpoint',
    source: { kind: 'endpoint', url, model: name },
    quantization: server.quantization || 'unknown',
    parameters: server.parameters,
    downloadBytes: 0,
    trainedLength: server.trainedLength,
    ...(server.window !== null && { servedWindow: server.window }),
    architecture: 'unknown',
    thinks: null,
    cacheBytesPerToken: 0,
  };
}
