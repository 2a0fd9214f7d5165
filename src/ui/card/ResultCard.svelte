<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Card } from '../../experiments/limits/card/content.ts';
  import { HOLDS_NOTE, pictureOf } from '../../experiments/limits/card/picture.ts';
  import { Action } from '../state/action.svelte.ts';

  interface Props {
    card: Card;
    /** Drawn faintly where they ran the same cells. */
    others?: readonly Card[];
    /** Where the example of the commonest mistake is shown. */
    exampleLink: (example: { id: string; mode: string }) => string;
    /** More lines at the end. */
    children?: Snippet;
  }

  const { card, others = [], exampleLink, children }: Props = $props();
  const picture = $derived(pictureOf(card, others));
  const saving = new Action();
  const save = (): Promise<void> => import('./save-card.ts').then(({ saveCard }) => saveCard(card, picture));
</script>

<section class="card stack" aria-label="Result of {card.name}">
  <div>
    <h2><strong>{card.name}</strong> {card.headline}.</h2>
    <p class="hint">{card.about}</p>
  </div>
  {#if card.rows.length > 0}
    <div class="limits">
      <!-- The list beside it says the same in words. -->
      <svg width="100%" height={picture.height} aria-hidden="true">
        {#each picture.shapes as { tag, attributes, text }, place (place)}
          <svelte:element this={tag} xmlns="http://www.w3.org/2000/svg" {...attributes}>
            {text}
          </svelte:element>
        {/each}
      </svg>
      <ul class="stack" style:--gap="var(--space-2)">
        {#each card.rows as { title, sentence }, place (place)}
          <li><strong>{title}.</strong> {sentence}</li>
        {/each}
        <li class="hint">{HOLDS_NOTE}</li>
      </ul>
    </div>
  {/if}
  <p>
    {card.notes.join(' ')}
    {#if card.mistake}
      {card.mistake.sentence}
      <a href={exampleLink(card.mistake.example)}>See an example.</a>
    {/if}
  </p>
  <div class="row spread">
    <p class="hint">{@render children?.()}</p>
    <button disabled={saving.busy} onclick={() => saving.run(save)}>Save as a picture</button>
  </div>
  {#if saving.error}<p role="alert">{saving.error}</p>{/if}
</section>

<style>
  h2 {
    font-size: clamp(var(--text-l), 2vw, 1.5rem);
    font-weight: 450;
    line-height: 1.3;
    letter-spacing: -0.01em;
  }

  h2,
  p,
  li {
    overflow-wrap: anywhere;
  }

  .limits {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4) var(--space-6);
  }

  svg {
    overflow: visible;
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .row > p {
    flex: 1 1 16rem;
  }

  @media (min-width: 60rem) {
    .limits {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
