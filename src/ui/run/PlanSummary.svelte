<script lang="ts">
  import { wilson } from '../../core/analysis/statistics/interval.ts';
  import type { Suite } from '../../core/records/run.ts';
  import { questionCount } from '../../core/tasks/questions.ts';
  import { cellKey } from '../../core/tasks/sample-id.ts';
  import { counted, whole } from '../../core/words.ts';
  import { bytes, duration, length } from '../../display/format.ts';
  import { cellLabel } from '../../display/labels.ts';
  import { estimateMemory, memoryWarning } from '../../engines/catalogue/memory.ts';
  import { lengthLimit } from '../../engines/model.ts';
  import Disclosure from '../components/Disclosure.svelte';
  import Facts from '../components/Facts.svelte';
  import Notice from '../components/Notice.svelte';
  import { Action } from '../state/action.svelte.ts';
  import { basisOf, paceOf } from '../state/pace.ts';
  import { link } from '../state/route.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { type ModelPlan, runsFor } from './draft-plan.ts';

  const { plans, error }: { plans: ModelPlan[] | undefined; error: string | undefined } = $props();
  const workspace = useWorkspace();
  const { device, active } = workspace;
  const starting = new Action();

  const first = $derived(plans?.[0]);
  const each = (of: (plan: ModelPlan) => number): number[] => plans?.map(of) ?? [];
  const sum = (of: (plan: ModelPlan) => number): number => each(of).reduce((a, b) => a + b, 0);
  const paces = $derived(plans?.map(({ model }) => paceOf(model, device)) ?? []);
  const local = $derived(plans?.filter(({ model }) => model.engine !== 'endpoint') ?? []);
  const most = (of: (plan: ModelPlan) => number): number => Math.max(...local.map(of));
  const warnings = $derived(local.flatMap(({ model, window }) => memoryWarning(model, window, device) ?? []));
  const runnable = $derived(sum(({ promptTokens }) => promptTokens) > 0);

  /** In points. At worst, the questions on one context are all right or all wrong. */
  function widestInterval({ count, cells }: Suite): number {
    const contexts = Math.ceil(count / Math.max(...cells.map(questionCount)));
    return Math.round(100 * (wilson(0.5, contexts).high - 0.5));
  }
</script>

<section class="plan card stack" aria-label="Plan">
  {#if error}
    <Notice tone="bad">{error}</Notice>
  {:else if !first}
    <p class="muted">Sizing the suite…</p>
  {:else if runnable}
    <div>
      <p class="estimate">About {duration(sum(({ seconds }) => seconds))}</p>
      <p class="hint">
        {basisOf(paces)}{local.length > 0 ? ', plus any download' : ''}.
        {#if paces.some(({ measured, scaled }) => !measured && !scaled)}<a href={link('hardware')}>
            Measure this machine.
          </a>{/if}
      </p>
    </div>
    <Facts
      facts={{
        Samples: `${whole(first.suite.count)} × ${counted(first.suite.cells.length, 'cell')}`,
        'Interval of a cell': `up to ±${widestInterval(first.suite)} points`,
        Trials: whole(sum(({ trials }) => trials)),
        'Prompt tokens': whole(sum(({ promptTokens }) => promptTokens)),
        ...(local.length > 0 && {
          Window: `${length(most(({ window }) => window))} tokens`,
          Memory: `about ${bytes(most(({ model, window }) => estimateMemory(model, window)))}`,
        }),
      }}
    />
  {:else}
    <p class="muted">
      There is nothing that this model can run. Add a cell, or choose another suite or mode.
    </p>
  {/if}

  {#each warnings as warning (warning)}<Notice tone="warn">{warning}</Notice>{/each}
  {#each first?.caveats ?? [] as caveat (caveat)}<Notice>{caveat}</Notice>{/each}

  {#each plans ?? [] as { model, pastWindow } (model.id)}
    {#if pastWindow.length > 0}
      <Notice tone="warn">
        <Disclosure
          summary="{counted(pastWindow.length, 'cell')} past the {length(
            lengthLimit(model),
          )} window of {model.name}"
        >
          <p>A sample that does not fit is recorded as too long. It is not cut, and it is not scored.</p>
          <ul>
            {#each pastWindow as cell (cellKey(cell))}<li>
                {cellLabel(cell, workspace.sources.list)}
              </li>{/each}
          </ul>
        </Disclosure>
      </Notice>
    {/if}
  {/each}

  {#if first && first.refused.length > 0}
    <Notice tone="warn">
      <Disclosure summary="{counted(first.refused.length, 'cell')} left out">
        <ul>
          {#each first.refused as { cell, reason } (cellKey(cell))}<li>
              {cellLabel(cell, workspace.sources.list)}: {reason}
            </li>{/each}
        </ul>
      </Disclosure>
    </Notice>
  {/if}

  {#if starting.error}<Notice tone="bad">{starting.error}</Notice>{/if}
  <button
    class="primary"
    disabled={!runnable || starting.busy}
    onclick={() => starting.run(() => active.start(runsFor(plans ?? [], workspace)))}
  >
    {warnings.length > 0 ? 'Start anyway' : 'Start'}
  </button>
  <p class="hint">
    It runs in rounds of one sample a cell, so you can stop at any time with a balanced result.
  </p>
</section>

<style>
  ul {
    max-height: 12rem;
    margin: 0;
    padding-left: var(--space-4);
    overflow-y: auto;
  }
</style>
