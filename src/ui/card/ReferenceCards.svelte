<script lang="ts">
  import { addressLink, REFERENCES } from './references.ts';
  import ResultCard from './ResultCard.svelte';

  let shown = $state.raw(REFERENCES.at(-1));
</script>

{#if shown}
  {const { address, card, method } = $derived(shown)}
  <div class="stack" style:--gap="var(--space-3)">
    <div class="row">
      <h2>Results to compare with</h2>
      {#each REFERENCES as reference (reference.address)}
        <button aria-pressed={reference === shown} onclick={() => (shown = reference)}>
          {reference.card.name}
        </button>
      {/each}
    </div>
    <ResultCard
      {card}
      others={REFERENCES.flatMap((other) => (other === shown ? [] : other.card))}
      exampleLink={(example) => addressLink(address, example)}
    >
      {method}
      <a href={addressLink(address)}>Open the whole result.</a>
    </ResultCard>
  </div>
{/if}

<style>
  h2 {
    margin-right: auto;
  }
</style>
