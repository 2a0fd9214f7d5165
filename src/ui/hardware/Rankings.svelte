<script lang="ts">
  import { listed } from '../../core/words.ts';
  import { differences, type Ranking } from '../../experiments/speed/compare.ts';
  import { RANKING_NOTE, rankingMarkdown } from '../../experiments/speed/table.ts';
  import CopyButton from '../components/CopyButton.svelte';
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import RankingView from './RankingView.svelte';

  const { rankings }: { rankings: Ranking[] } = $props();
  const markdown = $derived(rankings.map(rankingMarkdown).join('\n'));
</script>

<Section title="Machines" note={rankings.length > 0 ? RANKING_NOTE : undefined}>
  {#snippet controls()}
    {#if rankings.length > 0}
      <CopyButton label="Copy as Markdown" text={markdown} />
    {/if}
  {/snippet}

  {#each rankings as ranking, place (ranking.baseline.id)}
    {const first = $derived(rankings[0] ?? ranking)}
    {#if place > 0}
      <Notice tone="warn">
        <strong>Not comparable.</strong> What follows differs from the first ranking in its
        {listed(differences(first.baseline, ranking.baseline))}, so it is ranked apart, with no ratio between
        the two.
      </Notice>
    {/if}
    <RankingView {ranking} />
  {:else}
    <p class="muted">No results yet. Measure this machine, or import the result files of others.</p>
  {/each}
</Section>
