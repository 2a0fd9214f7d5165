<script lang="ts">
  import { length } from '../../display/format.ts';
  import { chooseBuild, ENTRIES } from '../../engines/catalogue/choose.ts';
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import Table from '../components/Table.svelte';
  import { Action } from '../state/action.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import ModelRow from './ModelRow.svelte';

  const { device, ownModels } = useWorkspace();
  const action = new Action();

  const LENGTHS = [1, 2, 4, 8, 16, 32, 64, 128].map((n) => n * 1024);
  let tokens = $state(4096);
  let everyBuild = $state(false);

  const listed = $derived(
    ENTRIES.flatMap((entry) =>
      everyBuild ? entry.builds : (chooseBuild(entry, device) ?? entry.builds.slice(0, 1)),
    ),
  );
</script>

<Section title="Catalogue">
  {#snippet controls()}
    <label class="row hint"><input type="checkbox" bind:checked={everyBuild} /> Show every build</label>
    <label class="row hint">
      Memory at
      <select bind:value={tokens}>
        {#each LENGTHS as one (one)}<option value={one}>{length(one)} tokens</option>{/each}
      </select>
    </label>
  {/snippet}
  {#if action.error}<Notice tone="bad">{action.error}</Notice>{/if}
  <Table
    label="Models"
    words={['Model', 'Build', 'Architecture', 'Thinks']}
    numbers={['Download', 'Trained length', 'Memory']}
    actions
  >
    {#each ownModels.list as model (model.id)}<ModelRow {model} {tokens} {action} own />{/each}
    {#each listed as model (model.id)}<ModelRow {model} {tokens} {action} />{/each}
  </Table>
</Section>
