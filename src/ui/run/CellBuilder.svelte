<script lang="ts">
  import { currentTasks, findTask } from '../../core/tasks/registry.ts';
  import { type Cell, cellKey } from '../../core/tasks/sample-id.ts';
  import { describeValues, parseTokens } from '../../core/tasks/settings.ts';
  import { length } from '../../display/format.ts';
  import { cellLabel } from '../../display/labels.ts';
  import { cellsOf, distinctCells } from '../../experiments/suite/cell-grid.ts';
  import { splitList } from '../../formats/split-list.ts';
  import Notice from '../components/Notice.svelte';
  import { Action } from '../state/action.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';

  let { cells = $bindable() }: { cells: Cell[] } = $props();

  const ladder = currentTasks().filter(({ id }) => id.startsWith('ladder/'));
  const choices = [
    { label: 'The ladder, at all four levels', ids: ladder.map(({ id }) => id) },
    ...currentTasks().map(({ id, title }) => ({ label: `${title} (${id})`, ids: [id] })),
  ];

  const texts = useWorkspace().sources.list.filter(({ kind }) => kind === 'text');

  let chosen = $state(0);
  let typed: Record<string, string> = $state({});
  let lengths = $state('');
  const tasks = $derived(choices[chosen]?.ids ?? []);
  const task = $derived(findTask(tasks[0] ?? ''));
  const adding = new Action();

  function add(): void {
    const settings = Object.fromEntries(
      Object.keys(task.settings).map((name) => [name, splitList(typed[name] ?? '')]),
    );
    cells = distinctCells([
      ...cells,
      ...cellsOf({ tasks, settings, lengths: splitList(lengths).map(parseTokens) }),
    ]);
  }
</script>

<form class="stack" onsubmit={adding.onSubmit(add)}>
  <label class="field">
    <span>Task</span>
    <select bind:value={chosen}>
      {#each choices as { label }, place (label)}<option value={place}>{label}</option>{/each}
    </select>
  </label>
  <p class="hint">
    {tasks.length === 1 ? task.summary : ''}
    Give several values, such as "1, 4, 16", for a cell of each.
  </p>
  <div class="columns" style:--column="14rem">
    <label class="field">
      <span>tokens</span>
      <input
        bind:value={lengths}
        placeholder={task.defaultTokens ? length(task.defaultTokens) : 'no padding'}
      />
      <small class="muted">The length of the prompt, such as 512 or 8k.</small>
    </label>
    {#each Object.entries(task.settings) as [name, spec] (name)}
      <label class="field">
        <span>{name}</span>
        {#if spec.takesText}
          <select bind:value={() => typed[name] ?? '', (id) => (typed[name] = id)}>
            <option value="">{spec.default}</option>
            {#each texts as text (text.id)}<option value={text.id}>{text.name}</option>{/each}
          </select>
          <small class="muted">{spec.summary} Add one on the Datasets page.</small>
        {:else}
          <input bind:value={typed[name]} placeholder={String(spec.default)} />
          <small class="muted">{spec.summary} Give {describeValues(spec)}.</small>
        {/if}
      </label>
    {/each}
  </div>
  {#if adding.error}<Notice tone="bad">{adding.error}</Notice>{/if}
  <div class="row">
    <button type="submit">Add cells</button>
    {#if cells.length > 0}
      <button type="button" class="link" onclick={() => confirm('Remove all your cells?') && (cells = [])}>
        Remove all
      </button>
    {/if}
  </div>
  <ul aria-label="Your cells">
    {#each cells as cell (cellKey(cell))}
      <li class="row spread">
        {cellLabel(cell, texts)}
        <button type="button" class="link" onclick={() => (cells = cells.filter((other) => other !== cell))}>
          Remove
        </button>
      </li>
    {/each}
  </ul>
</form>

<style>
  form {
    padding: var(--space-4);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  small {
    font-size: var(--text-xs);
  }

  ul {
    max-height: 14rem;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    font-size: var(--text-s);
  }

  ul:not(:has(li)) {
    display: none;
  }

  li {
    padding-block: var(--space-1);
  }
</style>
