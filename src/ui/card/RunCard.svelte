<script lang="ts">
  import { withGaps } from '../../core/analysis/not-run.ts';
  import type { RunRecord } from '../../core/records/run.ts';
  import { nameOf } from '../../core/records/setup.ts';
  import { cardOf } from '../../experiments/limits/card/card.ts';
  import { trialLink } from '../results/links.ts';
  import { addressLink, REFERENCES } from './references.ts';
  import ResultCard from './ResultCard.svelte';

  interface Props {
    record: RunRecord;
    name?: string;
    /** Where it was opened from, if it is not stored. */
    address?: string;
  }

  const { record, name, address }: Props = $props();
  const { run } = $derived(record);
  const card = $derived(cardOf({ name: name ?? nameOf(run), runs: [run], trials: withGaps(record) }));
  const others = $derived(
    REFERENCES.filter(
      ({ runId, card: { rows } }) =>
        runId !== run.id && rows.some(({ key }) => card.rows.some((own) => own.key === key)),
    ),
  );
</script>

<ResultCard
  {card}
  others={others.map((other) => other.card)}
  exampleLink={(example) => (address ? addressLink(address, example) : trialLink(run.id, example))}
>
  {#if others.length > 0}
    The faint bars are reference results on the same tasks:
    {#each others as other, place (other.address)}{place > 0 ? ', ' : ''}<a href={addressLink(other.address)}>
        {other.card.name}
      </a>{/each}.
  {/if}
</ResultCard>
