<script lang="ts">
  import { plot, type PlotOptions } from '@observablehq/plot';
  import { nameOf } from '../../core/records/setup.ts';
  import { setupLabel } from '../../display/labels.ts';
  import { slug } from '../../formats/file-names.ts';
  import { download } from '../results/download.ts';
  import { Action } from '../state/action.svelte.ts';
  import { useChartModels } from './chart-models.ts';
  import { type Chart, pngOf, standaloneSvg } from './standalone.ts';

  type Props = Pick<Chart, 'label' | 'legend'> & { note?: string; options: (width: number) => PlotOptions };

  const { note = '', options, ...chart }: Props = $props();
  const models = useChartModels();
  const action = new Action();

  function draw(width: number): Element {
    const drawn = plot({ width, ...options(width), figure: false });
    drawn.querySelector('style')?.remove();
    return drawn;
  }

  async function save(type: string): Promise<void> {
    const names = new Set(models().map((setup) => `${nameOf(setup)} (${setupLabel(setup)})`));
    const svg = standaloneSvg({ ...chart, draw, notes: [[...names].join('; '), note] });
    const owner = names.size === 1 ? (models().map(nameOf)[0] ?? '') : '';
    const stem = [owner, chart.label].map(slug).filter(Boolean).join('-');
    download(type === 'PNG' ? await pngOf(svg) : svg, `${stem}.${type.toLowerCase()}`);
  }
</script>

<div class="muted">
  {#if action.error}<span role="alert">{action.error}</span>{/if}
  Save
  {#each ['SVG', 'PNG'] as type (type)}
    <button aria-label="Save as {type}: {chart.label}" onclick={() => action.run(() => save(type))}>
      {type}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: end;
    font-size: var(--text-xs);
  }

  button {
    padding: var(--space-1);
    border: 0;
    color: var(--accent);
  }
</style>
