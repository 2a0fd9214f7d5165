<script lang="ts">
  import { questionOf } from '../../core/analysis/identity.ts';
  import { messageOf } from '../../core/input-error.ts';
  import type { RunSource } from '../../core/records/run.ts';
  import type { Judgement, Trial } from '../../core/records/trial.ts';
  import { counted } from '../../core/words.ts';
  import { SCENE_BUDGET } from '../../demo/scene.ts';
  import { sceneLink } from '../../demo/scene-link.ts';
  import { diagnosisInWords, inWords } from '../../display/labels.ts';
  import Facts from '../components/Facts.svelte';
  import Notice from '../components/Notice.svelte';
  import OutcomeBadge from '../components/OutcomeBadge.svelte';
  import { samplesWorker } from '../state/workers.ts';
  import Judgements from './Judgements.svelte';
  import PromptView from './PromptView.svelte';

  interface Props {
    trial: Trial;
    sources?: RunSource[];
    onjudge?: (trial: Trial, judgement: Judgement) => Promise<void>;
  }

  const { trial, sources, onjudge }: Props = $props();
  const { id, mode, sample, diagnosis, usage, logprobs } = $derived(trial);
  const shownPrompt = $derived(samplesWorker().shownPrompt(id, mode));

  const demoLink = $derived.by(() => {
    const budget = (mode === 'reasoning' && trial.decoding?.maxTokens) || SCENE_BUDGET;
    return `${sceneLink({ id, mode, budget })}&trial=${encodeURIComponent(trial.endedAt)}`;
  });
  const timed = (tokens: number, ms: number): string =>
    `${counted(tokens, 'token')}, ${(ms / 1000).toFixed(1)} s`;
  const likeliest = $derived(
    Object.entries(logprobs ?? {})
      .sort(([, a], [, b]) => b - a)
      .map(([candidate, logprob]) => `${candidate}: ${(100 * Math.exp(logprob)).toPrecision(3)}%`),
  );
</script>

<article>
  <div class="row">
    <OutcomeBadge outcome={trial.outcome} />
    <code class="muted">{questionOf(id, sources)?.id ?? id}</code>
    <a class="hint" href={demoLink}>Open in the demo</a>
  </div>
  <Facts
    column="7.5rem"
    facts={{
      Answer: trial.answer ?? 'none',
      Target: sample?.target,
      'Ideal observer': sample?.ideal,
      Sensitivity: sample?.sensitivity?.toString(),
      'Chain depth': sample?.depth?.toString(),
      Prompt: usage ? timed(usage.promptTokens, usage.prefillMs) : undefined,
      Reply: usage && mode !== 'likelihood' ? timed(usage.replyTokens, usage.decodeMs) : undefined,
    }}
  />
  {#if diagnosis}<Notice tone="warn">
      <strong>{inWords(diagnosis.kind)}.</strong>
      {#await shownPrompt then { text }}{diagnosisInWords(diagnosis, text)}{:catch}{diagnosis.detail}{/await}
    </Notice>{/if}
  {#if trial.reply !== null}<Judgements {trial} {onjudge} />{/if}
  {#if trial.error}<Notice>{trial.error.message} This does not count against the model.</Notice>{/if}

  {#await shownPrompt}
    <p class="muted waiting">Making the prompt again from its id…</p>
  {:then prompt}
    {#if prompt.system}<Facts facts={{ 'System message': prompt.system }} />{/if}
    <PromptView {prompt} fault={diagnosis?.span} />
  {:catch error}
    <Notice tone="warn">The prompt cannot be shown. {messageOf(error)}</Notice>
  {/await}

  {#if logprobs}
    <h3>Probability of each candidate</h3>
    <pre>{likeliest.join(' · ') || 'None of them was among the likeliest tokens.'}</pre>
  {:else if trial.reply !== null}
    <h3>Reply <span class="hint">{trial.finish === 'length' ? '(cut off at its budget)' : ''}</span></h3>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
    <pre role="region" aria-label="Reply" tabindex="0"><span
        class="muted"
        title="Given to the model to continue">{trial.decoding?.answerPrefix}</span
      >{trial.reply}</pre>
  {/if}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    padding: var(--space-4) var(--space-5);
    overflow-y: auto;
  }

  .waiting {
    flex: 1;
  }

  h3 span {
    font-weight: 400;
  }

  pre {
    flex: none;
    max-height: 28vh;
    padding: var(--space-2) var(--space-3);
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--sunken);
  }
</style>
