<script lang="ts">
  import { capabilityMaps } from '../../core/analysis/capability-map.ts';
  import { lengthInWords, lengthRange } from '../../core/analysis/effective-length.ts';
  import { CAPABILITY_MAP_NOTE, capabilityPlot, leadTint } from '../../display/capability-plot.ts';
  import type { Trial } from '../../core/records/trial.ts';
  import type { OnPick } from '../../display/curve.ts';
  import SaveChart from '../charts/SaveChart.svelte';
  import Section from '../components/Section.svelte';
  import Table from '../components/Table.svelte';
  import { decimal, figure, length, percent, range } from '../../display/format.ts';
  import { counted } from '../../core/words.ts';
  import { cellLabel, cellSettings, inWords, OUTCOME_LABELS, taskTitle } from '../../display/labels.ts';
  import { cellSummaries } from './summaries.ts';

  const { trials, onpick }: { trials: Trial[]; onpick: OnPick } = $props();
  const maps = $derived(capabilityMaps(cellSummaries(trials)));
</script>

{#if maps.length > 0}
  <Section title="Capability map" note={CAPABILITY_MAP_NOTE}>
    {#each maps as { mode, lengths, rows } (mode)}
      {#if maps.length > 1}<h3>{inWords(mode)} mode</h3>{/if}
      <Table
        label="Score by task and length, in {mode} mode"
        words={['Task', ...lengths.map((tokens) => `${length(tokens)} tokens`), 'Effective length']}
      >
        {#each rows as { key, variant, cells, effective } (key)}
          <tr>
            <th scope="row">
              {taskTitle(variant.task)}
              <small class="muted">
                {variant.task}{Object.keys(variant.settings).length > 0 ? `, ${cellSettings(variant)}` : ''}
              </small>
            </th>
            {#each cells as box, place (place)}
              <td class="box">
                {#if box?.scored}
                  {const show = $derived(box.measure === 'skill' ? decimal : percent)}
                  <button
                    style:--tint="{100 * leadTint(box)}%"
                    title="{counted(box.scored, 'sample')} scored, {box.missing} missing. Chance is {show(
                      box.baseline,
                    )}"
                    onclick={() => onpick({ name: `${cellLabel(box.cell)}, ${mode}`, trials: box.trials })}
                  >
                    {box.measure === 'skill' ? 'skill ' : ''}{figure(box.value, box, show)}
                    <small>{range(box.valueLow, box.valueHigh, show)}</small>
                  </button>
                {:else}
                  <span class="muted">
                    {box?.trials[0] ? OUTCOME_LABELS[box.trials[0].outcome] : 'Not run'}
                  </span>
                {/if}
              </td>
            {/each}
            <td>
              {effective ? inWords(lengthInWords(effective)) : '–'}
              {#if effective?.low}<small class="muted">{lengthRange(effective)}</small>{/if}
            </td>
          </tr>
        {/each}
      </Table>
      <SaveChart
        label="Capability map, in {mode} mode"
        note={CAPABILITY_MAP_NOTE}
        options={(width) => capabilityPlot({ mode, lengths, rows }, width)}
      />
    {/each}
  </Section>
{/if}

<style>
  th,
  td {
    padding-block: 0;
    border: 0;
  }

  th {
    min-width: 11rem;
  }

  td {
    white-space: nowrap;
  }

  .box {
    min-width: 6rem;
    padding: 2px;
  }

  .box span {
    padding-inline: var(--space-3);
  }

  button {
    width: 100%;
    padding-block: var(--space-1);
    border: 0;
    background: color-mix(in srgb, var(--series-1) var(--tint), var(--sunken));
    font-size: var(--text-m);
    text-align: left;
  }

  small {
    display: block;
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
