<script lang="ts">
  import { setupLabel } from '../../display/labels.ts';
  import Disclosure from '../components/Disclosure.svelte';
  import { draft, type Row } from './choice-draft.svelte.ts';

  const without = (row: Row): Row[] => draft.rows.filter((other) => other !== row);
  const copy = (row: Row): void => void draft.rows.push({ ...row, label: `${row.label}, copy` });
</script>

{#if draft.rows.length > 0}
  <ol aria-label="Chosen set-ups">
    {#each draft.rows as row, place (row)}
      <li>
        <div class="row">
          <input aria-label="Label of set-up {place + 1}" bind:value={row.label} />
          {#if place === 0}
            <strong>Reference</strong>
          {:else}
            <button onclick={() => (draft.rows = [row, ...without(row)])}>Make it the reference</button>
          {/if}
          <button aria-label="Remove {row.label}" onclick={() => draft.drop([row])}>Remove</button>
        </div>
        <Disclosure summary={setupLabel({ ...row, system: row.system || undefined })}>
          <label class="field">
            <span>System prompt</span><textarea rows="2" bind:value={row.system}></textarea>
          </label>
          <div class="row spread">
            <label class="field">
              <span>Temperature</span>
              <input type="number" min="0" step="0.1" placeholder="default" bind:value={row.temperature} />
            </label>
            <button disabled={draft.room === 0} onclick={() => copy(row)}>Add a copy to vary</button>
          </div>
        </Disclosure>
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    gap: var(--space-2);
    padding-block: var(--space-3);
    border-top: 1px solid var(--line);
  }

  .row > input {
    flex: 1 1 14rem;
  }

  strong {
    font-size: var(--text-s);
  }
</style>
