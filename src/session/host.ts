import type { Setup } from '../core/records/setup.ts';
import type { Device } from '../engines/device/device.ts';
import type { EngineProvider } from './load-engine.ts';
import { openSession, type Session, type SessionOptions } from './session.ts';

/** Where models run. The page has one, and so has each command. */
export interface Host {
  device: Device;
  /** Loads nothing until the session is first used. */
  open(setup: Setup, options?: SessionOptions): Session;
}

export function createHost(device: Device, provider: Omit<EngineProvider, 'reached'>): Host {
  const own = { ...provider, reached: new Set<string>() };
  return { device, open: (setup, options) => openSession(setup, own, options) };
}
