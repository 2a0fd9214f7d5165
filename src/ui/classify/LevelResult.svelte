<script lang="ts">
  import { currentTasks } from '../../core/tasks/registry.ts';
  import { counted } from '../../core/words.ts';
  import type { Classification } from '../../lab/classify/classify.ts';

  const { result }: { result: Classification } = $props();
  const ladder = currentTasks().filter(({ id }) => id.startsWith('ladder/'));
</script>

<p role="status">{result.reason}</p>
<ol>
  {#each ladder as { id, title, summary } (id)}
    <li aria-current={id === `ladder/${result.level}`}>
      <strong>{title}</strong> <span class="muted">{id.replace('ladder/', '')}</span>
      <p class="hint">{summary}</p>
    </li>
  {/each}
</ol>
<p class="hint">
  Its moves combine into {counted(result.size, 'different transformation')} of the states, doing nothing included.
</p>

<style>
  p {
    overflow-wrap: anywhere;
  }

  ol {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  li[aria-current='true'] {
    border-color: var(--accent);
    outline: 1px solid var(--accent);
    background: var(--accent-wash);
  }

  strong {
    font-weight: 600;
  }
</style>
