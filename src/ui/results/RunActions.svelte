<script lang="ts">
  import type { RunRecord } from '../../core/records/run.ts';
  import { nameOf } from '../../core/records/setup.ts';
  import { canResume } from '../../experiments/suite/schedule.ts';
  import type { ExportFormat } from '../../formats/exports/export.ts';
  import { runFileName } from '../../formats/run-file.ts';
  import Menu from '../components/Menu.svelte';
  import type { Action } from '../state/action.svelte.ts';
  import { PROGRESS_LINK } from '../state/active-run.svelte.ts';
  import { jobs } from '../state/job.svelte.ts';
  import { link } from '../state/route.svelte.ts';
  import { liveLocks } from '../state/run-lock.ts';
  import { runsWorker } from '../state/workers.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { download } from './download.ts';

  interface Props {
    record: RunRecord;
    action: Action;
    /** Takes what the last export left out. */
    onnotices: (notices: string[]) => void;
  }

  const OTHER_EXPORTS = [
    { format: 'html', name: 'HTML report', hint: 'One file to share, which opens offline' },
    { format: 'inspect', name: 'Inspect logs', hint: 'A log a task, with its prompts' },
    { format: 'eee', name: 'Every Eval Ever', hint: 'Scores and samples, with their prompts' },
  ] as const;

  const { record, action, onnotices }: Props = $props();
  const { active } = useWorkspace();
  const { run } = $derived(record);
  const unfinished = $derived(canResume(record));

  const exportRunFile = async (): Promise<void> =>
    download(await runsWorker().runFile(run.id), runFileName(run, 'longtrack.jsonl'));
  const exportCsv = async (): Promise<void> =>
    download(await runsWorker().csv(run.id), runFileName(run, 'csv'));

  async function exportAs(format: ExportFormat): Promise<void> {
    onnotices([]);
    const { content, name, notices } = await runsWorker().exportAs(run.id, format);
    download(content, name);
    onnotices(notices);
  }

  function resume(): void {
    void active.resume([run.id]);
    location.hash = PROGRESS_LINK;
  }

  async function remove(): Promise<void> {
    if (
      !confirm(`Delete this run of ${nameOf(run)} and its trials? Only an exported file can bring it back.`)
    )
      return;
    await active.delete(run.id);
    location.hash = link('results');
  }
</script>

{#if unfinished && !jobs.busy && !liveLocks().includes(run.id)}<button class="primary" onclick={resume}>
    {run.search ? 'Keep going' : 'Resume'}
  </button>{/if}
<button disabled={action.busy} onclick={() => action.run(exportRunFile)}>Export run file</button>
<button disabled={action.busy} onclick={() => action.run(exportCsv)}>Export CSV</button>
<Menu
  label="More exports"
  disabled={action.busy}
  items={OTHER_EXPORTS}
  onchoose={({ format }) => action.run(() => exportAs(format))}
/>
<button disabled={action.busy} onclick={() => action.run(remove)}>Delete</button>
