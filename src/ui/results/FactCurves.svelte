<script lang="ts">
  import type { Trial } from '../../core/records/trial.ts';
  import type { OnPick } from '../../display/curve.ts';
  import CurvePanels from '../charts/CurvePanels.svelte';
  import Section from '../components/Section.svelte';
  import { FACTS, factPanels } from '../../display/panels.ts';

  const { trials, onpick }: { trials: Trial[]; onpick: OnPick } = $props();
</script>

{#each FACTS as { fact, title, note } (fact)}
  {const panels = $derived(factPanels(trials, fact))}
  {#if panels.length > 0}
    <Section {title} {note}>
      <CurvePanels {panels} {onpick} />
    </Section>
  {/if}
{/each}
