<script lang="ts">
  import { hasFlipped } from '../../core/analysis/compare/compare-runs.ts';
  import { counted } from '../../core/words.ts';
  import type { TextTable } from '../../display/section.ts';
  import { choiceMarkdown } from '../../experiments/choose/markdown.ts';
  import { CHART_LABEL, CHART_NOTE, chartLegend, choicePlot } from '../../experiments/choose/plot.ts';
  import type { ChoiceResult, SetupResult } from '../../experiments/choose/result.ts';
  import {
    basis,
    CHANGES_NOTE,
    changesTable,
    compared,
    headline,
    partsTable,
    remarks,
    setupsTable,
  } from '../../experiments/choose/words.ts';
  import Legend from '../charts/Legend.svelte';
  import Plot from '../charts/Plot.svelte';
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import Table from '../components/Table.svelte';
  import { download } from '../results/download.ts';
  import FlippedPairs from '../results/FlippedPairs.svelte';
  import { Action } from '../state/action.svelte.ts';

  const { result, isFinal }: { result: ChoiceResult; isFinal: boolean } = $props();
  const saving = new Action();
  let reading: SetupResult | undefined = $state.raw();
  const parts = $derived(partsTable(result));

  const saveMarkdown = (): void =>
    download(new Blob([choiceMarkdown(result)], { type: 'text/markdown' }), 'choice.md');

  async function saveHtml(): Promise<void> {
    const { choiceHtml } = await import('../../experiments/choose/html.ts');
    download(new Blob([choiceHtml(result)], { type: 'text/html' }), 'choice.html');
  }
</script>

{#snippet table(label: string, { words, numbers, rows }: TextTable, setups?: SetupResult[])}
  <Table {label} {words} {numbers} actions={setups !== undefined}>
    {#each rows as [name, ...cells], place (name)}
      {const setup = $derived(setups?.[place])}
      <tr>
        <th scope="row">{name}</th>
        {#each cells as cell, column (column)}<td class={{ number: column + 1 >= words.length }}>
            {cell}
          </td>{/each}
        {#if setup}
          <td>
            {#if setup.lost + setup.gained > 0}
              <button class="link" onclick={() => (reading = setup)}>
                Read {counted(setup.lost + setup.gained, 'sample')}
              </button>
            {/if}
          </td>
        {/if}
      </tr>
    {/each}
  </Table>
{/snippet}

<section class="card stack" aria-label="Answer">
  <h2>{isFinal ? '' : 'So far: '}{headline(result)}</h2>
  {#if result.setups.some(({ seconds }) => seconds)}
    <Legend {...chartLegend(result)} />
    <Plot
      label={CHART_LABEL}
      legend={chartLegend(result)}
      note="{headline(result)} {CHART_NOTE} {basis(result)}"
      options={(width) => choicePlot(result, width)}
    />
    <p class="hint">{CHART_NOTE}</p>
  {/if}
  {@render table('The set-ups', setupsTable(result))}
  <p class="hint">{basis(result)}</p>
  {#each remarks(result) as remark (remark)}<Notice tone="warn">{remark}</Notice>{/each}
  <div class="row">
    <button onclick={saveMarkdown}>Save as Markdown</button>
    <button onclick={() => saving.run(saveHtml)}>Save as HTML</button>
  </div>
  {#if saving.error}<Notice tone="bad">{saving.error}</Notice>{/if}
</section>

{#if parts.rows.length > 0}
  <Section
    title="Loss by length and capability"
    note="In points. A set-up that is broken in one of these is worse, whatever its mean."
  >
    {@render table('Loss by length and capability', parts)}
  </Section>
{/if}
{#if compared(result).length > 0}
  <Section title="What changed" note={CHANGES_NOTE}>
    {@render table('What changed', changesTable(result), compared(result))}
  </Section>
{/if}

{#if reading}
  <FlippedPairs
    pairs={reading.pairs.filter(hasFlipped)}
    names={[result.choice.labels[0] ?? '', reading.label]}
    onclose={() => (reading = undefined)}
  />
{/if}

<style>
  h2 {
    font-size: var(--text-xl);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
