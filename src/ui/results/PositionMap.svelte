<script lang="ts">
  import type { OnPick } from '../../display/curve.ts';
  import { positionHeatMaps } from '../../display/heat-map.ts';
  import type { Trial } from '../../core/records/trial.ts';
  import HeatMap from '../charts/HeatMap.svelte';
  import Section from '../components/Section.svelte';

  const { trials, onpick }: { trials: Trial[]; onpick: OnPick } = $props();
  const maps = $derived(positionHeatMaps(trials));
</script>

{#if maps.length > 0}
  <Section
    title="Position by length"
    note="Every box of a column holds the same questions, with only the evidence moved."
  >
    {#each maps as map, place (place)}<HeatMap {map} {onpick} />{/each}
  </Section>
{/if}
