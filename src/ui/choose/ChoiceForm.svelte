<script lang="ts">
  import { groupLabel } from '../../display/labels.ts';
  import ModeField from '../components/ModeField.svelte';
  import PageHeading from '../components/PageHeading.svelte';
  import Section from '../components/Section.svelte';
  import { link } from '../state/route.svelte.ts';
  import AddSetups from './AddSetups.svelte';
  import { draft, GROUPS } from './choice-draft.svelte.ts';
  import ChoicePlan from './ChoicePlan.svelte';
  import SetupRows from './SetupRows.svelte';
</script>

<PageHeading
  title="Choose a set-up"
  lead="Finds the quickest model, quantisation and cache that answers as well as a reference, at your length and on this machine."
/>

<div class="with-plan">
  <div class="stack">
    <Section
      title="Set-ups"
      note="From two to a dozen. The first is the reference, so make it the one that you trust."
    >
      {#snippet controls()}<a class="hint" href={link('models')}>Add your own model</a>{/snippet}
      <AddSetups />
      <SetupRows />
    </Section>
    <Section title="What matters to you">
      <div class="columns" style:--column="10rem">
        <label class="field"><span>Lengths, in tokens</span><input bind:value={draft.lengths} /></label>
        <label class="field">
          <span>Time, in minutes</span>
          <input type="number" min="0" step="any" bind:value={draft.minutes} />
        </label>
        <label class="field">
          <span>Margin, in points</span>
          <input type="number" min="0" step="any" bind:value={draft.maxLoss} />
        </label>
        <ModeField bind:value={draft.mode} />
        {#if draft.mode === 'reasoning'}
          <label class="field">
            <span>Budget, in tokens a reply</span>
            <input
              placeholder={draft.rows.length > 0 ? String(draft.sharedBudget()) : ''}
              bind:value={draft.budget}
            />
          </label>
        {/if}
      </div>
      <div class="row" role="group" aria-label="Kinds of task">
        {#each GROUPS as group (group)}
          <label class="row tick">
            <input type="checkbox" value={group} bind:group={draft.groups} />{groupLabel(group)}
          </label>
        {/each}
      </div>
    </Section>
  </div>
  <ChoicePlan />
</div>

<style>
  div :global(.tick) {
    flex-wrap: nowrap;
    gap: var(--space-2);
    margin-right: var(--space-2);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
</style>
