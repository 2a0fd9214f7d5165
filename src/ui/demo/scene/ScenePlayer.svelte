<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Verdict } from '../../../core/scoring/verdict.ts';
  import { isFailure } from '../../../demo/ask-all.ts';
  import type { Responder } from '../../../demo/responder.ts';
  import type { SharedReply } from '../../../demo/scene-link.ts';
  import type { Shrunk } from '../../../demo/shrink.ts';
  import Disclosure from '../../components/Disclosure.svelte';
  import Notice from '../../components/Notice.svelte';
  import PromptView from '../../trials/PromptView.svelte';
  import { press } from '../keys.ts';
  import { sceneWorker } from '../scene-worker.ts';
  import { type PreparedScene, Attempt } from './attempt.svelte.ts';
  import AttemptPane from './AttemptPane.svelte';
  import BeliefTable from './BeliefTable.svelte';
  import { Playhead } from './playhead.svelte.ts';
  import Puzzle from './Puzzle.svelte';
  import { Shrinker } from './shrinker.svelte.ts';
  import StageAndPrompt from './StageAndPrompt.svelte';
  import StoredPane from './StoredPane.svelte';
  import './scene-player.css';
  import VerdictLine from './VerdictLine.svelte';

  interface Props {
    /** Another scene needs another player. */
    prepared: PreparedScene;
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
    onshrunk: (shrunk: Shrunk, responder: Responder, error: string) => void;
    /** Gets the reply that a shared link should carry: a failing one if there is one, and never the site's own. */
    onreply: (reply: SharedReply | undefined) => void;
  }

  const { prepared, responders, recording, together, presenting, atOnce, note, onshrunk, onreply }: Props =
    $props();
  const { scene, view, plan, stored } = untrack(() => prepared);
  const { play } = view;
  const playhead = new Playhead((play?.frames.length ?? 1) - 1);
  const shrinker = new Shrinker();
  let isPuzzle = $state(false);
  let guess: Verdict | undefined = $state.raw();
  let isGone = false;

  const answering = $derived.by(() => {
    // Beside a stored reply, a recording of some other model would only confuse.
    if (stored) return responders.filter(({ recorded }) => !recorded);
    return responders.length > 0 || !recording ? responders : [recording];
  });
  const attempts = $derived(
    answering.reduce<Attempt[]>(
      (all, one) => [...all, new Attempt(prepared, one, together ? undefined : all.at(-1))],
      [],
    ),
  );
  const verdicts = $derived(
    isPuzzle
      ? []
      : [stored?.verdict, ...attempts.map(({ replied }) => replied?.verdict)].filter(
          (one) => one !== undefined,
        ),
  );
  const faults = $derived(verdicts.flatMap(({ diagnosis }) => (diagnosis?.span ? [diagnosis.span] : [])));
  const prompt = { text: view.request.prompt, evidence: view.evidence };

  if (untrack(() => atOnce)) playhead.seek(playhead.last);
  $effect(() => {
    const own = attempts;
    return () => [...own, shrinker].forEach((one) => one.stop());
  });
  // Nothing is asked until the visitor has moved the playhead, so a link alone never calls a model.
  $effect(() => {
    if (playhead.reached < 0 || isPuzzle) return;
    const isOver = playhead.reached === playhead.last;
    for (const attempt of attempts)
      untrack(() => void Promise.all([isOver && attempt.answer(), attempt.believe()]));
  });
  $effect(() => {
    const given = attempts.flatMap(({ responder, replied }) =>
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

  async function shrink(attempt: Attempt | undefined): Promise<void> {
    const shrunk = play && attempt && (await shrinker.run(scene, attempt));
    if (shrunk && !isGone) onshrunk(shrunk, attempt.responder, shrinker.error);
  }

  const keys = {
    ' ': () => playhead.toggle(),
    arrowleft: () => playhead.seek(playhead.step - 1),
    arrowright: () => playhead.seek(playhead.step + 1),
    home: () => playhead.rewind(),
    a: () => playhead.seek(playhead.last),
    s: () =>
      shrink(attempts.find(({ replied, canShrink }) => canShrink && replied && isFailure(replied.verdict))),
  };
</script>

<svelte:window onkeydown={(event) => presenting && press(event, keys)} />

<div class={['scene-player', { charted: typeof plan === 'object' }]}>
  <StageAndPrompt
    {view}
    {playhead}
    {faults}
    hidden={isPuzzle}
    isAnswered={verdicts.length > 0}
    shrinking={shrinker.state}
  >
    {#if guess}
      <div class="guess" role="status"><VerdictLine verdict={guess} {view} who="you" /></div>
    {:else if note || shrinker.error}
      <p class="muted" role="status">{shrinker.error || note}</p>
    {:else if play?.asked.length === 1 && !isPuzzle}
      <button class="link" onclick={startPuzzle}>Try it yourself, with the values hidden</button>
    {/if}
  </StageAndPrompt>
  {#if isPuzzle && play}
    <Puzzle
      {play}
      isOver={playhead.step === playhead.last}
      onguess={answerPuzzle}
      onquit={() => (isPuzzle = false)}
    />
  {:else}
    <div class="attempts">
      {#if stored}<StoredPane {stored} {view} isAlone={attempts.length === 0} />{/if}
      {#each attempts as attempt (attempt)}
        <AttemptPane {prepared} {attempt} {playhead} {shrinker} onshrink={() => shrink(attempt)} />
      {/each}
    </div>
  {/if}
</div>
{#if !play && scene.id.startsWith('ladder/')}
  <Notice>This sample is too large to animate, so its prompt is shown with the evidence marked.</Notice>
{/if}
<div class="stack" style:--gap="var(--space-1)">
  {#each attempts as attempt (attempt)}
    {#if typeof plan === 'object' && attempt.beliefs.length > 0 && !isPuzzle}<BeliefTable
        {attempt}
        {plan}
      />{/if}
  {/each}
  {#if play}
    <Disclosure summary="The whole prompt, as the model gets it">
      <div class="whole"><PromptView {prompt} fault={faults[0]} /></div>
    </Disclosure>
  {/if}
</div>

<style>
  .attempts {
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
    .attempts {
      flex-direction: column;
    }
  }
</style>
