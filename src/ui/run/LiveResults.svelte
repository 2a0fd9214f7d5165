<script lang="ts">
  import { hasReplies, type RunRecord } from '../../core/records/run.ts';
  import RunCard from '../card/RunCard.svelte';
  import { link } from '../state/route.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { lagging } from './lagging.svelte.ts';

  const { record }: { record: RunRecord } = $props();
  const { active } = useWorkspace();

  const REDRAW_MS = { cpu: 30_000, elsewhere: 4000 };
  const charted = lagging(
    () => record,
    () => (active.busy ? REDRAW_MS[active.current.engine?.backend === 'wasm' ? 'cpu' : 'elsewhere'] : 0),
  );
  const drawn = $derived(charted.value);
</script>

{#if drawn.run.search && hasReplies(drawn)}
  <RunCard record={drawn} />
{:else if hasReplies(drawn)}
  {#await Promise.all( [import('../results/Sections.svelte'), import('../../display/side-by-side.ts')] ) then [{ default: Sections }, { curvesOf }]}
    <Sections
      of={curvesOf([drawn])}
      records={[drawn]}
      onpick={() => (location.hash = link('results', drawn.run.id))}
    />
  {/await}
{/if}
