<script lang="ts">
  import { z } from 'zod';
  import { messageOf } from '../../core/input-error.ts';
  import type { Classification } from '../../lab/classify/classify.ts';
  import { EXAMPLE_STATE_MACHINES } from '../../lab/classify/examples.ts';
  import type { ClassifyWorker } from '../../workers/classify.ts';
  import Notice from '../components/Notice.svelte';
  import PageHeading from '../components/PageHeading.svelte';
  import Section from '../components/Section.svelte';
  import { Remembered } from '../state/remembered.svelte.ts';
  import { onFirstUse } from '../state/worker-calls.ts';
  import LevelResult from './LevelResult.svelte';

  const TYPING_PAUSE_MS = 250;

  const examples = EXAMPLE_STATE_MACHINES.map(({ title, machine: { states, moves } }) => {
    const lines = Object.entries(moves).map(([name, next]) => `    "${name}": [${next.join(', ')}]`);
    return { title, text: `{\n  "states": ${states},\n  "moves": {\n${lines.join(',\n')}\n  }\n}` };
  });

  /** The user's own machines, and the place of the one on show: the examples come first. */
  const kept = new Remembered('classify', z.object({ own: z.array(z.string()), shown: z.int() }), {
    own: [],
    shown: 0,
  });
  const { own, shown } = $derived(kept.value);
  const machines = $derived([...examples, ...own.map((text, at) => ({ title: `Yours ${at + 1}`, text }))]);
  const text = $derived(machines[shown]?.text ?? '');
  let outcome: { result?: Classification; error?: string } = $state.raw({});

  /** An edited example becomes one more of the user's own, so that nothing typed is ever replaced. */
  function edit(typed: string): void {
    const at = shown < examples.length ? own.length : shown - examples.length;
    kept.value = { own: own.toSpliced(at, 1, typed), shown: examples.length + at };
  }

  function remove(): void {
    if (confirm('Delete this state machine?'))
      kept.value = { own: own.toSpliced(shown - examples.length, 1), shown: 0 };
  }

  // A large machine takes seconds, so each edit ends the worker that was busy with the last.
  $effect(() => {
    const machine = text;
    let worker: Worker | undefined;
    outcome = {};
    const timer = setTimeout(() => {
      const start = (): Worker =>
        (worker = new Worker(new URL('../../workers/classify.ts', import.meta.url), { type: 'module' }));
      onFirstUse<ClassifyWorker>(start)()
        .classify(machine)
        .then(
          (result) => (outcome = { result }),
          (thrown) => (outcome = { error: messageOf(thrown) }),
        );
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  });
</script>

<PageHeading
  title="Which level is my problem?"
  lead="Describe what your model has to keep track of as a state machine, and see which level of the ladder tests it."
/>

<div class="columns" style:--column="26rem">
  <Section
    title="The state machine"
    note="States are numbered from 0. A move lists the next state for each of them. Up to 64 states."
  >
    <div class="row">
      {#each machines as { title }, at (title)}
        <button aria-pressed={at === shown} onclick={() => (kept.value = { own, shown: at })}>{title}</button>
      {/each}
    </div>
    <textarea
      aria-label="The state machine, as JSON"
      rows="14"
      spellcheck="false"
      bind:value={() => text, edit}></textarea>
    {#if shown >= examples.length}<p><button class="link" onclick={remove}>Delete this one</button></p>{/if}
  </Section>
  <Section title="Its level">
    {#if outcome.result}
      <LevelResult result={outcome.result} />
    {:else if outcome.error}
      <Notice tone="bad">{outcome.error}</Notice>
    {:else}
      <p class="muted">Working it out…</p>
    {/if}
  </Section>
</div>

<style>
  button {
    font-size: var(--text-s);
  }
</style>
