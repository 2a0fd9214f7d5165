<script lang="ts">
  import { isCorrect } from '../../core/analysis/accuracy.ts';
  import type { Pair } from '../../core/analysis/statistics/difference.ts';
  import { whole } from '../../core/words.ts';
  import TrialView from '../trials/TrialView.svelte';

  interface Props {
    pairs: readonly Pair[];
    names: readonly [string, string];
    onclose: () => void;
  }

  const { pairs, names, onclose }: Props = $props();

  const groups = $derived([
    { name: 'All', pairs },
    { name: 'Only A right', pairs: pairs.filter(([a]) => isCorrect(a)) },
    { name: 'Only B right', pairs: pairs.filter(([, b]) => isCorrect(b)) },
  ]);
  let group = $state(0);
  let place = $state(0);
  const listed = $derived(groups[group]?.pairs ?? []);
  const step = (by: number): void => void (place = (place + by + listed.length) % listed.length);
</script>

<dialog
  class="reader"
  style:--widest="90rem"
  aria-label="Samples that flipped"
  {onclose}
  {@attach (dialog) => dialog.showModal()}
>
  <form class="row" method="dialog">
    <h2>Samples that flipped</h2>
    <select aria-label="Who was right" bind:value={group} onchange={() => (place = 0)}>
      {#each groups as { name, pairs: own }, at (name)}
        <option value={at} disabled={own.length === 0}>{name} ({whole(own.length)})</option>
      {/each}
    </select>
    <button type="button" onclick={() => step(-1)}>Previous</button>
    <span role="status">{whole(place + 1)} of {whole(listed.length)}</span>
    <button type="button" onclick={() => step(1)}>Next</button>
    <button>Close</button>
  </form>
  <div class="sides">
    {#each listed[place] ?? [] as trial, side (trial)}
      <section aria-label={side === 0 ? 'A' : 'B'}>
        <h3>{side === 0 ? 'A' : 'B'}: {names[side]} <span class="hint">{trial.mode}</span></h3>
        <TrialView {trial} />
      </section>
    {/each}
  </div>
</dialog>

<style>
  dialog[open],
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  form {
    padding: var(--space-3) var(--space-4);
    border-bottom: 1px solid var(--line);
  }

  h2 {
    flex: 1 1 14rem;
  }

  h3 {
    padding: var(--space-4) var(--space-5) 0;
    overflow-wrap: anywhere;
  }

  h3 span {
    font-weight: 400;
  }

  .sides {
    display: grid;
    grid-auto-rows: 100%;
    overflow-y: auto;
  }

  @media (min-width: 50rem) {
    .sides {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    section + section {
      border-left: 1px solid var(--line);
    }
  }
</style>
