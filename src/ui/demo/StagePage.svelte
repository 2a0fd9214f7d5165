<script lang="ts">
  import { messageOf } from '../../core/input-error.ts';
  import { counted } from '../../core/words.ts';
  import { OPENING } from '../../demo/opening.ts';
  import type { Responder } from '../../demo/responder.ts';
  import type { Scene } from '../../demo/scene.ts';
  import { readScene, replyLink, sceneLink, type SharedReply } from '../../demo/scene-link.ts';
  import type { Shrunk } from '../../demo/shrink.ts';
  import Disclosure from '../components/Disclosure.svelte';
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import { link, route } from '../state/route.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { type PreparedScene, prepareScene } from './scene/attempt.svelte.ts';
  import ScenePlayer from './scene/ScenePlayer.svelte';
  import SceneControls from './SceneControls.svelte';
  import StepsEditor from './StepsEditor.svelte';
  import { storedReply } from './stored-reply.ts';

  interface Props {
    responders: readonly Responder[];
    recording: Responder | undefined;
    together: boolean;
    presenting: boolean;
    /** The scene on the stage. */
    scene: Scene | undefined;
    onreply: (reply: SharedReply | undefined) => void;
  }

  let { responders, recording, together, presenting, scene = $bindable(), onreply }: Props = $props();
  const { store } = useWorkspace();

  let prepared: PreparedScene | undefined = $state.raw();
  let error = $state('');
  /** What the last shrink found. It belongs to the one scene that follows it. */
  let shrunk: { link: string; note: string; failed: PreparedScene['failed'] } | undefined = $state.raw();
  let top: HTMLElement | undefined = $state();

  async function open(query: URLSearchParams): Promise<PreparedScene> {
    const opened = await prepareScene(readScene(query) ?? OPENING);
    if (shrunk?.failed && shrunk.link === sceneLink(opened.scene))
      return { ...opened, failed: shrunk.failed };
    return { ...opened, stored: await storedReply(store, opened, query) };
  }

  $effect(() => {
    const { query } = route();
    const isCurrent = (): boolean => route().query === query;
    open(query).then(
      (opened) => {
        if (!isCurrent()) return;
        if (shrunk?.link !== sceneLink(opened.scene)) shrunk = undefined;
        [prepared, scene, error] = [opened, opened.scene, ''];
      },
      (thrown: unknown) => isCurrent() && (error = messageOf(thrown)),
    );
  });

  function go(to: Scene): void {
    location.hash = sceneLink(to);
  }

  function onshrunk(
    { scene, kept, asked, minimal, replied }: Shrunk,
    responder: Responder,
    error: string,
  ): void {
    const lines = prepared?.view.play?.lines.length ?? 0;
    const result = replied ? `Shrunk from ${lines} lines to ${kept.length}` : 'No smaller failure was found';
    const ending = minimal ? 'Every line left is needed.' : error || 'It stopped early, so more might go.';
    const note = `${result} in ${counted(asked, 'try', 'tries')}. ${ending}`;
    shrunk = { link: sceneLink(scene), note, failed: replied && { responder, replied } };
    if (!replied) return;
    // A reload unloads the model, so its reply goes into the address.
    const withReply = responder.recorded
      ? undefined
      : replyLink(scene, { model: responder.name, ...replied });
    location.hash = withReply ?? shrunk.link;
  }
</script>

{#if error}
  <div {@attach (notice) => notice.scrollIntoView({ block: 'nearest' })}>
    <Notice tone="bad">
      This scene cannot be shown. {error}
      {#if prepared}The one before is still on the stage.{:else}<a href={link('demo')}>
          Go to the opening scene.
        </a>{/if}
    </Notice>
  </div>
{/if}
{#if prepared}
  <div bind:this={top} class="stack" style:--gap="var(--space-3)">
    {#key prepared}
      <ScenePlayer
        {prepared}
        {responders}
        {recording}
        {together}
        {presenting}
        atOnce={shrunk !== undefined}
        note={shrunk?.note}
        {onshrunk}
        {onreply}
      />
    {/key}
  </div>
  <Section title="Change the scene">
    <!-- After a change that was refused, the controls go back to the scene that is showing. -->
    {#key error}<SceneControls scene={prepared.scene} onchange={go} />{/key}
    {#if prepared.view.play}
      <Disclosure summary="Edit the steps, or type the audience's own">
        <StepsEditor
          scene={prepared.scene}
          play={prepared.view.play}
          onchange={(edited) => {
            go(edited);
            top?.scrollIntoView({ block: 'nearest' });
          }}
        />
      </Disclosure>
    {/if}
  </Section>
{:else if !error}
  <p class="muted waiting">Setting the stage…</p>
{/if}

<style>
  .waiting {
    height: 42rem;
  }
</style>
