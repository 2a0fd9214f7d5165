<script lang="ts">
  import { messageOf } from '../../core/input-error.ts';
  import { datasetCell } from '../../core/tasks/imported.ts';
  import { whole } from '../../core/words.ts';
  import { dateTime } from '../../display/format.ts';
  import type { SourceListing } from '../../store/store.ts';
  import Meter from '../components/Meter.svelte';
  import Notice from '../components/Notice.svelte';
  import { DATASET, draft } from '../run/draft.svelte.ts';
  import type { Action } from '../state/action.svelte.ts';
  import { link } from '../state/route.svelte.ts';
  import { datasetsWorker, samplesWorker } from '../state/workers.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import ModelFit from './ModelFit.svelte';
  import { span } from './span.ts';

  const { listing, action }: { listing: SourceListing; action: Action } = $props();
  const { id, name, kind, addedAt, questions, tokens } = $derived(listing);
  const { active, sources } = useWorkspace();
  let showsModels = $state(false);

  function run(): void {
    draft.suite = DATASET;
    draft.dataset = id;
    location.hash = link('run', 'suite');
  }

  async function remove(): Promise<void> {
    if (!confirm(`Delete ${name}? Its runs keep their scores, but need it to show a prompt or to resume.`))
      return;
    await datasetsWorker().remove(id);
    if (draft.dataset === id) draft.dataset = '';
    await sources.refresh();
  }
</script>

<tr>
  <th scope="row"><strong>{name}</strong></th>
  <td>{kind === 'text' ? 'Text for padding' : 'Dataset'}</td>
  <td><code class="muted">{id}</code></td>
  <td>{dateTime(addedAt)}</td>
  <td class="number">{kind === 'text' ? '–' : whole(questions)}</td>
  <td class="number">{span(tokens)}</td>
  <td class="number actions">
    {#if kind === 'dataset'}
      <button
        class="link"
        aria-label="Models for {name}"
        aria-expanded={showsModels}
        onclick={() => (showsModels = !showsModels)}
      >
        Models
      </button>
      <button class="link" aria-label="Run {name}" onclick={run}>Run</button>
    {/if}
    <button class="link" aria-label="Delete {name}" disabled={active.busy} onclick={() => action.run(remove)}>
      Delete
    </button>
  </td>
</tr>
{#if showsModels}
  <tr>
    <td colspan="7">
      <div class="stack">
        {#await samplesWorker().sizeCells([datasetCell(id)])}
          <Meter label="Measuring the prompts" />
        {:then [sized]}
          {#if sized?.sampleTokens}<ModelFit lengths={sized.sampleTokens} />{:else}<Notice tone="bad">
              {sized?.refusal}
            </Notice>{/if}
        {:catch thrown}
          <Notice tone="bad">{messageOf(thrown)}</Notice>
        {/await}
      </div>
    </td>
  </tr>
{/if}

<style>
  code {
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .actions > * {
    margin-left: var(--space-3);
  }

  div {
    --gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--page);
  }
</style>
