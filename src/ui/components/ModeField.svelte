<script lang="ts">
  import { type Mode, MODES } from '../../core/tasks/task.ts';
  import { inWords } from '../../display/labels.ts';

  let { value = $bindable() }: { value: Mode } = $props();
</script>

<label class="field">
  <span>Mode</span>
  <select bind:value>
    {#each MODES as mode (mode)}<option value={mode}>{inWords(mode)}</option>{/each}
  </select>
</label>
