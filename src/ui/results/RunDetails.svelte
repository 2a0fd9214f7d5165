<script lang="ts">
  import { caveatsOf } from '../../core/analysis/caveats.ts';
  import { wasScored } from '../../core/analysis/missing.ts';
  import { setupFacts } from '../../core/analysis/setup-words.ts';
  import type { RunRecord } from '../../core/records/run.ts';
  import type { Trial } from '../../core/records/trial.ts';
  import { whole } from '../../core/words.ts';
  import { OUTCOME_LABELS, outOfPlanned } from '../../display/labels.ts';
  import { describeDevice } from '../../engines/device/device.ts';
  import Facts from '../components/Facts.svelte';
  import Notice from '../components/Notice.svelte';
  import RunLabel from './RunLabel.svelte';

  const { record, onlabel }: { record: RunRecord; onlabel?: (label: string | undefined) => void } = $props();
  const { run, trials } = $derived(record);

  const seen = (of: (trial: Trial) => string | undefined): string | undefined =>
    [...new Set(trials.map(of))].filter(Boolean).join('; ') || undefined;
</script>

<section class="card stack" aria-label="About this run">
  <Facts
    column="10rem"
    facts={{
      Trials: outOfPlanned(trials.length, run),
      Scored: whole(trials.filter(wasScored).length),
      Engine: seen(({ engine }) => engine?.version) ?? run.model.engine,
      'Back end': seen(({ engine }) => engine?.backend),
      Device: seen(({ device }) => device) ?? describeDevice(run.device),
      Model: run.label && run.model.name,
      ...setupFacts(run, trials),
    }}
  />
  {#if onlabel}<RunLabel {run} {onlabel} />{/if}
  {#each caveatsOf({ runs: [run], trials }) as caveat (caveat)}<Notice tone="warn">{caveat}</Notice>{/each}
  {#each ['too_long', 'error'] as const as outcome (outcome)}
    {const first = $derived(trials.find((trial) => trial.outcome === outcome))}
    {#if first}<p class="hint">{OUTCOME_LABELS[outcome]}, the first: {first.error?.message}</p>{/if}
  {/each}
</section>
