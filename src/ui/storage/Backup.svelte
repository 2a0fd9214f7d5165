<script lang="ts">
  import FileButton from '../components/FileButton.svelte';
  import Meter from '../components/Meter.svelte';
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import { useWorkspace } from '../state/workspace.ts';
  import { backupState } from './backup-state.svelte.ts';

  const { onchange }: { onchange: () => void } = $props();
  const workspace = useWorkspace();
  const { action } = backupState;
  const report = $derived(backupState.report);
</script>

<Section
  title="Backup"
  note="One file holds your runs, datasets, speed results, talks, trainings, settings and list of models. It holds no model weights and no API keys. Restoring adds what is missing here, and replaces nothing."
>
  <div class="row">
    <button class="primary" disabled={action.busy} onclick={() => backupState.backUp()}>
      Back up everything
    </button>
    <FileButton
      label="Restore a backup"
      disabled={action.busy}
      onfiles={(files) => backupState.restore(files, workspace).then(onchange)}
    />
    {#if action.busy}<button onclick={() => backupState.stop()}>Stop</button>{/if}
  </div>
  {#if action.busy}<Meter label="The backup file" {...backupState.progress} />{/if}
  {#if action.error}<Notice tone="bad">{action.error}</Notice>{/if}
  {#if report}
    <Notice tone="good">
      <p>{report.summary}</p>
      {#each report.notices as notice, place (place)}<p>{notice}</p>{/each}
      {#if report.needsReload}
        <button class="link" onclick={() => location.reload()}>Reload to use what was restored</button>
      {/if}
    </Notice>
  {/if}
</Section>
