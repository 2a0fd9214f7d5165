<script lang="ts">
  import { DATASET_TASK } from '../../core/tasks/imported.ts';
  import { LEVELS } from '../../core/tasks/ladder/levels.ts';
  import { FORMATS, SETTINGS } from '../../core/tasks/ladder/settings.ts';
  import { parseId } from '../../core/tasks/sample-id.ts';
  import { MODES } from '../../core/tasks/task.ts';
  import { changed, type Scene, type SceneChange } from '../../demo/scene.ts';
  import { length } from '../../display/format.ts';
  import { inWords, taskTitle } from '../../display/labels.ts';

  const { scene, onchange }: { scene: Scene; onchange: (scene: Scene) => void } = $props();
  const { cell, index } = $derived(parseId(scene.id));

  const STEPS = [1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64];
  const LENGTHS = [0, 512, 1024, 2048, 4096, 8192];
  const BUDGETS = [32, 64, 128, 256, 512, 1024, 2048];
  const PADDINGS: Record<string, string> = {
    neutral: 'Idle lines',
    notes: 'Unrelated notes',
    lookalike: 'Fake steps',
  };
  const MODE_NAMES = { direct: 'Answer at once', reasoning: 'Think first', likelihood: 'Likeliest value' };

  const change = (to: SceneChange): void => onchange(changed(scene, to));
  const setting = (name: keyof typeof SETTINGS): string | number =>
    cell.settings[name] ?? SETTINGS[name].default;
</script>

{#snippet choice<T>(
  label: string,
  value: T,
  options: readonly T[],
  name: (option: T) => string,
  choose: (option: T) => void,
)}
  <label class="field">
    <span>{label}</span>
    <select bind:value={() => value, choose}>
      <!-- A link may hold a value that is not on offer here. -->
      {#each options.includes(value) ? options : [value, ...options] as option (option)}
        <option value={option}>{name(option)}</option>
      {/each}
    </select>
  </label>
{/snippet}

<div class="row">
  {#if cell.task.startsWith('ladder/')}
    {@render choice(
      'Level',
      cell.task,
      LEVELS.map((level) => `ladder/${level}`),
      taskTitle,
      (task) => change({ task }),
    )}
    {@render choice('Format', String(setting('format')), FORMATS, inWords, (format) =>
      change({ settings: { format } }),
    )}
    {@render choice('Steps', setting('steps'), STEPS, String, (steps) => change({ settings: { steps } }))}
    {@render choice(
      'Pad to',
      cell.tokens ?? 0,
      LENGTHS,
      (tokens) => (tokens ? `${length(tokens)} tokens` : 'No padding'),
      (tokens) => change({ tokens: tokens || null }),
    )}
    {#if cell.tokens !== null}
      {@render choice(
        'Pad with',
        String(setting('padding')),
        Object.keys(PADDINGS),
        (kind) => PADDINGS[kind] ?? kind,
        (padding) => change({ settings: { padding } }),
      )}
    {/if}
  {/if}
  {@render choice(
    'Mode',
    scene.mode,
    MODES,
    (mode) => MODE_NAMES[mode],
    (mode) => onchange({ ...scene, mode }),
  )}
  {#if scene.mode === 'reasoning'}
    {@render choice(
      'Budget',
      scene.budget,
      BUDGETS,
      (tokens) => `${tokens} tokens`,
      (budget) => onchange({ ...scene, budget }),
    )}
  {/if}
  {#if cell.task !== DATASET_TASK}
    <button onclick={() => change({ index: index + 1 })}>Another sample</button>
  {/if}
</div>

<style>
  .row {
    align-items: end;
  }

  label {
    flex: 1 1 auto;
    max-width: 20rem;
  }
</style>
