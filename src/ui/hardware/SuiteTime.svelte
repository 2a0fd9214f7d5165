<script lang="ts">
  import { counted } from '../../core/words.ts';
  import { duration } from '../../display/format.ts';
  import { curvePace } from '../../experiments/speed/curve-pace.ts';
  import type { SpeedRecord } from '../../experiments/speed/record.ts';
  import { planRun } from '../../experiments/suite/plan.ts';
  import { findSuite } from '../../experiments/suite/suites.ts';
  import { samplesWorker } from '../state/workers.ts';

  const { record }: { record: SpeedRecord } = $props();
  const suite = findSuite('standard');
  const sizing = samplesWorker().sizeCells(suite.cells);
  const pace = $derived(curvePace(record));
  const deepest = $derived(record.passes.reduce((most, { depth }) => Math.max(most, depth), 0));
</script>

{#if pace}
  <div>
    <dt>The standard suite takes</dt>
    {#await sizing}
      <dd>…</dd>
    {:then cells}
      {const { seconds, pastWindow } = $derived(
        planRun({ model: record.model, pace, suite, cells, modes: ['direct'], budget: 0 }),
      )}
      <dd>about {duration(seconds)} {record.imported ? 'there' : 'here'}</dd>
      <dd class="hint">
        With this model, in direct mode.
        {#if cells.some(({ tokens }) => tokens > deepest)}Rough: its prompts are longer than those timed.{/if}
        {#if pastWindow.length > 0}Without {counted(pastWindow.length, 'cell')} past the model's window.{/if}
      </dd>
    {:catch}
      <dd class="hint">The suite could not be sized. Reload the page.</dd>
    {/await}
  </div>
{/if}
