<script lang="ts">
  import { messageOf } from '../../core/input-error.ts';
  import Notice from '../components/Notice.svelte';
  import PageHeading from '../components/PageHeading.svelte';
  import BusyNotice from '../job/BusyNotice.svelte';
  import JobNotices from '../job/JobNotices.svelte';
  import { useWorkspace } from '../state/workspace.ts';
  import { lab } from './lab.svelte.ts';
  import LabProgress from './LabProgress.svelte';
  import LabResults from './LabResults.svelte';
  import LabSetup from './LabSetup.svelte';
  import StoredTrainings from './StoredTrainings.svelte';

  const opened = lab.open(useWorkspace().store);
  const task = $derived(lab.tasks[lab.at]);
</script>

<PageHeading
  title="Which architectures keep track?"
  lead="Train tiny models from scratch on short sequences, in this tab, and test them on far longer ones. This is a small analogue of StateBench's experiment, with two layers and one token a step: it shows a mechanism, and does not predict how a language model will do."
/>

{#await opened then}
  <LabSetup />
  {#if task}<LabProgress {task} />{/if}
  <BusyNotice job={lab} />
  <JobNotices job={lab} />
  <LabResults />
  <StoredTrainings />
{:catch thrown}
  <Notice tone="bad">The stored trainings could not be read: {messageOf(thrown)} Reload the page.</Notice>
{/await}
