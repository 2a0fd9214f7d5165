<script lang="ts">
  import { type RunRecord } from '../../core/records/run.ts';
  import type { OnPick } from '../../display/curve.ts';
  import { isEmpty, type ResultSection } from '../../display/section.ts';
  import { nameChartModels, useChartModels } from '../charts/chart-models.ts';
  import Charts from '../charts/Charts.svelte';
  import HeatMap from '../charts/HeatMap.svelte';
  import Section from '../components/Section.svelte';
  import TextTable from '../components/TextTable.svelte';

  interface Props {
    of: ResultSection | ResultSection[];
    /** Whose results they show, where the page has not said. */
    records?: RunRecord[];
    onpick: OnPick;
  }

  const { of, records, onpick }: Props = $props();
  const ofPage = useChartModels();
  nameChartModels(() => records?.map(({ run }) => run) ?? ofPage());
  const shown = $derived([of].flat().filter((section) => !isEmpty(section)));
</script>

{#each shown as { title, note, group, maps = [], tables = [], footnotes = [] }, place (place)}
  <Section {title} note={group?.hint && group.charts.length > 0 ? `${note} ${group.hint}` : note}>
    {#if group?.charts.length}<Charts {...group} {onpick} />{/if}
    {#each maps as map, at (at)}<HeatMap {map} about={note} {onpick} />{/each}
    {#each tables as table (table.label)}<TextTable {...table} {onpick} />{/each}
    {#each footnotes as footnote (footnote)}<p class="hint">{footnote}</p>{/each}
  </Section>
{/each}
