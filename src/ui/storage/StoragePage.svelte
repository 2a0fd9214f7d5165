<script lang="ts">
  import { untrack } from 'svelte';
  import { InputError, messageOf } from '../../core/input-error.ts';
  import Meter from '../components/Meter.svelte';
  import Notice from '../components/Notice.svelte';
  import PageHeading from '../components/PageHeading.svelte';
  import { jobs } from '../state/job.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import Backup from './Backup.svelte';
  import Holdings from './Holdings.svelte';
  import { KINDS } from './kinds.ts';
  import { type Kind, listRows, type Row, type Work, workNow } from './rows.ts';
  import Usage from './Usage.svelte';

  const workspace = useWorkspace();
  const { active } = workspace;

  let found: { rows: Row[]; work: Work } | undefined = $state.raw();
  let error = $state('');

  async function refresh(): Promise<void> {
    try {
      found = { rows: await listRows(workspace), work: await workNow(workspace) };
    } catch (thrown) {
      error = messageOf(thrown);
    }
  }

  $effect(() => {
    void jobs.busy;
    void untrack(refresh);
  });

  async function remove(row: Row): Promise<void> {
    if (!confirm(`Delete ${row.name}? ${KINDS[row.kind].loss}`)) return;
    // Another tab may have started on it since the list was made.
    if (row.isUsedBy(await workNow(workspace))) {
      throw new InputError(`${row.name} is in use, here or in another tab. Stop that first.`);
    }
    await row.remove();
    active.saver.retry();
    await refresh();
  }
</script>

<PageHeading
  title="Storage"
  lead="Everything that Longtrack keeps is in this browser, for this address. Another port or browser has a store of its own."
/>
<div class="columns" style:--column="28rem">
  <Usage rows={found?.rows} />
  <Backup onchange={refresh} />
</div>
{#if error}<Notice tone="bad">What is stored could not be listed. {error} Reload to try again.</Notice>{/if}
{#if found}
  {#each Object.keys(KINDS) as Kind[] as kind (kind)}
    {const rows = $derived(found.rows.filter((row) => row.kind === kind))}
    {#if rows.length > 0 || KINDS[kind].none}
      <Holdings words={KINDS[kind]} {rows} work={found.work} onremove={remove} />
    {/if}
  {/each}
{:else if !error}
  <Meter label="Measuring what is stored" />
{/if}
