<script lang="ts">
  import { messageOf } from '../../core/input-error.ts';
  import type { Model } from '../../engines/model.ts';
  import { rankSpeeds } from '../../experiments/speed/compare.ts';
  import { readSpeedFile, SPEED_FILE_BYTES } from '../../experiments/speed/file.ts';
  import { machineName } from '../../experiments/speed/labels.ts';
  import type { SpeedRecord } from '../../experiments/speed/record.ts';
  import { importSpeed } from '../../store/import-speed.ts';
  import FileButton from '../components/FileButton.svelte';
  import Notice from '../components/Notice.svelte';
  import PageHeading from '../components/PageHeading.svelte';
  import JobNotices from '../job/JobNotices.svelte';
  import { Action } from '../state/action.svelte.ts';
  import { link, route } from '../state/route.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { activeSpeed } from './active-speed.svelte.ts';
  import Measuring from './Measuring.svelte';
  import Rankings from './Rankings.svelte';
  import { planSpeed } from './speed-draft.svelte.ts';
  import SpeedResult from './SpeedResult.svelte';
  import SpeedSetup from './SpeedSetup.svelte';

  const workspace = useWorkspace();
  const { store, device } = workspace;
  const action = new Action();
  let stored: SpeedRecord[] | undefined = $state.raw();
  let reports: { tone: 'good' | 'info' | 'bad'; text: string; id?: string }[] = $state.raw([]);

  const unsaved = $derived(activeSpeed.unsaved ? activeSpeed.record : undefined);
  const records = $derived([
    ...(stored ?? []).filter(({ id }) => id !== unsaved?.id),
    ...(unsaved ? [unsaved] : []),
  ]);
  const chosenId = $derived(route().subject);
  const rankings = $derived(rankSpeeds(records, chosenId));
  const chosen = $derived(rankings.find(({ baseline }) => baseline.id === chosenId));

  const refresh = async (): Promise<void> => void (stored = await store.speeds.list());

  $effect(() => {
    if (activeSpeed.busy) stored = undefined;
    else void action.run(refresh);
  });

  $effect(() => {
    // A link in a ranking is far below the result that it opens.
    if (chosenId) scrollTo(0, 0);
    reports = [];
  });

  const measureInstead = (model: Model): void => void activeSpeed.start(planSpeed(model, device), workspace);

  async function importOne(file: File): Promise<(typeof reports)[number]> {
    try {
      const record = readSpeedFile(new Uint8Array(await file.slice(0, SPEED_FILE_BYTES + 1).arrayBuffer()));
      const { id } = record;
      return (await importSpeed(store, record))
        ? { tone: 'good', text: `${file.name}: ${machineName(record)} is now in the list of machines.`, id }
        : { tone: 'info', text: `${file.name}: this result is already here.`, id };
    } catch (thrown) {
      return { tone: 'bad', text: `${file.name}: ${messageOf(thrown)}` };
    }
  }

  async function importAll(files: File[]): Promise<void> {
    reports = await Promise.all(files.map(importOne));
    await refresh();
  }

  async function remove({ id }: SpeedRecord): Promise<void> {
    if (!confirm('Delete this result? Only an exported file can bring it back.')) return;
    await store.speeds.delete(id);
    if (id === unsaved?.id) activeSpeed.unsaved = false;
    location.hash = link('hardware');
    await refresh();
  }
</script>

<PageHeading
  title="How fast is this machine?"
  lead="One fixed test of how fast a model reads and writes here, to compare with other people's machines."
>
  {#if !activeSpeed.busy}
    {#if chosenId}<a class="button" href={link('hardware')}>New measurement</a>{/if}
    <FileButton label="Import results" onfiles={(files) => action.run(() => importAll(files))} />
  {/if}
</PageHeading>

{#if action.error}<Notice tone="bad">{action.error}</Notice>{/if}
{#if unsaved}
  <Notice tone="warn">
    The browser would not store the last measurement. Export it before you close this tab.
  </Notice>
{/if}

{#if !chosenId || chosenId === activeSpeed.record?.id || activeSpeed.busy}
  <JobNotices job={activeSpeed} onfallback={measureInstead} />
{/if}

{#if activeSpeed.busy && activeSpeed.test}
  <Measuring plan={activeSpeed.test} />
{:else}
  {#each reports as report (report)}
    <Notice tone={report.tone}>
      {report.text}
      {#if report.id}<a href={link('hardware', report.id)}>Open it.</a>{/if}
    </Notice>
  {/each}
  {#if chosen}
    <SpeedResult ranking={chosen} ondelete={(record) => action.run(() => remove(record))} />
  {:else if !chosenId}
    <SpeedSetup />
  {:else if stored}
    <Notice tone="warn">
      This browser holds no such result. Import its file, or make a new measurement.
    </Notice>
  {/if}
  {#if stored}<Rankings {rankings} />{/if}
{/if}
