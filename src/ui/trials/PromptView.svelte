<script lang="ts">
  import { VList, type VListHandle } from 'virtua/svelte';
  import type { Span } from '../../core/tasks/task.ts';
  import { whole } from '../../core/words.ts';
  import type { ShownPrompt } from '../../experiments/suite/sample-service.ts';
  import CopyButton from '../components/CopyButton.svelte';
  import { merged, piecesOf, rowsOf, spanAt } from './marked-text.ts';

  const { prompt, fault }: { prompt: ShownPrompt; fault: Span | undefined } = $props();

  const rows = $derived(rowsOf(prompt.text));
  const evidence = $derived(merged(prompt.evidence));
  let list: VListHandle | undefined = $state();
  let visited = -1;

  function show(offset: number): void {
    list?.scrollToIndex(Math.min(spanAt(rows, offset), rows.length - 1), { align: 'center' });
  }

  function showNextEvidence(): void {
    visited = (visited + 1) % evidence.length;
    show(evidence[visited]?.[0] ?? 0);
  }

  $effect(() => show((fault ?? evidence.at(-1))?.[0] ?? prompt.text.length));
</script>

<div class="row spread">
  <h3>Prompt</h3>
  <div class="row hint">
    {#if evidence.length > 0}
      <button class="link" onclick={showNextEvidence}>
        <mark>Evidence ({whole(evidence.length)})</mark>
      </button>
    {/if}
    {#if fault}
      <button class="link" onclick={() => show(fault[0])}>
        <mark class="fault">Where it left the truth</mark>
      </button>
    {/if}
    <button class="link" onclick={() => show(prompt.text.length)}>Question</button>
    <CopyButton label="Copy" text={prompt.text} isLink />
  </div>
</div>
<div class="text">
  <VList bind:this={list} data={rows} itemSize={20} tabindex={0} role="region" aria-label="Prompt">
    {#snippet children(row)}
      <pre>{#each piecesOf(prompt.text, row, evidence, fault) as { text, mark }, place (place)}{#if mark}<mark
              class={mark}>{text}</mark
            >{:else}{text}{/if}{/each}</pre>
    {/snippet}
  </VList>
</div>

<style>
  .text {
    flex: 1 0 16rem;
    min-height: 0;
    padding-block: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  pre {
    padding-inline: var(--space-3);
    line-height: 1.25rem;
  }

  mark {
    border-radius: 3px;
    background: var(--warn-wash);
    color: var(--ink);
  }

  .fault {
    outline: 1.5px solid var(--bad);
    background: var(--bad-wash);
  }

  button mark {
    padding: 2px var(--space-1);
  }
</style>
