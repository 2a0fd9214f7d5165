<script lang="ts">
  import { messageOf, quote } from '../../../core/input-error.ts';
  import type { Responder } from '../../../demo/responder.ts';
  import { findStory } from '../../../demo/stories/stories.ts';
  import Notice from '../../components/Notice.svelte';
  import { openStored } from './player.svelte.ts';
  import StoryList from './StoryList.svelte';
  import StoryView from './StoryView.svelte';

  interface Props {
    /** The story to play. Without one, the list is shown. */
    id?: string;
    /** The live model, or a rehearsal's recording. Without one, a story plays from the stored recording. */
    responder?: Responder;
  }

  const { id, responder }: Props = $props();
  const story = $derived(findStory(id ?? ''));
</script>

{#if story}
  {#await openStored()}
    <p class="muted">Fetching the recording…</p>
  {:then stored}
    {#key story}<StoryView {story} {stored} {responder} />{/key}
  {:catch error}
    <Notice tone="bad">
      The stories could not be opened: {messageOf(error)} Check the connection, and reload.
    </Notice>
  {/await}
{:else}
  {#if id}<Notice tone="warn">There is no story {quote(id)}. Choose one of these.</Notice>{/if}
  <StoryList />
{/if}
