<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { isFailure } from '../../../demo/perform.ts';
  import type { Responder } from '../../../demo/responder.ts';
  import type { SharedReply } from '../../../demo/scene-link.ts';
  import type { Shrunk } from '../../../demo/shrink.ts';
  import type { Verdict } from '../../../scoring/verdict.ts';
  import Disclosure from '../../components/Disclosure.svelte';
  import Notice from '../../components/Notice.svelte';
  import PromptView from '../../trials/PromptView.svelte';
  import { press } from '../keys.ts';
  import { sceneWorker } from '../scene-worker.ts';
  import BeliefTable from './BeliefTable.svelte';
  import Boards from './Boards.svelte';
  import { Playhead } from './playhead.svelte.ts';
  import Puzzle from './Puzzle.svelte';
  import { Shrinker } from './shrinker.svelte.ts';
  import StoredPane from './StoredPane.svelte';
  import { type Show, Take } from './take.svelte.ts';
  import TakePane from './TakePane.svelte';
  import './theatre.css';
  import VerdictLine from './VerdictLine.svelte';

  interface Props {
    /** Another show needs another theatre. */
    show: Show;
    responders: readonly Responder[];
    /** The site's recording, which answers where nothing else does. */
    recording: Responder | undefined;
    /** False when the models must take turns. */
    together: boolean;
    presenting: boolean;
    /** Goes straight to the reply. Only for a scene that the visitor's click has led to. */
    atOnce: boolean;
    /** A line above the stage, in place of its hint. */
    note: string | undefined;
    onshrunk: (shrunk: Shrunk, responder: Responder, excuse: string) => void;
    /** Gets the reply that a shared link should carry: a failing one if there is one, and never the site's own. */
    onreply: (reply: SharedReply | undefined) => void;
  }

  const { show, responders, recording, together, presenting, atOnce, note, onshrunk, onreply }: Props =
    $props();
  const { scene, view, plan, stored } = untrack(() => show);
  const { play } = view;
  const playhead = new Playhead((play?.frames.length ?? 1) - 1);
  const shrinker = new Shrinker();
  let isPuzzle = $state(false);
  let guess: Verdict | undefined = $state.raw();
  let isGone = false;

  const cast = $derived.by(() => {
    // Beside a stored reply, a recording of some other model would only confuse.
    if (stored) return responders.filter(({ recorded }) => !recorded);
    return responders.length > 0 || !recording ? responders : [recording];
  });
  const takes = $derived(
    cast.reduce<Take[]>((all, one) => [...all, new Take(show, one, together ? undefined : all.at(-1))], []),
  );
  const verdicts = $derived(
    isPuzzle
      ? []
      : [stored?.verdict, ...takes.map(({ replied }) => replied?.verdict)].filter((one) => one !== undefined),
  );
  const faults = $derived(verdicts.flatMap(({ diagnosis }) => (diagnosis?.span ? [diagnosis.span] : [])));
  const prompt = { text: view.request.prompt, evidence: view.evidence };

  if (untrack(() => atOnce)) playhead.seek(playhead.last);
  $effect(() => {
    const own = takes;
    return () => [...own, shrinker].forEach((one) => one.stop());
  });
  // Nothing is asked until the visitor has moved the playhead, so a link alone never calls a model.
  $effect(() => {
    if (playhead.reached < 0 || isPuzzle) return;
    const isOver = playhead.reached === playhead.last;
    for (const take of takes) untrack(() => void Promise.all([isOver && take.answer(), take.believe()]));
  });
  $effect(() => {
    const given = takes.flatMap(({ responder, replied }) =>
      replied && responder !== recording ? { model: responder.name, ...replied } : [],
    );
    const all = stored?.reply ? [...given, { ...stored, reply: stored.reply }] : given;
    onreply(all.find(({ verdict }) => isFailure(verdict)) ?? all[0]);
  });
  onDestroy(() => {
    isGone = true;
    playhead.pause();
  });

  function startPuzzle(): void {
    playhead.rewind();
    [isPuzzle, guess] = [true, undefined];
  }

  async function answerPuzzle(value: number): Promise<void> {
    guess = await sceneWorker().grade(scene, { text: String(value), mode: 'direct', finish: 'stop' });
    isPuzzle = false;
    playhead.seek(playhead.last);
  }

  async function shrink(take: Take | undefined): Promise<void> {
    const shrunk = play && take && (await shrinker.run(scene, take));
    if (shrunk && !isGone) onshrunk(shrunk, take.responder, shrinker.excuse);
  }

  const keys = {
    ' ': () => playhead.toggle(),
    arrowleft: () => playhead.seek(playhead.step - 1),
    arrowright: () => playhead.seek(playhead.step + 1),
    home: () => playhead.rewind(),
    a: () => playhead.seek(playhead.last),
    s: () =>
      shrink(takes.find(({ replied, canShrink }) => canShrink && replied && isFailure(replied.verdict))),
  };
</script>

<svelte:window onkeydown={(event) => presenting && press(event, keys)} />

<div class={['theatre', { charted: typeof plan === 'object' }]}>
  <Boards
    {view}
    {playhead}
    {faults}
    hidden={isPuzzle}
    isAnswered={verdicts.length > 0}
    shrinking={shrinker.state}
  >
    {#if guess}
      <div class="guess" role="status"><VerdictLine verdict={guess} {view} who="you" /></div>
    {:else if note || shrinker.excuse}
      <p class="muted" role="status">{shrinker.excuse || note}</p>
    {:else if play?.asked.length === 1 && !isPuzzle}
      <button class="link" onclick={startPuzzle}>Try it yourself, with the values hidden</button>
    {/if}
  </Boards>
  {#if isPuzzle && play}
    <Puzzle
      {play}
      isOver={playhead.step === playhead.last}
      onguess={answerPuzzle}
      onquit={() => (isPuzzle = false)}
    />
  {:else}
    <div class="takes">
      {#if stored}<StoredPane {stored} {view} isAlone={takes.length === 0} />{/if}
      {#each takes as take (take)}
        <TakePane {show} {take} {playhead} {shrinker} onshrink={() => shrink(take)} />
      {/each}
    </div>
  {/if}
</div>
{#if !play && scene.id.startsWith('ladder/')}
  <Notice>This sample is too large to animate, so its prompt is shown with the evidence marked.</Notice>
{/if}
<div class="stack" style:--gap="var(--space-1)">
  {#each takes as take (take)}
    {#if typeof plan === 'object' && take.beliefs.length > 0 && !isPuzzle}<BeliefTable {take} {plan} />{/if}
  {/each}
  {#if play}
    <Disclosure summary="The whole prompt, as the model gets it">
      <div class="whole"><PromptView {prompt} fault={faults[0]} /></div>
    </Disclosure>
  {/if}
</div>

<style>
  .takes {
    display: flex;
    gap: 1px;
    min-height: 0;
    padding-top: 1px;
    background: var(--line);
  }

  .guess {
    --verdict: 1rem;
  }

  .whole {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    height: 26rem;
  }

  @media (max-width: 56rem) {
    .takes {
      flex-direction: column;
    }
  }
</style>
