<script lang="ts">
  import { InputError } from '../../core/input-error.ts';
  import type { Run } from '../../core/records/run.ts';
  import { parseTokens } from '../../core/tasks/settings.ts';
  import { cellLabel } from '../../display/labels.ts';
  import { extendRun } from '../../experiments/suite/extend.ts';
  import { splitList } from '../../formats/split-list.ts';
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import { Action } from '../state/action.svelte.ts';
  import { PROGRESS_LINK } from '../state/active-run.svelte.ts';
  import { jobs } from '../state/job.svelte.ts';
  import { samplesWorker } from '../state/workers.ts';
  import { useWorkspace } from '../state/workspace.ts';

  const { run }: { run: Run } = $props();
  const { active } = useWorkspace();
  const extending = new Action();

  let samples: number | null = $state(null);
  let lengths = $state('');

  async function withMore(stored: Run): Promise<Run> {
    const extended = extendRun(stored, {
      samples: samples ?? 0,
      lengths: splitList(lengths).map(parseTokens),
    });
    for (const { cell, refusal, sampleTokens } of await samplesWorker().sizeCells(extended.suite.cells)) {
      if (refusal) throw new InputError(`${cellLabel(cell, run.sources)}: ${refusal}`);
      if (sampleTokens && sampleTokens.length < extended.suite.count) {
        throw new InputError(
          `The dataset has only ${sampleTokens.length - stored.suite.count} more questions.`,
        );
      }
    }
    return extended;
  }

  async function extend(): Promise<void> {
    await active.extend(run.id, withMore);
    location.hash = PROGRESS_LINK;
  }
</script>

<Section
  title="Add to this run"
  note="Nothing that is done is done again. Four times the samples halves an interval."
>
  <form class="columns" onsubmit={extending.onSubmit(extend)}>
    <label class="field">
      <span>More samples a cell</span>
      <input type="number" min="0" placeholder="none" bind:value={samples} />
    </label>
    <label class="field">
      <span>More lengths</span>
      <input placeholder="such as 8k, 16k" bind:value={lengths} />
    </label>
    <button disabled={jobs.busy || extending.busy}>Add and run</button>
  </form>
  {#if extending.error}<Notice tone="bad">{extending.error}</Notice>{/if}
</Section>

<style>
  button {
    place-self: end start;
  }
</style>
