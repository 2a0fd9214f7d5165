import { getContext, setContext } from 'svelte';
import type { Setup } from '../../core/records/setup.ts';

type Models = () => readonly Setup[];

const KEY = Symbol('chart models');

/** Says whose results the charts inside this component show. A saved chart names them. */
export function nameChartModels(models: Models): void {
  setContext(KEY, models);
}

export function useChartModels(): Models {
  return getContext<Models | undefined>(KEY) ?? (() => []);
}
