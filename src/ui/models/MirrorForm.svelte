<script lang="ts">
  import { parseMirror } from '../../engines/catalogue/mirror.ts';
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import { Action } from '../state/action.svelte.ts';
  import { mirrors } from '../state/preferences.ts';

  const saving = new Action();
  let typed = $state({ ...mirrors.value });
  let saved = $state(false);

  function save(): void {
    mirrors.value = { models: parseMirror(typed.models), libraries: parseMirror(typed.libraries) };
    typed = { ...mirrors.value };
    saved = true;
  }
</script>

<Section
  title="Mirrors"
  note="For a network that blocks the usual hosts. Leave a box empty to use the usual one."
>
  <form class="stack" onsubmit={saving.onSubmit(save)} oninput={() => (saved = false)}>
    <div class="columns" style:--column="26rem">
      <label class="field">
        <span>Mirror of huggingface.co</span>
        <input bind:value={typed.models} inputmode="url" />
      </label>
      <label class="field">
        <span>Mirror of WebLLM's compiled libraries</span>
        <input bind:value={typed.libraries} inputmode="url" />
      </label>
    </div>
    {#if saving.error}<Notice tone="bad">{saving.error}</Notice>{/if}
    <div class="row">
      <button>Save the mirrors</button>
      <span class="hint" role="status">{saved ? 'Saved.' : ''}</span>
    </div>
  </form>
</Section>
