<script lang="ts">
  import { activeChoice } from './active-choice.svelte.ts';
  import ChoiceForm from './ChoiceForm.svelte';
  import ChoiceView from './ChoiceView.svelte';
  import StoredContest from './StoredContest.svelte';
</script>

{#if activeChoice.saved}
  <ChoiceView saved={activeChoice.saved} />
{:else}
  <ChoiceForm />
{/if}
<StoredContest />
