<script lang="ts" generics="T extends string">
  import type { Label } from '../../lab/results/labels.ts';

  interface Props {
    legend: string;
    labels: Readonly<Record<T, Label>>;
    picked: T[];
  }

  let { legend, labels, picked = $bindable() }: Props = $props();
</script>

<fieldset>
  <legend>{legend}</legend>
  {#each Object.entries<Label>(labels) as [value, { title, text }] (value)}
    <label>
      <input type="checkbox" {value} bind:group={picked} />
      <span><strong>{title}</strong> <span class="hint">{text}</span></span>
    </label>
  {/each}
</fieldset>

<style>
  legend {
    padding: 0 0 var(--space-1);
    font-size: var(--text-s);
    font-weight: 550;
  }

  label {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    padding: var(--space-1) 0;
    cursor: pointer;
  }

  strong {
    margin-right: var(--space-1);
    font-weight: 550;
  }
</style>
