<script lang="ts">
  import { isOverruled, judgeInWords, rulingOn } from '../../core/records/judgement.ts';
  import type { RunRecord } from '../../core/records/run.ts';
  import { counted, whole } from '../../core/words.ts';
  import type { OnPick } from '../../display/curve.ts';
  import type { Model } from '../../engines/model.ts';
  import Meter from '../components/Meter.svelte';
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import BusyNotice from '../job/BusyNotice.svelte';
  import JobNotices from '../job/JobNotices.svelte';
  import { modelsToOffer } from '../job/models-to-offer.ts';
  import { jobs } from '../state/job.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { judging } from './judging.svelte.ts';

  const { record, onpick }: { record: RunRecord; onpick: OnPick } = $props();
  const workspace = useWorkspace();

  const isOwn = $derived(judging.runId === record.run.id);
  const busy = $derived(isOwn && judging.busy);
  const models = $derived(modelsToOffer(workspace, judging.models));
  let judgeId = $derived(judging.models[0]?.id ?? '');
  const judge = $derived(models.find(({ id }) => id === judgeId));

  const waiting = $derived(record.trials.filter(({ outcome }) => outcome === 'unjudged'));
  const unreadable = $derived(waiting.filter(({ judgements }) => judgements?.length).length);
  const decided = $derived(record.trials.filter(rulingOn));
  const judges = $derived([
    ...new Set(decided.map((trial) => (isOverruled(trial) ? 'you' : judgeInWords(trial)))),
  ]);

  const judgeWith = (model: Model): void => void judging.start(record.run.id, model, workspace);
</script>

{#if waiting.length + decided.length > 0}
  <Section
    title="Judging"
    note={waiting.length === 0 && decided.every(isOverruled)
      ? 'Your verdicts count in every score, and exports mark them as yours.'
      : 'A judge sees the question, the key and the reply. Choose a strong model, and read some of its verdicts: you can overrule each.'}
  >
    {#if decided.length > 0}
      <p>
        <button class="link" onclick={() => onpick({ name: 'Judged answers', trials: decided })}>
          {counted(decided.length, 'answer')} judged
        </button>
        by {judges.join(' and ')}.
      </p>
    {/if}
    {#if waiting.length > 0}
      <Notice tone="warn">
        No rule could settle
        <button class="link" onclick={() => onpick({ name: 'Waiting for a judge', trials: waiting })}>
          {counted(waiting.length, 'answer')}
        </button>. They count as missing, and rules mostly settle the right answers, so do not quote this
        run's score before they are judged.
        {#if unreadable > 0}For {whole(unreadable)} of them a judge gave no verdict that could be read.{/if}
      </Notice>
      <div class="row">
        <select aria-label="Judge" disabled={busy} bind:value={judgeId}>
          <option value="" disabled>Choose a judge</option>
          {#each models as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
        {#if busy}
          <button onclick={() => judging.stop()}>Stop</button>
        {:else}
          <button disabled={!judge || jobs.busy} onclick={() => judge && judgeWith(judge)}>Judge them</button>
        {/if}
      </div>
      <BusyNotice job={judging} />
    {/if}
    {#if busy && judging.progress?.phase === 'download'}
      <Meter label="Downloading the judge" done={judging.progress.done} total={judging.progress.total} />
    {:else if busy}
      <Meter label="Judging" done={judging.done} total={judging.total} />
    {/if}
    {#if isOwn}<JobNotices job={judging} onfallback={judgeWith} />{/if}
  </Section>
{/if}
