<script lang="ts">
  import type { Snippet } from 'svelte';

  let { summary, open = false, children }: { summary: string; open?: boolean; children: Snippet } = $props();
</script>

<details bind:open>
  <summary>{summary}</summary>
  <!-- Built only when open: it can hold thousands of rows. -->
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>

<style>
  summary {
    font-size: var(--text-s);
    font-weight: 500;
  }

  div {
    padding-top: var(--space-3);
  }
</style>
