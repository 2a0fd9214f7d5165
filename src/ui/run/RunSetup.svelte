<script lang="ts">
  import { messageOf } from '../../core/input-error.ts';
  import type { SizedCell } from '../../experiments/suite/sized-cell.ts';
  import PageHeading from '../components/PageHeading.svelte';
  import { samplesWorker } from '../state/workers.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { chosenModel } from './chosen-model.ts';
  import { draft } from './draft.svelte.ts';
  import { draftSuite, type ModelPlan, planDraft } from './draft-plan.ts';
  import ModelPicker from './ModelPicker.svelte';
  import ModelQueue from './ModelQueue.svelte';
  import ModePicker from './ModePicker.svelte';
  import PlanSummary from './PlanSummary.svelte';
  import SuitePicker from './SuitePicker.svelte';

  const workspace = useWorkspace();
  const model = $derived(chosenModel(workspace));
  const models = $derived(model ? [model, ...draft.queued.filter(({ id }) => id !== model.id)] : []);

  let sized: SizedCell[] | undefined = $state.raw();
  let sizingError = $state('');

  $effect(() => {
    let current = true;
    sized = undefined;
    sizingError = '';
    void samplesWorker()
      .sizeCells(draftSuite().cells)
      .then((cells) => current && (sized = cells))
      .catch((thrown) => current && (sizingError = `The suite could not be sized. ${messageOf(thrown)}`));
    return () => (current = false);
  });

  const { plans, error } = $derived.by((): { plans?: ModelPlan[]; error?: string } => {
    if (sizingError) return { error: sizingError };
    try {
      return { plans: sized && planDraft(models, sized, workspace.device) };
    } catch (thrown) {
      return { error: messageOf(thrown) };
    }
  });
</script>

<PageHeading
  title="Run a fixed grid of tasks"
  lead={models.some(({ engine }) => engine === 'endpoint')
    ? 'Fresh tasks, made in this tab and sent to the server that you chose.'
    : 'Fresh tasks, made in this tab and run on an open model on your own machine. Nothing leaves it.'}
/>

<div class="with-plan">
  <div class="stack">
    <ModelPicker {model}><ModelQueue /></ModelPicker>
    <SuitePicker />
    <ModePicker {model} />
  </div>
  <PlanSummary {plans} {error} />
</div>
