<script lang="ts">
  import type { TalkItem } from '../../demo/talk/record.ts';
  import { itemLink } from '../../demo/talk/talk.ts';
  import type { Action } from '../state/action.svelte.ts';
  import { link } from '../state/route.svelte.ts';
  import type { Talks } from './talk/talks.svelte.ts';

  interface Props {
    tab: string;
    /** What is showing, if a talk can hold it. */
    item: TalkItem | undefined;
    talks: Talks;
    action: Action;
    onshare: () => void;
    onpresent: () => void;
  }

  const { tab, item, talks, action, onshare, onpresent }: Props = $props();

  const TABS = { '': 'Stage', stories: 'Stories', talk: 'Talk' };
  const isInTalk = $derived(item && talks.current?.items.some((one) => itemLink(one) === itemLink(item)));
</script>

<div class="row spread">
  <h1>Watch a model lose track</h1>
  <nav aria-label="Demo">
    {#each Object.entries(TABS) as [subject, title] (subject)}
      <a href={link('demo', subject)} aria-current={subject === tab ? 'page' : undefined}>{title}</a>
    {/each}
  </nav>
  <div class="row">
    {#if item}
      <button disabled={isInTalk} onclick={() => action.run(() => talks.add(item))}>
        {isInTalk ? 'In your talk' : 'Add to talk'}
      </button>
    {/if}
    <button onclick={onshare}>Share</button>
    <button class="primary" onclick={onpresent}>Present</button>
  </div>
</div>

<style>
  h1 {
    margin-right: auto;
  }

  nav {
    display: flex;
    padding: 3px;
    border-radius: 2rem;
    background: var(--line);
  }

  a {
    padding: 0.35rem 0.8rem;
    border-radius: 2rem;
    color: inherit;
    font-weight: 550;
    text-decoration: none;
    white-space: nowrap;
  }

  a[aria-current] {
    background: var(--surface);
  }

  @media (max-width: 40rem) {
    h1 {
      font-size: 1.35rem;
    }

    a,
    button {
      font-size: var(--text-s);
    }
  }
</style>
