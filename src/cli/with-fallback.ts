import { fallbackLabel } from '../display/placement.ts';
import { nextBuild } from '../engines/catalogue/fallback.ts';
import { EngineError } from '../engines/engine-error.ts';
import type { CommandHost } from './host-flags.ts';
import { warn } from './streams.ts';

/** Does the work on the host. While the model fails before it has given a reply, it goes on to the host's fallbacks. */
export async function withFallback(
  host: CommandHost,
  work: (host: CommandHost, onReply: () => void) => Promise<void>,
): Promise<void> {
  let hasReplied = false;
  try {
    await work(host, () => (hasReplied = true));
  } catch (thrown) {
    if (!(thrown instanceof EngineError) || thrown.kind === 'stopped' || hasReplied) throw thrown;
    const { model, device } = host;
    const next = host.fallback(thrown.kind);
    if (next) {
      warn(`${model.id} failed. ${thrown.message}`);
      warn(`Trying ${fallbackLabel(model, next)}.`);
      return withFallback(next, work);
    }
    const other = nextBuild(host, thrown.kind, device);
    if (other && other.id !== model.id) thrown.message += ` --model ${other.id} uses the GGUF engine.`;
    throw thrown;
  }
}
