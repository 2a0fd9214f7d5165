<script lang="ts">
  import { LONG_FACT } from '../../display/format.ts';

  /** A fact with no value is left out. */
  const { facts, column = '8rem' }: { facts: Record<string, string | undefined>; column?: string } = $props();
</script>

<dl class="columns" style:--column={column}>
  {#each Object.entries(facts) as [name, value] (name)}
    {#if value !== undefined}
      <div class={{ long: value.length > LONG_FACT }}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    {/if}
  {/each}
</dl>

<style>
  .long {
    grid-column: 1 / -1;
  }

  dt {
    color: var(--muted);
    font-size: var(--text-xs);
  }

  dd {
    font-size: var(--text-s);
    font-weight: 550;
    overflow-wrap: anywhere;
  }
</style>
