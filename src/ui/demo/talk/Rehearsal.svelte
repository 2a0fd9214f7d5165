<script lang="ts">
  import { onDestroy } from 'svelte';
  import { listed } from '../../../core/words.ts';
  import type { Talk } from '../../../demo/talk/record.ts';
  import { MOST_SAMPLES, rehearse } from '../../../demo/talk/rehearse.ts';
  import Meter from '../../components/Meter.svelte';
  import Notice from '../../components/Notice.svelte';
  import Section from '../../components/Section.svelte';
  import JobNotices from '../../job/JobNotices.svelte';
  import { Action } from '../../state/action.svelte.ts';
  import { link } from '../../state/fragment.ts';
  import { Job, jobs } from '../../state/job.svelte.ts';
  import { samplesWorker } from '../../state/workers.ts';
  import type { LiveModels } from '../live-models.svelte.ts';
  import { sceneWorker } from '../scene-worker.ts';
  import { checkOffline, type Finding } from './offline-check.ts';
  import type { Talks } from './talks.svelte.ts';

  interface Props {
    talk: Talk;
    talks: Talks;
    live: LiveModels;
    rehearsing: Action;
  }

  const { talk, talks, live, rehearsing }: Props = $props();

  const checking = new Action();
  const job = new Job('demo');
  let done = $state(0);
  /** A check holds only for the talk and the models that it saw. */
  let checked: { talk: Talk; modelsState: string; findings: Finding[] } | undefined = $state.raw();
  const modelsState = $derived([live.status, ...live.models.map(({ id }) => id)].join());
  onDestroy(() => rehearsing.busy && stop());

  async function check(): Promise<void> {
    checked = { talk, modelsState, findings: await checkOffline(talk, live.models, live.status === 'ready') };
  }

  async function run(): Promise<void> {
    const others = talks.rehearsal.flatMap(({ name }) =>
      live.models.some((model) => model.name === name) ? [] : name,
    );
    if (others.length > 0 && !confirm(`Replace this talk's recording of ${listed(others)}?`)) return;
    done = 0;
    await live.load();
    if (live.status !== 'ready') return;
    await job.run({ link: link('demo', 'talk'), losesWork: true }, async (signal) => {
      await job.use(live.models);
      const services = { service: sceneWorker(), samples: samplesWorker(), signal };
      await rehearse(talk, live.responders, services, (rehearsed, itemsDone) => {
        done = itemsDone;
        return talks.save(rehearsed);
      });
      await check();
    });
  }

  function stop(): void {
    job.stop();
    if (live.status === 'loading') live.unload();
  }
</script>

<Section
  title="Rehearse"
  note="A rehearsal loads the models chosen below, plays every item and records the replies. If the model gets a scene right, up to {MOST_SAMPLES -
    1} later samples are tried, and the first that it fails is kept. On the day, R switches to the recording."
>
  <div class="row">
    {#if rehearsing.busy}
      <button onclick={stop}>Stop</button>
      <span class="hint">
        {live.status === 'ready'
          ? `Item ${Math.min(done + 1, talk.items.length)} of ${talk.items.length}`
          : 'Loading'}
      </span>
    {:else}
      <button class="primary" disabled={jobs.busy} onclick={() => rehearsing.run(run)}>
        Rehearse and record
      </button>
      <button disabled={checking.busy} onclick={() => checking.run(check)}>
        Check that it works offline
      </button>
    {/if}
  </div>
  {#if rehearsing.busy}<Meter label="Rehearsal" {done} total={talk.items.length} />{/if}
  <JobNotices {job} />
  {#if checking.error}<Notice tone="bad">{checking.error}</Notice>{/if}
  {#if checked?.talk === talk && checked.modelsState === modelsState}
    <div class="stack" style:--gap="var(--space-2)">
      {#each checked.findings as { isReady, text }, at (at)}
        <Notice tone={isReady ? 'good' : 'warn'}>
          <strong>{isReady ? 'Ready.' : 'Not ready.'}</strong>
          {text}
        </Notice>
      {/each}
    </div>
  {/if}
</Section>
