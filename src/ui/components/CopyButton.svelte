<script lang="ts">
  const { text, label, isLink = false }: { text: string; label: string; isLink?: boolean } = $props();
  /** What the last press of the button was to copy, and whether it did. */
  let last: { text: string; done: boolean } | undefined = $state.raw();

  async function copy(): Promise<void> {
    const wanted = text;
    try {
      await navigator.clipboard.writeText(wanted);
      last = { text: wanted, done: true };
    } catch {
      last = { text: wanted, done: false };
    }
  }
</script>

<button class={{ link: isLink }} onclick={copy}>{label}</button>
<span class="hint" role="status">{last?.done && last.text === text ? 'Copied.' : ''}</span>
{#if last?.done === false}
  <label class="field">
    <span>The browser would not copy it. Select this text, and copy it yourself.</span>
    <textarea readonly rows="8" value={text}></textarea>
  </label>
{/if}

<style>
  span:empty {
    position: absolute;
  }

  label {
    flex-basis: 100%;
  }
</style>
