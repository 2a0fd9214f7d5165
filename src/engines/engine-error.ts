import { messageOf } from '../core/input-error.ts';

/** None of these is ever charged to the model. */
export type EngineErrorKind =
  /** The caller aborted. */
  | 'stopped'
  /** The prompt and the reply's budget do not fit the window. Nothing was cut. */
  | 'too_long'
  /** The model's tokenizer cannot tell the candidates apart by their first token. */
  | 'indistinct'
  /** This browser or device lacks something that the engine needs. */
  | 'unsupported'
  | 'download'
  /** The files arrived, but are not a model that this engine can load. */
  | 'bad_model'
  /** The engine computes wrong numbers on this device. */
  | 'self_check'
  /** The GPU was lost, memory ran out or the worker died. The engine is no longer usable. */
  | 'device_lost'
  /** A server cannot be reached, or has dropped the connection. It may come back. */
  | 'outage'
  /** A server refuses the key, the model or the mode. No other request would fare better. */
  | 'server'
  | 'failed';

/** What was being done when a model failed. */
export type Stage = 'limits' | 'download' | 'load' | 'self-check' | 'known-answers' | 'trial';

export class EngineError extends Error {
  override name = 'EngineError';
  readonly kind: EngineErrorKind;
  /** Set by whoever loaded the model. */
  stage: Stage = 'trial';

  constructor(kind: EngineErrorKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

/** An engine's code is fetched on its first use, so a page that opens offline may still lack it. */
export function engineNotFetched(): EngineError {
  const remedy = 'Check the connection, and try again: after one load it works offline.';
  return new EngineError('download', `The engine that runs this model could not be fetched. ${remedy}`);
}

export function toEngineError(thrown: unknown): EngineError {
  return thrown instanceof EngineError ? thrown : new EngineError('failed', messageOf(thrown));
}

export function throwIfStopped(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new EngineError('stopped', 'Stopped.');
}
