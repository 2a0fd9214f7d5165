<script lang="ts">
  import { currentTasks } from '../../core/tasks/registry.ts';
  import { describeValues } from '../../core/tasks/settings.ts';
  import { inWords } from '../../display/labels.ts';
  import ModeField from '../components/ModeField.svelte';
  import { limitsDraft as draft } from './limits-draft.svelte.ts';

  const task = $derived(currentTasks().find(({ id }) => id === draft.task));
  const overLength = $derived(!task || !draft.overDifficulty);
  const settings = $derived(
    Object.entries(task?.settings ?? {}).filter(
      ([name, { takesText }]) =>
        !takesText && name !== 'questions' && (overLength || name !== task?.difficulty),
    ),
  );

  function change(to: { task: string } | { overDifficulty: boolean }): void {
    Object.assign(draft, { settings: {}, from: '', to: '', overDifficulty: false }, to);
  }
</script>

<div class="columns" style:--column="14rem">
  <label class="field">
    <span>Task</span>
    <select bind:value={() => draft.task, (task) => change({ task })}>
      <option value="">One for each capability</option>
      {#each currentTasks() as { id, title } (id)}<option value={id}>{title} ({id})</option>{/each}
    </select>
  </label>
  {#if task && task.settings[task.difficulty]}
    <label class="field">
      <span>Search over</span>
      <select bind:value={() => draft.overDifficulty, (overDifficulty) => change({ overDifficulty })}>
        <option value={false}>Length</option>
        <option value={true}>{inWords(task.difficulty)}</option>
      </select>
    </label>
  {/if}
  <ModeField bind:value={draft.mode} />
  <label class="field">
    <span>From</span>
    <input bind:value={draft.from} placeholder={overLength ? 'the shortest' : '1'} />
    <small class="muted">The model is measured against how it does here.</small>
  </label>
  <label class="field">
    <span>Up to</span>
    <input bind:value={draft.to} placeholder={overLength ? "the model's window" : 'the most'} />
  </label>
  <label class="field"><span>Seed</span><input bind:value={draft.seed} placeholder="0" /></label>
  {#if draft.mode === 'reasoning'}
    <label class="field">
      <span>Tokens a reply</span>
      <input bind:value={draft.budget} placeholder="the model's default" />
    </label>
  {/if}
  {#each settings as [name, spec] (name)}
    <label class="field">
      <span>{name}</span>
      {#if spec.range}
        <input bind:value={draft.settings[name]} placeholder={String(spec.default)} />
        <small class="muted">{spec.summary} Give {describeValues(spec)}.</small>
      {:else}
        <select
          bind:value={() => draft.settings[name] ?? spec.default, (to) => (draft.settings[name] = String(to))}
        >
          {#each spec.options ?? [] as option (option)}<option value={option}>{option}</option>{/each}
        </select>
        <small class="muted">{spec.summary}</small>
      {/if}
    </label>
  {/each}
</div>

<style>
  small {
    font-size: var(--text-xs);
  }
</style>
