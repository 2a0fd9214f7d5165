<script lang="ts">
  import { whole } from '../../core/words.ts';
  import type { Excerpt } from '../../formats/datasets/preview.ts';

  const { excerpt }: { excerpt: Excerpt } = $props();
</script>

<div class="stack">
  <pre>{excerpt.start}</pre>
  {#if excerpt.skipped > 0}
    <p class="hint">{whole(excerpt.skipped)} characters not shown</p>
    <pre>{excerpt.end}</pre>
  {/if}
</div>

<style>
  div {
    --gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  p {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  p::before,
  p::after {
    flex: 1;
    border-top: 1px dashed var(--line-strong);
    content: '';
  }
</style>
