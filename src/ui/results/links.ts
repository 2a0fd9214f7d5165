import { link } from '../state/fragment.ts';

export function trialLink(runId: string, { id, mode }: { id: string; mode: string }): string {
  return link('results', runId, { trial: id, mode });
}

export function compareLink(runIds: readonly string[]): string {
  const query = runIds.map((id) => ['compare', id]);
  return link('results', '', query);
}
