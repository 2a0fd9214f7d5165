<script module lang="ts">
  import { z } from 'zod';
  import { keptOnReload } from '../state/kept-on-reload.ts';

  /** Steps that are not on the stage yet, and the ones that they were typed over. */
  const typed = keptOnReload(
    'steps',
    { over: '', steps: '' },
    z.object({ over: z.string(), steps: z.string() }),
  );
</script>

<script lang="ts">
  import { changed, type Scene } from '../../demo/scene.ts';
  import type { Unread } from '../../demo/script/read-steps.ts';
  import type { Play } from '../../demo/staging.ts';
  import Notice from '../components/Notice.svelte';
  import { Action } from '../state/action.svelte.ts';
  import { sceneWorker } from './scene-worker.ts';

  const { scene, play, onchange }: { scene: Scene; play: Play; onchange: (scene: Scene) => void } = $props();
  const id = $props.id();

  const MOST_NOTED = 5;
  const staging = new Action();
  let steps = $derived(typed.over === play.steps ? typed.steps : play.steps);
  let wanted = $derived(play.asked.length === 1 ? (play.asked[0] ?? '') : '');
  let alive: string[] = $state.raw([]);
  let unread: Unread[] = $state.raw([]);
  let box: HTMLTextAreaElement | undefined = $state();

  const rows = $derived(steps.split('\n'));
  const ask = $derived(wanted === '' || alive.includes(wanted) ? wanted : (alive[0] ?? ''));
  const [a = 'x', b = 'y'] = $derived(alive);

  async function read(text: string): Promise<void> {
    const reading = await sceneWorker().read(scene, text);
    if (text === steps) ({ alive, unread } = reading);
  }
  $effect(() => void read(steps).catch(() => undefined));

  function select(line: number): void {
    const start = rows.slice(0, line - 1).reduce((sum, row) => sum + row.length + 1, 0);
    box?.focus();
    box?.setSelectionRange(start, start + (rows[line - 1]?.length ?? 0));
  }

  async function submit(): Promise<void> {
    await read(steps);
    if (unread[0]) return select(unread[0].line);
    // The padding that a shrink removed stays away.
    const base = scene.keep === undefined ? scene : changed(scene, { tokens: null });
    const edited = { ...base, steps, ask: ask || undefined };
    await sceneWorker().view(edited);
    typed.over = '';
    onchange(edited);
  }
</script>

<div class="field">
  <label for={id}>Starting values, then steps, one to a line</label>
  <div class="box">
    <div aria-hidden="true">
      {#each rows.keys() as at (at)}<span class={{ bad: unread.some(({ line }) => line === at + 1) }}>
          {at + 1}
        </span>{/each}
    </div>
    <textarea
      {id}
      bind:this={box}
      bind:value={steps}
      oninput={({ currentTarget }) => Object.assign(typed, { over: play.steps, steps: currentTarget.value })}
      rows={rows.length + 1}
      spellcheck="false"
      autocapitalize="off"
      aria-invalid={unread.length > 0}></textarea>
  </div>
  <p class="hint">
    Use the prompt's own sentences, or <code>swap {a} {b}</code>, <code>{a} = 1</code>, <code>{a} += 1</code>
    and
    <code>remove {a}</code>.
  </p>
</div>
{#each unread.slice(0, MOST_NOTED) as { line, message } (line)}
  <Notice tone="warn">
    <button class="link" onclick={() => select(line)}>Line {line}</button>: {message}
  </Notice>
{/each}
{#if staging.error}<Notice tone="bad">{staging.error}</Notice>{/if}
<div class="row">
  <label class="row">
    Ask for
    <select bind:value={() => ask, (name) => (wanted = name)}>
      {#if scene.id.includes(':ask=state')}<option value="">all of them</option>{/if}
      {#each alive as name (name)}<option>{name}</option>{/each}
    </select>
  </label>
  <button class="primary" onclick={() => staging.run(submit)}>Put it on the stage</button>
</div>

<style>
  .box {
    display: flex;
    align-items: start;
    max-height: 24rem;
    overflow-y: auto;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }

  .box > * {
    padding-block: var(--space-2);
    font: var(--text-m) / 1.5 var(--mono);
    font-variant-ligatures: none;
  }

  span {
    display: block;
    padding-inline: var(--space-2);
    color: var(--muted);
    text-align: right;
  }

  .bad {
    background: var(--bad);
    color: var(--surface);
  }

  textarea {
    flex: 1;
    min-width: 0;
    overflow-y: hidden;
    border: 0;
    outline-offset: -2px;
    white-space: pre;
    resize: none;
  }
</style>
