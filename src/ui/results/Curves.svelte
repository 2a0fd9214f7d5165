<script lang="ts">
  import { curvesByDifficulty, curvesByLength } from '../../core/analysis/curves.ts';
  import type { RunRecord } from '../../core/records/run.ts';
  import { nameChartModels } from '../charts/chart-models.ts';
  import type { OnPick } from '../../display/curve.ts';
  import CurvePanels from '../charts/CurvePanels.svelte';
  import Section from '../components/Section.svelte';
  import { taskPanels } from '../../display/panels.ts';
  import { distinctNames } from '../../core/analysis/setup-words.ts';
  import { cellSummaries, countedTrials } from './summaries.ts';

  const { records, onpick }: { records: RunRecord[]; onpick: OnPick } = $props();
  nameChartModels(() => records.map(({ run }) => run));

  const runs = $derived.by(() => {
    const names = records.length > 1 ? distinctNames(records.map(({ run }) => run)) : [];
    return records.map((record, place) => ({
      name: names[place] ?? '',
      cells: cellSummaries(countedTrials(record)),
    }));
  });
  const byDifficulty = $derived(taskPanels(runs, curvesByDifficulty));
  const byLength = $derived(taskPanels(runs, curvesByLength));
  const axisName = $derived(byDifficulty.every(({ axis }) => axis === 'steps') ? 'steps' : 'difficulty');

  const NOTE = 'With 95% intervals. Click a point for its prompts and replies.';
</script>

{#if byDifficulty.length > 0}
  <Section title="Accuracy against {axisName}" note={NOTE}>
    <CurvePanels panels={byDifficulty} {onpick} />
  </Section>
{/if}
{#if byLength.length > 0}
  <Section title="Accuracy against length" note={NOTE}>
    <CurvePanels panels={byLength} {onpick} />
  </Section>
{/if}
