<script lang="ts">
  import type { OnPick } from '../../display/curve.ts';
  import { formatHeatMaps } from '../../display/heat-map.ts';
  import type { Trial } from '../../core/records/trial.ts';
  import HeatMap from '../charts/HeatMap.svelte';
  import Section from '../components/Section.svelte';

  const { trials, onpick }: { trials: Trial[]; onpick: OnPick } = $props();
  const maps = $derived(formatHeatMaps(trials));
</script>

{#if maps.length > 0}
  <Section
    title="Level by format"
    note="Every box holds the same traces, so a gap along a row is the format's doing."
  >
    {#each maps as map, place (place)}<HeatMap {map} {onpick} />{/each}
  </Section>
{/if}
