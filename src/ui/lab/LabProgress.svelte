<script lang="ts">
  import { percent } from '../../display/format.ts';
  import { BITS } from '../../lab/record.ts';
  import { recipeLabel } from '../../lab/results/labels.ts';
  import type { LabTask } from '../../lab/stepper.ts';
  import Meter from '../components/Meter.svelte';
  import { lab, recipeOf } from './lab.svelte.ts';

  const { task }: { task: LabTask } = $props();

  const isTesting = $derived(task.kind === 'retest' || lab.curve?.phase === 'testing');
  const activity = $derived(lab.paused ? 'Paused' : isTesting ? 'Testing' : 'Training');
  const rounding = $derived(task.kind === 'retest' && task.bits < BITS.max ? `, at ${task.bits} bits` : '');
  const done = $derived(lab.curve?.done ?? 0);
</script>

<section class="card stack" style:--gap="var(--space-2)" aria-label="Progress">
  <div class="row spread">
    <p>
      <span role="status"><strong>{activity}:</strong> {recipeLabel(recipeOf(task))}{rounding}</span>
      <span class="hint">{lab.at + 1} of {lab.tasks.length} · {percent(done)}</span>
    </p>
    <div class="row">
      <button onclick={() => lab.togglePause()}>{lab.paused ? 'Resume' : 'Pause'}</button>
      <button onclick={() => lab.stop()}>Stop</button>
    </div>
  </div>
  <Meter label="This model" {done} total={lab.curve ? 1 : 0} />
</section>

<style>
  /* In view from the set-up and from every chart. */
  section {
    position: sticky;
    top: var(--space-2);
    bottom: var(--space-2);
    z-index: 1;
    padding: var(--space-3) var(--space-4);
    border-color: var(--accent);
  }

  .hint {
    margin-left: var(--space-2);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
