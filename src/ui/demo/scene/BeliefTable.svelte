<script lang="ts">
  import type { BeliefPlan } from '../../../demo/belief-plan.ts';
  import { percent } from '../../../display/format.ts';
  import Disclosure from '../../components/Disclosure.svelte';
  import Table from '../../components/Table.svelte';
  import type { Attempt } from './attempt.svelte.ts';

  const { attempt, plan }: { attempt: Attempt; plan: BeliefPlan } = $props();
  const label = $derived(`The belief of ${attempt.responder.name} as a table`);
</script>

<Disclosure summary={label}>
  <p class="hint">
    Each value has its share of the probability that the model gives to all the values. The last column is how
    much that is: the rest went to other words.
  </p>
  <Table
    grid
    {label}
    words={['Step', 'Truth']}
    numbers={[...(plan.questions[0]?.request.candidates ?? []), 'Any value']}
  >
    {#each attempt.beliefs as { step, shares, mass } (step)}
      <tr>
        <th scope="row">{step === 0 ? 'Start' : step}</th>
        <td>{plan.truths[step]}</td>
        {#each [...shares, mass] as share, at (at)}<td class="number">{percent(share)}</td>{/each}
      </tr>
    {/each}
  </Table>
</Disclosure>
