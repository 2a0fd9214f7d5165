<script lang="ts">
  import type { Reply } from '../../../core/scoring/score.ts';
  import { percent } from '../../../display/format.ts';

  /** `prefix` is what the model was given to continue. A reply that is still coming has only its text. */
  const { prefix, reply }: { prefix: string | undefined; reply: Pick<Reply, 'text'> & Partial<Reply> } =
    $props();

  const LIKELIEST = 3;
  const text = $derived.by(() => {
    if (!reply.logprobs) return reply.text;
    const ranked = Object.entries(reply.logprobs).sort(([, a], [, b]) => b - a);
    const said = ranked
      .slice(0, LIKELIEST)
      .map(([value, logprob]) => `${value}: ${percent(Math.exp(logprob))}`);
    return said.join(' · ') || 'No candidate was among its likeliest tokens.';
  });
  let box: HTMLElement | undefined = $state();

  // A direct answer is at the start of the reply, and a reasoned one at its end.
  $effect(() => box?.scrollTo({ top: reply.mode === 'direct' ? 0 : box.scrollHeight }));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
<pre bind:this={box} role="group" aria-label="Reply" tabindex="0"><span class="muted">{prefix}</span
  >{text}</pre>

<style>
  pre {
    flex: 0 1 auto;
    min-height: 2.3em;
    max-height: 7em;
    padding: 0.4em 0.7em;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: clamp(var(--text-xs), 4.2cqw, var(--text-m));
  }
</style>
