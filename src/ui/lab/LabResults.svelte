<script lang="ts">
  import { groupBy } from '../../core/lists.ts';
  import { percent } from '../../display/format.ts';
  import { PROBLEMS } from '../../lab/record.ts';
  import { budgetKey, trainingCells } from '../../lab/results/cells.ts';
  import { budgetLabel } from '../../lab/results/labels.ts';
  import { GOAL, PASS_MARK } from '../../lab/results/verdict.ts';
  import CloserLook from './CloserLook.svelte';
  import { lab } from './lab.svelte.ts';
  import ProblemResults from './ProblemResults.svelte';

  const shownKey = $derived(budgetKey(lab.shown));
  const budgets = $derived(groupBy([...lab.trainings.map(({ recipe }) => recipe), lab.shown], budgetKey));
  const cells = $derived(trainingCells(lab.trainings, lab.shown));
  const task = $derived(lab.tasks[lab.at]);
  const learning = $derived(
    task?.kind === 'train' && budgetKey(task.recipe) === shownKey ? task.recipe : undefined,
  );
  const live = $derived(
    learning && {
      recipe: learning,
      ...(lab.curve ?? { phase: 'training' as const, done: 0, losses: [], preview: [] }),
    },
  );
  const problems = $derived(
    PROBLEMS.filter(
      (problem) => learning?.problem === problem || cells.some((cell) => cell.problem === problem),
    ),
  );
</script>

{#if budgets.size > 1}
  <label class="row hint">
    Only models with the same budget are compared
    <select bind:value={() => shownKey, (key) => (lab.shown = budgets.get(key)?.[0] ?? lab.shown)}>
      {#each budgets as [key, [budget]] (key)}<option value={key}>{budgetLabel(budget)}</option>{/each}
    </select>
  </label>
{/if}
{#each problems as problem (problem)}
  {const own = $derived(cells.filter((cell) => cell.problem === problem))}
  {const ownLive = $derived(learning?.problem === problem ? live : undefined)}
  <ProblemResults {problem} cells={own} live={ownLive} />
{/each}
{#if problems.length > 0}
  <p class="hint">
    Accuracy at a length counts only the last eighth of its steps. A model <em>fits</em> if it scores
    {percent(PASS_MARK)} at its training length, and <em>generalises</em> if it keeps that up to {GOAL} times as
    far. One that did not fit may only need more updates, and says nothing about generalising.
  </p>
{:else}
  <p class="muted">Press Train, and the loss and the accuracy appear here as each model learns.</p>
{/if}
<CloserLook {cells} />
