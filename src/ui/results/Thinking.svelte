<script lang="ts">
  import type { Comparison } from '../../core/analysis/compare/paired.ts';
  import { thinkingEffect } from '../../core/analysis/compare/thinking.ts';
  import { verdictInWords } from '../../core/analysis/compare/verdict-words.ts';
  import type { RunRecord } from '../../core/records/run.ts';
  import { whole } from '../../core/words.ts';
  import type { OnPick } from '../../display/curve.ts';
  import { figure, points, range } from '../../display/format.ts';
  import { groupLabel } from '../../display/labels.ts';
  import Section from '../components/Section.svelte';
  import Table from '../components/Table.svelte';

  const { record, onpick }: { record: RunRecord; onpick: OnPick } = $props();
  const rows = $derived(thinkingEffect(record.trials));

  function inShort(comparison: Comparison): string {
    const undecided = verdictInWords(comparison, ['', '']).replace(/\.$/, '');
    return { a: 'Thinking helps', b: 'Thinking hurts', tied: 'No real difference', undecided }[
      comparison.verdict
    ];
  }
</script>

{#if rows.length > 0}
  <Section
    title="Does thinking help?"
    note="The same samples in both modes, with a budget of {whole(
      record.run.budget,
    )} tokens. A sample is lost when only the direct answer was right. Click a row for the samples that flipped."
  >
    <Table
      label="Reasoning against direct"
      words={['Tasks', 'Verdict']}
      numbers={[
        'Pairs',
        'Direct',
        'Reasoning',
        'Difference in points',
        'Tokens a reply',
        'Lost',
        'Of those, out of budget',
      ]}
    >
      {#each rows as row (row.group)}
        {const { pairs, difference, low, high } = $derived(row.comparison)}
        {const name = $derived(groupLabel(row.group))}
        <tr>
          <th scope="row">
            <button
              class="link"
              onclick={() => onpick({ name: `${name}, flipped by thinking`, trials: row.flipped })}
            >
              {name}
            </button>
          </th>
          <td>{inShort(row.comparison)}</td>
          <td class="number">{whole(pairs)}</td>
          <td class="number">{figure(row.direct.accuracy, row.direct)}</td>
          <td class="number">{figure(row.reasoning.accuracy, row.reasoning)}</td>
          <td class="number">
            {figure(difference, row.comparison, points)}
            <span class="muted">({range(low, high, points)})</span>
          </td>
          <td class="number">{whole(row.directTokens ?? 0)} → {whole(row.reasoningTokens ?? 0)}</td>
          <td class="number">{whole(row.lost)}</td>
          <td class="number">{whole(row.lostToBudget)}</td>
        </tr>
      {/each}
    </Table>
  </Section>
{/if}
