<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Span } from '../../../core/tasks/task.ts';
  import type { Shrinking } from '../../../demo/shrink.ts';
  import type { SceneView } from '../../../demo/staging.ts';
  import PromptView from '../../trials/PromptView.svelte';
  import Stage from '../stage/Stage.svelte';
  import Playback from './Playback.svelte';
  import type { Playhead } from './playhead.svelte.ts';
  import ScriptPane from './ScriptPane.svelte';

  interface Props {
    view: SceneView;
    playhead: Playhead;
    faults: readonly Span[];
    hidden: boolean;
    isAnswered: boolean;
    shrinking: Shrinking | undefined;
    /** Goes under the question. */
    children: Snippet;
  }

  const { view, playhead, faults, hidden, isAnswered, shrinking, children }: Props = $props();
  const { play, question, request, evidence } = $derived(view);
</script>

{#if play}
  <div class="panes">
    <section class="stage" aria-label="Stage">
      <div>
        <h2>{question}</h2>
        <div class="aside">{@render children()}</div>
      </div>
      <Stage {play} time={playhead.time} {hidden} />
      <Playback {playhead} />
    </section>
    <ScriptPane {view} {play} step={playhead.step} {faults} {isAnswered} {shrinking} />
  </div>
{:else}
  <div class="reading">
    {#if question}<h2>{question}</h2>{/if}
    <PromptView prompt={{ text: request.prompt, evidence }} fault={faults[0]} />
  </div>
{/if}

<style>
  .panes {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
  }

  .stage,
  .reading {
    gap: var(--space-2);
    padding: var(--space-4) var(--space-4) var(--space-3);
  }

  .stage {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    border-right: 1px solid var(--line);
    background: radial-gradient(ellipse 70% 75% at 50% 50%, #22304d, transparent);
  }

  h2 {
    font-size: 1.5rem;
    font-weight: 720;
    line-height: 1.2;
    letter-spacing: -0.025em;
    overflow-wrap: anywhere;
  }

  .aside {
    min-height: 1.5em;
    font-size: var(--text-s);
  }

  .reading {
    display: flex;
    flex-direction: column;
    min-height: 0;
    overflow-y: auto;
  }

  .reading h2 {
    font-size: var(--text-l);
  }

  @media (max-width: 56rem) {
    .panes {
      grid-template: auto 10rem / minmax(0, 1fr);
    }

    .stage {
      padding-inline: var(--space-3);
      border-right: 0;
      border-bottom: 1px solid var(--line);
    }

    h2 {
      font-size: 1.2rem;
    }
  }
</style>
