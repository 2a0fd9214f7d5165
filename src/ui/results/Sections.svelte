<script lang="ts">
  import { type RunRecord } from '../../core/records/run.ts';
  import type { OnPick } from '../../display/curve.ts';
  import type { ResultSection } from '../../display/section.ts';
  import { nameChartModels, useChartModels } from '../charts/chart-models.ts';
  import CurvePanels from '../charts/CurvePanels.svelte';
  import HeatMap from '../charts/HeatMap.svelte';
  import Section from '../components/Section.svelte';
  import Table from '../components/Table.svelte';

  interface Props {
    of: ResultSection | ResultSection[];
    /** Whose results they show, where the page has not said. */
    records?: RunRecord[];
    onpick: OnPick;
  }

  const { of, records, onpick }: Props = $props();
  const ofPage = useChartModels();
  nameChartModels(() => records?.map(({ run }) => run) ?? ofPage());
</script>

{#each [of].flat() as { title, note, panels = [], maps = [], tables = [], footnotes = [] }, place (place)}
  {#if panels.length + maps.length + tables.length > 0}
    <Section {title} note={panels.length > 0 ? `${note} Click a point for its prompts and replies.` : note}>
      {#if panels.length > 0}<CurvePanels {panels} {onpick} notes={footnotes} />{/if}
      {#each maps as map, at (at)}<HeatMap {map} about={note} {onpick} />{/each}
      {#each tables as { label, words, numbers, rows } (label)}
        <Table {label} {words} {numbers}>
          {#each rows as row, line (line)}
            <tr>
              <th scope="row">
                <button class="link" disabled={row.trials.length === 0} onclick={() => onpick(row)}>
                  {row.texts[0]}
                </button>
              </th>
              {#each row.texts.slice(1) as text, at (at)}
                <td class={{ number: at + 1 >= words.length, score: at + 1 === words.length }}>{text}</td>
              {/each}
            </tr>
          {/each}
        </Table>
      {/each}
      {#each footnotes as footnote (footnote)}<p class="hint">{footnote}</p>{/each}
    </Section>
  {/if}
{/each}

<style>
  .score {
    font-weight: 600;
  }
</style>
