<script lang="ts">
  import { whole } from '../../core/words.ts';
  import { length } from '../../display/format.ts';
  import { ENTRIES } from '../../engines/catalogue/catalogue.ts';
  import Table from '../components/Table.svelte';
  import { useWorkspace } from '../state/workspace.ts';
  import { modelFits } from './model-fit.ts';
  import { span } from './span.ts';

  const { lengths }: { lengths: readonly number[] } = $props();
  const { ownModels } = useWorkspace();

  const fits = $derived(
    modelFits(lengths, [...ownModels.list, ...ENTRIES.flatMap(({ builds }) => builds.slice(0, 1))]),
  );
</script>

{#if fits[0]?.held === lengths.length && fits.length === 1}
  <p class="hint">Every model is long enough for every prompt.</p>
{:else}
  <Table label="Models that hold the prompts" words={['Prompts held', 'Trained length', 'Models']}>
    {#each fits as { held, names, trainedLengths } (held)}
      <tr>
        <th scope="row" class={{ muted: held === 0 }}>
          <strong>
            {held === 0
              ? 'None'
              : held === lengths.length
                ? 'All'
                : `${whole(held)} of ${whole(lengths.length)}`}
          </strong>
        </th>
        <td class="length">{span(trainedLengths, length)}</td>
        <td>{names.join(', ')}</td>
      </tr>
    {/each}
  </Table>
  <p class="hint">
    By estimate, which runs high for most tokenizers: in a run, the model's own count decides. A prompt that
    does not fit is never cut, and counts as missing.
  </p>
{/if}

<style>
  th,
  .length {
    width: 15%;
  }
</style>
