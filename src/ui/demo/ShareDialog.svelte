<script lang="ts">
  import { encode } from 'uqr';
  import { z } from 'zod';
  import { valueOrError } from '../../core/input-error.ts';
  import { publicLink } from '../../demo/share.ts';
  import CopyButton from '../components/CopyButton.svelte';
  import Notice from '../components/Notice.svelte';
  import { Remembered } from '../state/remembered.svelte.ts';

  interface Props {
    plain: string;
    /** The same fragment, with a reply that the audience could not get by themselves. */
    withReply: string | undefined;
    onclose: () => void;
  }

  const { plain, withReply, onclose }: Props = $props();
  const id = $props.id();

  /** What the largest QR code holds. */
  const MOST_BYTES = 2953;
  const here = location.origin + location.pathname;
  const site = new Remembered('publicAddress', z.string(), '');
  let hasReply = $state(true);
  const fragment = $derived((hasReply && withReply) || plain);

  const { value: address, error } = $derived(
    valueOrError(() => publicLink(site.value.trim() || here, fragment)),
  );
  const code = $derived(address && address.length <= MOST_BYTES ? encode(address, { border: 4 }) : undefined);
  const squares = $derived(
    code?.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))),
  );
  const shown = $derived(address ?? here + fragment);
</script>

<dialog class="card" aria-labelledby={id} {onclose} {@attach (dialog) => dialog.showModal()}>
  <div class="stack" style:--gap="var(--space-3)">
    <form class="row spread" method="dialog">
      <h2 {id}>Share</h2>
      <button>Close</button>
    </form>
    {#if code}
      <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label="QR code of the link">
        <path d={squares?.join('')} />
      </svg>
    {:else if address}
      <Notice tone="warn">
        This link is too long for a QR code. Send it as text, or {fragment === plain
          ? 'use fewer typed steps'
          : 'leave out the reply'}.
      </Notice>
    {:else if error}
      <Notice tone="bad">{error}</Notice>
    {:else}
      <Notice>
        This address works only on this machine. To publish one, run <code>npm run build</code>, put the
        <code>dist</code> folder on any static web host, and give its address below. Phones then play the stage
        and the recordings with no model to download.
      </Notice>
    {/if}
    {#if withReply}
      <label class="row"><input type="checkbox" bind:checked={hasReply} /> With the model's reply</label>
    {/if}
    <label class="field">
      <span>Public address</span>
      <input inputmode="url" placeholder="https://example.org/longtrack/" bind:value={site.value} />
    </label>
    <div class="row">
      <input class="address" readonly aria-label="Link" value={shown} />
      <CopyButton label="Copy the link" text={shown} />
    </div>
  </div>
</dialog>

<style>
  dialog {
    width: min(32rem, 100vw - 2rem);
    color: var(--ink);
  }

  dialog::backdrop {
    background: #000a;
  }

  /* Black on white in either theme, for a camera. */
  svg {
    width: min(100%, 52vh);
    margin: auto;
    background: #fff;
    shape-rendering: crispEdges;
  }

  .address {
    flex: 1;
    min-width: 8rem;
  }
</style>
