<script lang="ts">
  import { isScored, type Outcome } from '../../../core/scoring/verdict.ts';
  import { sceneLink } from '../../../demo/scene-link.ts';
  import type { Bar } from '../../../demo/stories/bars.ts';
  import type { StoryTrial } from '../../../demo/stories/play.ts';
  import { sceneOfTurn } from '../../../demo/stories/story.ts';
  import { OUTCOME_LABELS } from '../../../display/labels.ts';

  let { bar, pointedAt = $bindable() }: { bar: Bar; pointedAt?: StoryTrial } = $props();

  /** The one mark of this bar that Tab stops at. The arrows reach the others. */
  let stop = $state(0);

  const SIGNS: Partial<Record<Outcome, string>> = {
    correct: '✓',
    wrong: '×',
    no_answer: '?',
    out_of_budget: '…',
  };

  function leave(trial: StoryTrial): void {
    if (pointedAt === trial) pointedAt = undefined;
  }

  function move(event: KeyboardEvent & { currentTarget: Element }): void {
    const { key, currentTarget } = event;
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    // The presenter's keys listen further up.
    event.stopPropagation();
    event.preventDefault();
    const other =
      key === 'ArrowLeft' ? currentTarget.previousElementSibling : currentTarget.nextElementSibling;
    if (other instanceof HTMLElement) other.focus();
  }
</script>

<!-- Not `mouseenter`: it also fires when a mark scrolls under a resting pointer, which would overrule the keyboard. -->
<div role="group" aria-label="Trials of {bar.label}">
  {#each bar.trials as trial, place (trial.round)}
    <a
      href={sceneLink(sceneOfTurn(trial))}
      class={{ good: trial.outcome === 'correct', missing: !isScored(trial.outcome) }}
      aria-label="Trial {trial.round + 1}: {OUTCOME_LABELS[trial.outcome]}"
      tabindex={place === Math.min(stop, bar.trials.length - 1) ? 0 : -1}
      onkeydown={move}
      onfocus={() => ([pointedAt, stop] = [trial, place])}
      onblur={() => leave(trial)}
      onmousemove={() => (pointedAt = trial)}
      onmouseleave={() => leave(trial)}
    >
      {SIGNS[trial.outcome] ?? '–'}
    </a>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, 22px);
    gap: 2px;
    min-height: 22px;
  }

  a {
    border-radius: 5px;
    background: var(--bad-wash);
    color: var(--bad);
    font-size: 15px;
    font-weight: 700;
    line-height: 22px;
    text-align: center;
    text-decoration: none;
  }

  a:hover {
    outline: 2px solid var(--ink);
  }

  .good {
    background: var(--series-1);
    color: var(--surface);
  }

  .missing {
    background: var(--sunken);
    color: var(--muted);
  }
</style>
