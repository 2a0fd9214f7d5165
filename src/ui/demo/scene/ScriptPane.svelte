<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { slide } from 'svelte/transition';
  import type { Span } from '../../../core/tasks/task.ts';
  import { counted } from '../../../core/words.ts';
  import type { Shrinking } from '../../../demo/shrink.ts';
  import type { Play, SceneView } from '../../../demo/staging.ts';
  import { holds, rowsOf } from './script-rows.ts';

  interface Props {
    view: SceneView;
    play: Play;
    step: number;
    /** Where the models left the truth. */
    faults: readonly Span[];
    /** Marks the lines that decide the answer. */
    isAnswered: boolean;
    shrinking: Shrinking | undefined;
  }

  const { view, play, step, faults, isAnswered, shrinking }: Props = $props();
  const { lines } = $derived(play);
  const { prompt } = $derived(view.request);

  const rows = $derived(rowsOf(lines, faults, shrinking?.kept));
  const evidence = $derived(view.evidence.map(([start]) => start));
  const motion = $derived({ duration: prefersReducedMotion.current ? 0 : 300 });
  let pane: HTMLElement | undefined = $state();

  function centre(selector: string): void {
    const row = pane?.querySelector<HTMLElement>(selector);
    if (!pane || !row) return;
    const top = row.offsetTop + (row.offsetHeight - pane.clientHeight) / 2;
    pane.scrollTo({ top, behavior: prefersReducedMotion.current ? 'instant' : 'smooth' });
  }

  const isAtFault = $derived(faults.length > 0 && step === play.frames.length - 1);
  $effect(() => centre(isAtFault ? '.fault' : `[data-step="${step}"]`));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
<section bind:this={pane} class={{ code: play.format === 'code' }} aria-label="Prompt" tabindex="0">
  <p class="frame">{prompt.slice(0, lines[0]?.span[0]).trim()}</p>
  {#each rows as row (row.at)}
    {const isTold = $derived(row.role !== 'padding')}
    {const isLit = $derived(isTold && row.step === step && !shrinking)}
    {const isFault = $derived(faults.some((span) => holds(row, span)))}
    <p
      class={{
        padding: !isTold,
        lit: isLit && step > 0,
        opening: isLit && step === 0,
        ahead: row.step > step,
        evidence: isAnswered && evidence.includes(row.span[0]),
        fault: isFault,
        cut: shrinking?.trying?.includes(row.at) === false,
      }}
      data-step={isTold ? row.step : undefined}
      aria-current={isLit ? 'step' : undefined}
      transition:slide={motion}
    >
      <b>{row.role === 'step' ? row.step : ''}</b>
      <span>
        {row.text}{#if row.folded > 0}<i>+ {counted(row.folded, 'more line')} of padding</i>{/if}
        {#if isFault}<i class="visually-hidden">The diagnosis points here.</i>{/if}
      </span>
    </p>
  {/each}
  <p class="frame">{prompt.slice(lines.at(-1)?.span[1]).trim()}</p>
</section>

<style>
  section {
    position: relative;
    min-height: 0;
    padding: var(--space-3);
    overflow-y: auto;
    font-size: 1.05rem;
    line-height: 1.28;
    outline-offset: -2px;
  }

  .code {
    font-family: var(--mono);
    font-variant-ligatures: none;
  }

  p {
    display: flex;
    gap: 0.5em;
    padding: 0.16em 0.5em;
    border-left: 0.22em solid transparent;
    border-radius: 0.25em;
    overflow-wrap: anywhere;
  }

  span,
  .frame {
    white-space: pre-line;
  }

  b {
    flex: none;
    min-width: 1.2em;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  i:not(.visually-hidden) {
    display: block;
  }

  .frame,
  .padding,
  .ahead {
    color: var(--muted);
  }

  .frame,
  .padding {
    font-size: 0.78em;
  }

  .frame {
    margin-block: 0.3em;
  }

  .padding b {
    min-width: 1.7em;
  }

  .evidence {
    border-left-color: var(--lit);
  }

  .opening {
    border-radius: 0;
    background: var(--warn-wash);
  }

  .lit {
    background: var(--lit);
    color: var(--night);
  }

  .fault {
    border-left-color: var(--bad);
    background: var(--bad);
    color: var(--night);
  }

  .cut {
    text-decoration: line-through;
  }

  @media (max-width: 56rem) {
    section {
      padding: var(--space-1);
      font-size: var(--text-s);
    }

    .frame,
    .padding {
      font-size: var(--text-xs);
    }
  }
</style>
