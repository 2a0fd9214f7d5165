<script lang="ts">
  import { missingInWords, whyMissing } from '../../core/analysis/why-missing.ts';
  import { plannedTrials } from '../../core/records/run.ts';
  import { nameOf } from '../../core/records/setup.ts';
  import { counted, whole } from '../../core/words.ts';
  import { duration } from '../../display/format.ts';
  import { buildLabel, runInWords } from '../../display/labels.ts';
  import { pastServerWindow } from '../../experiments/suite/schedule.ts';
  import { secondsLeft } from '../../experiments/suite/time-left.ts';
  import Meter from '../components/Meter.svelte';
  import Notice from '../components/Notice.svelte';
  import PageHeading from '../components/PageHeading.svelte';
  import JobNotices from '../job/JobNotices.svelte';
  import { compareLink } from '../results/links.ts';
  import { jobs } from '../state/job.svelte.ts';
  import { paceOf } from '../state/pace.ts';
  import { link } from '../state/route.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import CurrentTrial from './CurrentTrial.svelte';
  import LiveResults from './LiveResults.svelte';

  const { active, device } = useWorkspace();

  const STATUS_WORDS = {
    idle: '',
    running: 'Running',
    stopping: 'Stopping',
    stopped: 'Stopped',
    failed: 'Could not go on',
    done: 'Finished',
  };

  const { record, engine, cells, began } = $derived(active.current);
  const tooLong = $derived(record && !record.run.search ? pastServerWindow(record).length : 0);
  const missing = $derived(whyMissing(record?.trials ?? []));
  const { errors } = $derived(missing);
  const status = $derived.by(() => {
    if (active.wait) return 'Waiting for the server';
    const hasGaps = active.status === 'done' && missingInWords(missing) !== '';
    return hasGaps ? 'Finished, with scores missing' : STATUS_WORDS[active.status];
  });
  const several = $derived(active.runIds.length > 1);
  const resultsLink = $derived(several ? compareLink(active.runIds) : link('results', active.runIds[0]));

  const seconds = $derived(60 * (record?.run.search?.minutes ?? 0));
  const spent = $derived.by(() => {
    const last = record?.trials.at(-1);
    if (active.status === 'done') return seconds;
    return began && last ? Math.min(Math.max((Date.parse(last.endedAt) - began.at) / 1000, 0), seconds) : 0;
  });

  function startAnother(): void {
    location.hash = link('run', record?.run.search ? '' : 'suite');
    active.dismiss();
  }

  const lead = $derived.by(() => {
    if (!record) return '';
    const { id, model } = record.run;
    const place = several ? `Model ${active.runIds.indexOf(id) + 1} of ${active.runIds.length}. ` : '';
    const cpu = `the CPU with ${counted(engine?.threads ?? 1, 'thread')}`;
    const where =
      engine && engine.backend !== 'server' ? `, on ${engine.backend === 'webgpu' ? 'WebGPU' : cpu}` : '';
    return `${place}${runInWords(record.run)}. Engine: ${buildLabel(model)}${where}.`;
  });
</script>

<PageHeading title={record ? nameOf(record.run) : 'Run'} {lead}>
  {#if active.busy}
    <button disabled={active.status === 'stopping'} onclick={() => active.stop()}>Stop</button>
  {:else}
    <button onclick={startAnother}>New run</button>
    {#if active.status !== 'done' || active.canResume}
      <button disabled={jobs.busy} onclick={() => active.resume(active.runIds)}>
        {record?.run.search ? 'Keep going' : 'Resume'}
      </button>
    {/if}
    <a class="button primary" href={resultsLink}>See the results</a>
  {/if}
</PageHeading>

<JobNotices job={active} onfallback={(model, { runId = '' }) => active.fallBack(runId, model)} />

{#if record}
  {const { run, trials } = $derived(record)}
  <section class="card stack" aria-label="Progress">
    <div class="row spread">
      <p>
        <strong role="status">{status}</strong>
      </p>
      <p class="muted">
        {run.search ? '' : `${whole(trials.length)} of`}
        {counted(plannedTrials(run) || trials.length, 'trial')}
        {#if missingInWords(missing)}· no score for {missingInWords(missing)}{/if}
        {#if active.busy && engine && !active.wait}
          · about {duration(
            run.search ? seconds - spent : secondsLeft(record, cells, paceOf(run.model, device), began),
          )} left
        {/if}
      </p>
    </div>
    {#if run.search}
      <Meter label="Seconds" done={Math.round(spent)} total={Math.ceil(seconds)} />
    {:else}
      <Meter label="Trials" done={trials.length} total={plannedTrials(run)} />
    {/if}
    {#if errors > 0}
      <Notice tone="warn">
        {counted(errors, 'trial')} ended in an error, which does not count against the model. Resuming tries again.
      </Notice>
    {/if}
    {#if tooLong > 0}
      <Notice tone="warn">
        {counted(tooLong, 'sample')} did not fit the server's window. Raise that, and resuming asks again.
      </Notice>
    {/if}
    <CurrentTrial {record} />
  </section>
  <LiveResults {record} />
{/if}
