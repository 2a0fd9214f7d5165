<script lang="ts">
  import { isFailure } from '../../../demo/ask-all.ts';
  import type { SceneView } from '../../../demo/staging.ts';
  import { verdictSentence } from '../../../demo/verdict-words.ts';
  import { diagnosisInWords } from '../../../display/labels.ts';
  import type { Verdict } from '../../../scoring/verdict.ts';

  const { verdict, view, who }: { verdict: Verdict; view: SceneView; who: 'it' | 'you' } = $props();
  const [headline, rest] = $derived(verdictSentence(verdict, view.target, who));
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
