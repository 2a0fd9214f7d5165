<script lang="ts">
  import { distinctNames } from '../../core/analysis/setup-words.ts';
  import { contestSchema } from '../../experiments/choose/contest.ts';
  import Section from '../components/Section.svelte';
  import { compareLink } from '../results/links.ts';
  import Verdict from '../results/Verdict.svelte';
  import { Remembered } from '../state/remembered.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';

  const { store } = useWorkspace();
  const stored = new Remembered('contest', contestSchema, null);

  /** The runs after its pilot, or the pilots if it got no further. */
  async function runsAmong(...pairs: string[][]): Promise<string[] | undefined> {
    const ids = (await store.runs.list()).map(({ run }) => run.id);
    return pairs.find((pair) => pair.every((id) => ids.includes(id)));
  }

  function dismiss(): void {
    if (confirm('Dismiss this contest? Its runs stay on the Results page.')) stored.value = null;
  }
</script>

{#if stored.value}
  {const { contest, decision, fault } = $derived(stored.value)}
  {const [nameA = '', nameB = ''] = $derived(distinctNames(contest.pilots))}
  <Section title="Your last contest" note="{nameA} against {nameB}.">
    {#snippet controls()}
      {#await runsAmong( contest.finalIds, contest.pilots.map(({ id }) => id) ) then ids}
        {#if ids}<a class="button" href={compareLink(ids)}>See the samples</a>{/if}
      {/await}
      <button onclick={dismiss}>Dismiss</button>
    {/snippet}
    {#if decision}
      <Verdict
        comparison={decision}
        parts={decision.parts}
        names={[nameA, nameB]}
        warnings={decision.warnings}
      />
    {:else}
      <p>It has no verdict. {fault} Whatever was run is on the Results page.</p>
    {/if}
  </Section>
{/if}
