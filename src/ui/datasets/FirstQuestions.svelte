<script lang="ts">
  import type { AnswerKind } from '../../core/tasks/task.ts';
  import { whole } from '../../core/words.ts';
  import type { ShownQuestion } from '../../formats/datasets/preview.ts';
  import Facts from '../components/Facts.svelte';
  import ExcerptView from './ExcerptView.svelte';

  const { questions }: { questions: ShownQuestion[] } = $props();
  let index = $state(0);
  const shown = $derived(questions[index]);

  const KINDS: Record<AnswerKind, string> = {
    number: 'A number',
    label: 'One of a set of words',
    option: "An option's letter",
    text: 'Text',
    state: 'Names with values',
    probability: 'A probability',
  };
</script>

<div class="row spread">
  <h3>The first questions</h3>
  <div class="row" role="group" aria-label="Question shown">
    {#each questions.keys() as place (place)}
      <button
        aria-label="Question {place + 1}"
        aria-pressed={place === index}
        onclick={() => (index = place)}
      >
        {place + 1}
      </button>
    {/each}
  </div>
</div>
{#if shown}
  {const { input, targets, match, kind, needsJudge, answerPrefix, tokens, system } = $derived(shown)}
  <Facts
    column="15rem"
    facts={{
      [targets.length > 1 ? `Target: ${match} of` : 'Target']: targets.join('  ·  '),
      'Read as': KINDS[kind],
      'Scored by': needsJudge ? 'Rule, or else a judge' : 'Rule',
      'Prompt length': `about ${whole(tokens)} tokens`,
      'The reply starts': answerPrefix,
      'System message': system,
    }}
  />
  <ExcerptView excerpt={input} />
{/if}

<style>
  [role='group'] {
    gap: var(--space-1);
  }

  button {
    min-width: 2rem;
    padding: var(--space-1) 0;
    border-color: var(--line);
    font-size: var(--text-s);
  }
</style>
