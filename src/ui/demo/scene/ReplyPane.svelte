<script lang="ts">
  import type { Snippet } from 'svelte';
  import { whole } from '../../../core/words.ts';
  import type { SceneView } from '../../../demo/staging.ts';
  import type { Attempt } from './attempt.svelte.ts';
  import ModelHeading from './ModelHeading.svelte';
  import ReplyText from './ReplyText.svelte';
  import VerdictLine from './VerdictLine.svelte';

  /** `children` are the actions on the reply. */
  const { attempt, view, children }: { attempt: Attempt; view: SceneView; children: Snippet } = $props();
  const { responder, progress, replied, error } = $derived(attempt);

  const prefix = $derived('candidates' in view.request ? undefined : view.request.answerPrefix);
  const reply = $derived(
    replied?.reply ?? (progress?.phase === 'decode' ? { text: progress.text } : undefined),
  );
</script>

<div class="pane">
  <ModelHeading name={responder.name} source={responder.recorded ? 'Recording' : 'Live'} />
  {#if reply}
    <ReplyText {prefix} {reply} />
  {:else if !error}
    <p class="muted">
      {#if !attempt.isAsked}
        {view.play ? 'It answers when the last step has been played.' : 'It has not been asked yet.'}
      {:else if progress?.phase === 'prefill'}
        Reading the prompt: {whole(progress.done)} of {whole(progress.total)} tokens…
      {:else}
        Waiting for the model…
      {/if}
    </p>
  {/if}
  <div role="status">
    {#if replied}<VerdictLine verdict={replied.verdict} {view} who="it" />{/if}
    {#if error}<p>{error}</p>{/if}
  </div>
  <div class="row">{@render children()}</div>
</div>

<style>
  .pane,
  [role='status'] {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-width: 0;
  }

  .pane {
    container-type: inline-size;
    min-height: 0;
    overflow-wrap: anywhere;
  }

  [role='status'] {
    --verdict: clamp(1.05rem, 5.8cqw, 1.7rem);
  }

  .row {
    margin-top: auto;
    font-size: var(--text-s);
  }
</style>
