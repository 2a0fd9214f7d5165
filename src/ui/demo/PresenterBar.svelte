<script lang="ts">
  import { press } from './keys.ts';
  import { presenter, type Talks } from './talk/talks.svelte.ts';

  interface Props {
    talks: Talks;
    isStage: boolean;
    onshare: () => void;
    onleave: () => void;
  }

  const { talks, isStage, onshare, onleave }: Props = $props();
  const { position } = $derived(presenter);
  const isRehearsed = $derived(talks.rehearsal.length > 0);

  const turn = (by: number) => () => position !== undefined && talks.go(position + by);
  const toggleRecording = (): boolean => (talks.fromRecording = isRehearsed && !talks.fromRecording);
  const toggleFullScreen = (): unknown =>
    (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen?.()
    )?.catch(() => undefined);
  // A clicker sends Page Up and Page Down.
  const keys = $derived({
    ...(position !== undefined && { pagedown: turn(1), n: turn(1), pageup: turn(-1), p: turn(-1) }),
    r: toggleRecording,
    f: toggleFullScreen,
    q: onshare,
    escape: onleave,
  });

  /** A button that kept the focus after a click would take the next Space, which is meant for the stage. */
  function releaseFocus({ detail, target }: MouseEvent): void {
    if (detail > 0 && target instanceof Element) target.closest<HTMLElement>('button, summary')?.blur();
  }
</script>

<svelte:window onkeydown={(event) => press(event, keys)} onclickcapture={releaseFocus} />

<div class="row" role="group" aria-label="Presenter">
  {#if position !== undefined}
    <button onclick={turn(-1)}><kbd>P</kbd> Previous</button>
    <strong>{position + 1} of {talks.current?.items.length}</strong>
    <button onclick={turn(1)}><kbd>N</kbd> Next</button>
  {/if}
  {#if isRehearsed}
    <button aria-pressed={talks.fromRecording} onclick={toggleRecording}>
      <kbd>R</kbd> Rehearsal's recording
    </button>
  {/if}
  <p>
    {#if isStage}<kbd>Space</kbd> play <kbd>←</kbd><kbd>→</kbd> step <kbd>A</kbd> ask <kbd>S</kbd> shrink{/if}
    <kbd>F</kbd> full screen
  </p>
  <button onclick={onshare}><kbd>Q</kbd> Share</button>
  <button onclick={onleave}><kbd>Esc</kbd> Leave</button>
</div>

<style>
  div {
    justify-content: end;
    gap: var(--space-1) var(--space-2);
    min-height: 1.5rem;
    font-size: max(0.62rem, 13px);
  }

  p {
    flex: 1;
    color: var(--muted);
    text-align: right;
  }

  button {
    padding: 0.2em 0.7em;
  }

  [aria-pressed='true'],
  [aria-pressed='true']:hover {
    border-color: var(--line-strong);
    background: var(--warn-wash);
  }

  kbd {
    font-family: inherit;
    font-weight: 750;
  }

  p kbd {
    margin-left: 0.9em;
    color: var(--ink);
  }

  @media (max-width: 56rem) {
    p,
    kbd {
      display: none;
    }
  }
</style>
