<script lang="ts">
  import type { Verdict } from '../../../core/scoring/verdict.ts';
  import { isFailure } from '../../../demo/ask-all.ts';
  import type { SceneView } from '../../../demo/staging.ts';
  import { diagnosisInWords } from '../../../display/labels.ts';

  const { verdict, view, who }: { verdict: Verdict; view: SceneView; who: 'it' | 'you' } = $props();
  const [headline, rest] = $derived(verdictSentence(verdict, view.target, who));

  /** A verdict as a headline and the rest of one plain sentence. */
  function verdictSentence(
    { outcome, answer }: Pick<Verdict, 'outcome' | 'answer'>,
    target: string,
    who: 'it' | 'you',
  ): [headline: string, rest: string] {
    switch (outcome) {
      case 'correct':
        return [
          'Right:',
          answer === target
            ? `the answer is ${target}.`
            : `${who} said ${answer ?? 'the same'}, for ${target}.`,
        ];
      case 'wrong':
        return [
          'Wrong:',
          answer === null
            ? `the answer is ${target}.`
            : `${who} said ${answer}, and the answer is ${target}.`,
        ];
      case 'no_answer':
        return ['No answer:', `${who} never settled on one. The answer is ${target}.`];
      case 'out_of_budget':
        return ['Out of budget:', `${who} ran out of tokens before answering. The answer is ${target}.`];
      case 'unjudged':
        return ['Not judged:', `a free-form reply needs a judge. The expected answer is ${target}.`];
      case 'too_long':
      case 'error':
        return ['Not scored:', 'there was no reply, which does not count against the model.'];
    }
  }
</script>

<p class={{ good: verdict.outcome === 'correct', bad: isFailure(verdict) }}>
  <strong>{headline}</strong>
  {rest}
</p>
{#if verdict.diagnosis}
  <!-- Only the stage numbers its steps. -->
  <p class="why">
    {view.play ? verdict.diagnosis.detail : diagnosisInWords(verdict.diagnosis, view.request.prompt)}
  </p>
{/if}

<style>
  p {
    font-size: var(--verdict, 1.3rem);
    font-weight: 600;
    line-height: 1.2;
    letter-spacing: -0.015em;
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 780;
  }

  .good strong {
    color: var(--good);
  }

  .bad strong {
    color: var(--bad);
  }

  .why {
    font-size: max(0.72 * var(--verdict, 1.3rem), var(--text-s));
    font-weight: 450;
  }

  @media (prefers-reduced-motion: no-preference) {
    p {
      animation: rise 0.4s ease-out;
    }
  }

  @keyframes rise {
    from {
      transform: translateY(0.6em);
    }
  }
</style>
