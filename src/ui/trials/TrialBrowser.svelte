<script lang="ts">
  import { VList } from 'virtua/svelte';
  import { isOverruled } from '../../core/records/judgement.ts';
  import type { RunSource } from '../../core/records/run.ts';
  import { type Judgement, type Trial, trialKey } from '../../core/records/trial.ts';
  import { OUTCOMES } from '../../core/scoring/verdict.ts';
  import { parseId } from '../../core/tasks/sample-id.ts';
  import { whole } from '../../core/words.ts';
  import type { Selection } from '../../display/curve.ts';
  import { cellTitle, OUTCOME_LABELS, sampleDetails, sampleLabel } from '../../display/labels.ts';
  import OutcomeBadge from '../components/OutcomeBadge.svelte';
  import TrialView from './TrialView.svelte';

  interface Props {
    selection: Selection;
    /** Those of the trials' runs, which name a dataset and its questions. */
    sources?: RunSource[];
    /** The trial to show, until another is picked. */
    first?: Trial;
    onshow?: (trial: Trial) => void;
    onjudge?: (trial: Trial, judgement: Judgement) => Promise<void>;
    onclose: () => void;
  }

  const { selection, sources, first, onshow, onjudge, onclose }: Props = $props();

  let outcome = $state('');
  let pickedKey = $derived(first && trialKey(first));
  const withOutcome = (wanted: string): readonly Trial[] =>
    selection.trials.filter((trial) => !wanted || trial.outcome === wanted);
  const listed = $derived(withOutcome(outcome));
  const shown = $derived(listed.find((trial) => trialKey(trial) === pickedKey) ?? listed[0]);

  $effect(() => shown && onshow?.(shown));
</script>

<dialog class="reader" aria-label={selection.name} {onclose} {@attach (dialog) => dialog.showModal()}>
  <form class="row" method="dialog">
    <h2>{selection.name}</h2>
    <select aria-label="Outcome" bind:value={outcome}>
      <option value="">All ({whole(selection.trials.length)})</option>
      {#each OUTCOMES as one (one)}
        {const { length } = $derived(withOutcome(one))}
        {#if length > 0}<option value={one}>{OUTCOME_LABELS[one]} ({whole(length)})</option>{/if}
      {/each}
    </select>
    <button>Close</button>
  </form>
  <nav aria-label="Trials">
    <VList data={listed}>
      {#snippet children(trial)}
        {const { cell } = $derived(parseId(trial.id))}
        <button aria-current={trial === shown} onclick={() => (pickedKey = trialKey(trial))}>
          <span>{cellTitle(cell, sources)} <span class="muted">{sampleLabel(trial.id, sources)}</span></span>
          <OutcomeBadge outcome={trial.outcome} />
          <small class="muted">
            {#if isOverruled(trial)}<strong>Your verdict</strong> ·{/if}
            {sampleDetails(trial.id, sources)} · {trial.mode}
          </small>
        </button>
      {/snippet}
    </VList>
  </nav>
  {#if shown}
    {#key shown}<TrialView trial={shown} {sources} {onjudge} />{/key}
  {:else}
    <p class="muted">There are no such trials.</p>
  {/if}
</dialog>

<style>
  dialog[open] {
    display: grid;
    grid-template: auto 9rem minmax(0, 1fr) / minmax(0, 1fr);
  }

  form {
    grid-column: 1 / -1;
    padding: var(--space-3) var(--space-4);
    border-bottom: 1px solid var(--line);
  }

  h2 {
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }

  p {
    padding: var(--space-5);
  }

  nav {
    min-height: 0;
    background: var(--page);
  }

  nav button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    width: 100%;
    padding-inline: var(--space-4);
    border: 0;
    border-radius: 0;
    outline-offset: -2px;
    background: none;
    font-size: var(--text-s);
    text-align: left;
  }

  nav button[aria-current='true'] {
    background: var(--accent-wash);
  }

  nav button > :is(span, small) {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  small {
    grid-column: 1 / -1;
    font-size: var(--text-xs);
    font-weight: 400;
  }

  @media (min-width: 50rem) {
    dialog[open] {
      grid-template: auto minmax(0, 1fr) / 20rem minmax(0, 1fr);
    }
  }
</style>
