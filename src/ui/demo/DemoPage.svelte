<script lang="ts">
  import { onDestroy } from 'svelte';
  import { replay } from '../../demo/recording.ts';
  import { storedRecording } from '../../demo/recording-file.ts';
  import type { Responder } from '../../demo/responder.ts';
  import type { Scene } from '../../demo/scene.ts';
  import { replyLink, sceneLink, type SharedReply } from '../../demo/scene-link.ts';
  import { findStory } from '../../demo/stories/stories.ts';
  import { sceneItem } from '../../demo/talk/talk.ts';
  import Notice from '../components/Notice.svelte';
  import { Action } from '../state/action.svelte.ts';
  import { link, route } from '../state/route.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { LiveModels } from './live-models.svelte.ts';
  import LiveModelForm from './LiveModelForm.svelte';
  import PresenterBar from './PresenterBar.svelte';
  import StagePage from './StagePage.svelte';
  import Stories from './stories/Stories.svelte';
  import { presenter, Talks } from './talk/talks.svelte.ts';
  import Toolbar from './Toolbar.svelte';
  import './presenter.css';

  const workspace = useWorkspace();
  const live = new LiveModels(workspace);
  const talks = new Talks(workspace.store);
  const action = new Action();
  let recording: Responder | undefined = $state.raw();
  let reply: SharedReply | undefined = $state.raw();
  let scene: Scene | undefined = $state.raw();
  let sharing = $state(false);
  const presenting = $derived(presenter.isOn);

  const { subject } = $derived(route());
  const tab = $derived(['', 'talk'].includes(subject) ? subject : 'stories');
  const item = $derived(
    tab === '' ? scene && sceneItem(scene) : findStory(subject) && { kind: 'story' as const, story: subject },
  );
  const chosen = $derived(talks.fromRecording ? talks.rehearsal : live.responders);

  void action.run(() => Promise.all([resume(), storedRecording().then((one) => (recording = replay(one)))]));
  // A run on another page needs the memory.
  onDestroy(() => live.unload());
  onDestroy(leave);

  /** A reload in the middle of a talk has unloaded its models. */
  async function resume(): Promise<void> {
    await talks.refresh();
    talks.fromRecording = presenter.position !== undefined && talks.rehearsal.length > 0;
  }

  function give(): void {
    talks.fromRecording = live.status !== 'ready' && talks.rehearsal.length > 0;
    talks.go(0);
    presenter.isOn = true;
  }

  function leave(): void {
    presenter.isOn = talks.fromRecording = false;
    presenter.position = undefined;
  }
</script>

<div class={['stack', { presenting }]} style:--gap={presenting ? 'var(--space-2)' : undefined}>
  {#if presenting}
    <h1 class="visually-hidden">Watch a model lose track</h1>
    <PresenterBar {talks} isStage={tab === ''} onshare={() => (sharing = true)} onleave={leave} />
  {:else}
    <Toolbar
      {tab}
      {item}
      {talks}
      {action}
      onshare={() => (sharing = true)}
      onpresent={() => (presenter.isOn = true)}
    />
  {/if}
  {#if action.error}<Notice tone="bad">{action.error}</Notice>{/if}

  {#if tab === ''}
    <StagePage
      bind:scene
      responders={chosen}
      {recording}
      onreply={(given) => (reply = given)}
      together={live.together || chosen !== live.responders}
      {presenting}
    />
  {:else if tab === 'talk'}
    <!-- A phone that follows a talk never needs it. -->
    {#await import('./talk/TalkPage.svelte') then { default: TalkPage }}
      <TalkPage {talks} {live} ongive={give} />
    {:catch}
      <Notice tone="bad">This page could not be fetched. Check the connection and reload.</Notice>
    {/await}
  {:else}
    <Stories id={subject === 'stories' ? undefined : subject} responder={chosen[0]} />
  {/if}
  <LiveModelForm {live} />
  {#if sharing}
    {#await import('./ShareDialog.svelte') then { default: ShareDialog }}
      <ShareDialog
        withReply={tab === '' && scene && reply ? replyLink(scene, reply) : undefined}
        plain={tab === '' && scene ? sceneLink(scene) : link('demo', subject)}
        onclose={() => (sharing = false)}
      />
    {:catch}
      <Notice tone="bad">The QR code could not be fetched. Share this page's address.</Notice>
    {/await}
  {/if}
</div>
