<script lang="ts">
  import type { Trial } from '../../core/records/trial.ts';
  import type { OnPick } from '../../display/curve.ts';
  import CurvePanels from '../charts/CurvePanels.svelte';
  import Section from '../components/Section.svelte';
  import { capabilityPanel } from '../../display/panels.ts';
  import { capabilityCharts } from './summaries.ts';

  const { trials, onpick }: { trials: Trial[]; onpick: OnPick } = $props();
  const charts = $derived(capabilityCharts(trials).filter(({ curves }) => curves.length > 0));
  const notes = $derived([...new Set(charts.flatMap((chart) => chart.notes))]);
</script>

{#if charts.length > 0}
  <Section
    title="Capabilities"
    note="Each curve pools the same workloads at every length. Their chance levels differ, so compare each with its own dashed line."
  >
    <CurvePanels panels={charts.map(capabilityPanel)} {onpick} {notes} />
    {#each notes as note (note)}<p class="hint">{note}</p>{/each}
  </Section>
{/if}
