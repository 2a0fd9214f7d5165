<script lang="ts">
  import { bytes, duration } from '../../display/format.ts';
  import { taskTitle } from '../../display/labels.ts';
  import { trialSeconds } from '../../experiments/suite/pace.ts';
  import ReferenceCards from '../card/ReferenceCards.svelte';
  import Disclosure from '../components/Disclosure.svelte';
  import Notice from '../components/Notice.svelte';
  import PageHeading from '../components/PageHeading.svelte';
  import { chosenModel } from '../run/chosen-model.ts';
  import ModelPicker from '../run/ModelPicker.svelte';
  import { Action } from '../state/action.svelte.ts';
  import { basisOf, paceOfOne } from '../state/pace.ts';
  import { route } from '../state/route.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { limitsDraft as draft } from './limits-draft.svelte.ts';
  import TaskChoice from './TaskChoice.svelte';

  const workspace = useWorkspace();
  const { active, device } = workspace;
  const model = $derived(chosenModel(workspace));
  const starting = new Action();
  const subject = $derived(
    draft.task ? taskTitle(draft.task) : 'Recall, state tracking, patterns and documents',
  );

  async function start(): Promise<void> {
    const { limitsRun } = await import('./limits-run.ts');
    if (model) await active.start([await limitsRun(model, device)]);
  }
</script>

<PageHeading
  title="Up to what length can you trust a model?"
  lead={model?.engine === 'endpoint'
    ? 'Longtrack makes fresh tasks in this tab, sends them to the server that you chose, and closes in on where the model loses track.'
    : 'Longtrack makes fresh tasks in this tab, runs an open model on your own machine, and closes in on where it loses track. Nothing leaves the machine.'}
/>

<div class="with-plan">
  <ModelPicker {model}>
    <Disclosure summary="Task, range and mode" open={route().subject === 'search'}><TaskChoice /></Disclosure>
  </ModelPicker>
  <section class="plan card stack" aria-label="Plan">
    <p>{subject}, short inputs first. You can stop at any time, and keep going later.</p>
    <label class="field">
      <span>Minutes</span>
      <input type="number" min="0" step="any" bind:value={draft.minutes} />
    </label>
    {#if starting.error}<Notice tone="bad">{starting.error}</Notice>{/if}
    <button class="primary" disabled={!model || starting.busy} onclick={() => starting.run(start)}>
      Start
    </button>
    {#if model}
      {const pace = $derived(paceOfOne(model, device))}
      <p class="hint">
        {basisOf([pace])}: {duration(trialSeconds(1024, 'direct', 0, model, pace))} an answer at 1K tokens.
        {#if model.downloadBytes > 0 && model.source.kind !== 'file'}
          The first run downloads {bytes(model.downloadBytes)}.
        {/if}
      </p>
    {/if}
  </section>
</div>
<ReferenceCards />
