<script lang="ts">
  import type { Judgement, Trial } from '../../core/records/trial.ts';
  import Notice from '../components/Notice.svelte';
  import { Action } from '../state/action.svelte.ts';

  interface Props {
    trial: Trial;
    onjudge?: (trial: Trial, judgement: Judgement) => Promise<void>;
  }

  const { trial, onjudge }: Props = $props();
  const { outcome, judgements = [] } = $derived(trial);
  const ruling = new Action();

  const nameOf = ({ by, name }: Judgement): string => (by === 'user' ? 'You' : name || 'A judge');

  function rule(verdict: Judgement['verdict']): void {
    // The last word stands, and an earlier one may be from a machine whose clock is ahead.
    const time = Math.max(Date.now(), ...judgements.map(({ at }) => Date.parse(at) + 1));
    void ruling.run(() => onjudge?.(trial, { by: 'user', at: new Date(time).toISOString(), verdict }));
  }
</script>

{#if onjudge || judgements.length > 0 || outcome === 'unjudged'}
  <Notice>
    <div class="row spread">
      <div>
        {#each judgements as judgement, place (place)}
          {const { verdict, reply } = $derived(judgement)}
          <p>
            {nameOf(judgement)}
            {verdict === 'error' ? `gave no verdict: ${reply}` : `judged it ${verdict}.`}
          </p>
        {:else}
          <p>
            {outcome === 'unjudged'
              ? 'No rule could settle this answer, and it has not been judged.'
              : 'A rule settled this. You can overrule it.'}
          </p>
        {/each}
        {#if trial.sample?.kind === 'probability'}
          <p class="hint">A probability keeps the score of its error, whatever its outcome.</p>
        {/if}
      </div>
      {#if onjudge}
        <div class="row">
          {#if outcome !== 'correct'}<button onclick={() => rule('correct')}>Mark as correct</button>{/if}
          {#if outcome === 'correct' || outcome === 'unjudged'}
            <button onclick={() => rule('wrong')}>Mark as wrong</button>
          {/if}
        </div>
      {/if}
    </div>
  </Notice>
{/if}
{#if ruling.error}<Notice tone="bad">{ruling.error}</Notice>{/if}
