<script lang="ts">
  import { isScored, type Outcome } from '../../core/scoring/verdict.ts';
  import { OUTCOME_LABELS } from '../../display/labels.ts';

  const { outcome }: { outcome: Outcome } = $props();
</script>

<span class={{ good: outcome === 'correct', bad: outcome !== 'correct' && isScored(outcome) }}>
  {OUTCOME_LABELS[outcome]}
</span>

<style>
  span {
    display: inline-block;
    padding: 0.1rem var(--space-2);
    border-radius: 1rem;
    background: var(--sunken);
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
    white-space: nowrap;
  }

  .good {
    background: var(--good-wash);
    color: var(--good);
  }

  .bad {
    background: var(--bad-wash);
    color: var(--bad);
  }
</style>
