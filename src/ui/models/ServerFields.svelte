<script lang="ts">
  import type { Snippet } from 'svelte';
  import KeyField from './KeyField.svelte';
  import { typed } from './typed-model.svelte.ts';

  /** `children` go beside the address. */
  let { key = $bindable(), children }: { key: string; children?: Snippet } = $props();
</script>

<div class="columns" style:--column="17rem">
  <label class="field">
    <span>Address of the server</span>
    <input inputmode="url" required placeholder="http://localhost:8080/v1" bind:value={typed.server} />
  </label>
  {@render children?.()}
</div>
<KeyField bind:value={key} />
