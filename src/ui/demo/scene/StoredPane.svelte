<script lang="ts">
  import type { SceneView } from '../../../demo/staging.ts';
  import type { StoredReply } from './attempt.svelte.ts';
  import ModelHeading from './ModelHeading.svelte';
  import ReplyText from './ReplyText.svelte';
  import VerdictLine from './VerdictLine.svelte';

  const { stored, view, isAlone }: { stored: StoredReply; view: SceneView; isAlone: boolean } = $props();
  const { model, source, verdict, reply, prefix, error } = $derived(stored);
</script>

<section aria-label="Stored trial">
  <ModelHeading name={model} {source} />
  {#if reply}<ReplyText {prefix} {reply} />{/if}
  <VerdictLine {verdict} {view} who="it" />
  {#if error}<p>{error}</p>{/if}
  {#if isAlone}<p class="hint">
      Load a model below to ask this live, chart its belief and shrink a failure.
    </p>{/if}
</section>

<style>
  section {
    display: flex;
    flex: 0.5 1 0;
    flex-direction: column;
    gap: var(--space-2);
    min-width: 0;
    padding: var(--space-3) var(--space-4);
    background: var(--surface);
  }

  section:only-child {
    flex: 1;
  }

  @media (max-width: 56rem) {
    section,
    section:only-child {
      flex: none;
    }
  }
</style>
