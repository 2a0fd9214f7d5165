<script lang="ts">
  import { plannedTrials } from '../../core/records/run.ts';
  import { nameOf } from '../../core/records/setup.ts';
  import { counted, whole } from '../../core/words.ts';
  import { suiteLabel } from '../../display/labels.ts';
  import Notice from '../components/Notice.svelte';
  import { readCrashNote } from '../state/crash-note.ts';
  import { jobs } from '../state/job.svelte.ts';
  import { isUnfinished, unfinishedQueue } from '../state/queues.ts';
  import { lockedRuns } from '../state/run-lock.ts';
  import { useWorkspace } from '../state/workspace.ts';

  const { store, active } = useWorkspace();
</script>

{#await Promise.all([store.runs.list().then(unfinishedQueue), lockedRuns()]) then [queue, locked]}
  {const [next, ...later] = queue.filter(isUnfinished)}
  <!-- A choice's runs are resumed with it, on its own page. -->
  {#if next && !jobs.busy && !/^(choice|contest)(-|$)/.test(next.run.suite.name)}
    {const { id } = next.run}
    {const note = readCrashNote(id)}
    <Notice>
      <div class="row spread">
        <span>
          Your last run, {nameOf(next.run)} ({suiteLabel(next.run)}), has
          {whole(next.finished)} of its {whole(plannedTrials(next.run))} trials{later.length > 0
            ? `, with ${counted(later.length, 'more model')} queued`
            : ''}.
          {#if locked.includes(id)}
            It is going on in another tab.
          {:else if note && note.kills > 0}
            One sample has now killed its tab twice, so resuming leaves that sample out.
          {:else if note}
            Its tab was killed.
          {/if}
        </span>
        <button onclick={() => active.resume(queue.map(({ run }) => run.id))}>Resume</button>
      </div>
    </Notice>
  {/if}
{/await}
