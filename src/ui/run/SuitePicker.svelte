<script lang="ts">
  import { inWords } from '../../display/labels.ts';
  import { OWN_CELLS, SUITES } from '../../experiments/suite/suites.ts';
  import Choices from '../components/Choices.svelte';
  import Section from '../components/Section.svelte';
  import { link } from '../state/route.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import CellBuilder from './CellBuilder.svelte';
  import { DATASET, draft } from './draft.svelte.ts';
  import { draftSuite } from './draft-plan.ts';

  const options = [
    ...SUITES.map(({ name, summary }) => ({ value: name, title: inWords(name), text: summary })),
    {
      value: OWN_CELLS,
      title: 'Your own cells',
      text: 'Any task, at the settings and lengths that you give.',
    },
    { value: DATASET, title: 'A dataset', text: 'Questions that you have imported, in their own words.' },
  ];
  const { sources } = useWorkspace();
  const datasets = $derived(sources.list.filter(({ kind }) => kind === 'dataset'));
  const usualCount = $derived(draft.suite === DATASET ? 'all' : String(draftSuite().count));
</script>

<Section title="Suite" note="A cell is one task with fixed settings at one length.">
  <Choices label="Suite" {options} bind:value={draft.suite} />
  {#if draft.suite === OWN_CELLS}<CellBuilder bind:cells={draft.ownCells} />{/if}
  {#if draft.suite === DATASET}
    <div class="row">
      {#if datasets.length > 0}
        <select aria-label="Dataset" bind:value={draft.dataset}>
          <option value="" disabled>Choose a dataset</option>
          {#each datasets as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      {/if}
      <a href={link('datasets')}>Import a dataset or your own documents</a>
    </div>
  {/if}
  <div class="columns">
    <label class="field">
      <span>Samples a cell</span>
      <input
        type="number"
        min="1"
        placeholder={draft.minutes === null ? usualCount : 'set by the time'}
        disabled={draft.minutes !== null}
        bind:value={draft.count}
      />
    </label>
    <label class="field">
      <span>Or fit it to these minutes</span>
      <input type="number" min="1" placeholder="no limit" bind:value={draft.minutes} />
    </label>
    <label class="field">
      <span>Seed</span>
      <input type="number" min="0" placeholder="0" bind:value={draft.seed} />
    </label>
  </div>
</Section>
