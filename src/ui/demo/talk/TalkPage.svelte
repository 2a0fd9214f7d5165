<script lang="ts">
  import { InputError } from '../../../core/input-error.ts';
  import { MAXIMUMS } from '../../../core/maximums.ts';
  import { STORIES } from '../../../demo/stories/stories.ts';
  import type { Talk } from '../../../demo/talk/record.ts';
  import { readTalkFile } from '../../../demo/talk/talk.ts';
  import { bytes } from '../../../display/format.ts';
  import { decodeText } from '../../../formats/text.ts';
  import FileButton from '../../components/FileButton.svelte';
  import Menu from '../../components/Menu.svelte';
  import Notice from '../../components/Notice.svelte';
  import Section from '../../components/Section.svelte';
  import { download } from '../../results/download.ts';
  import { Action } from '../../state/action.svelte.ts';
  import { link } from '../../state/route.svelte.ts';
  import type { LiveModels } from '../live-models.svelte.ts';
  import Rehearsal from './Rehearsal.svelte';
  import TalkItems from './TalkItems.svelte';
  import type { Talks } from './talks.svelte.ts';

  const { talks, live, ongive }: { talks: Talks; live: LiveModels; ongive: () => void } = $props();
  const talk = $derived(talks.current);

  const [editing, rehearsing] = [new Action(), new Action()];
  const stories = STORIES.map(({ id, title, question }) => ({ id, name: title, hint: question }));
  const edit = (change: Partial<Talk>): Promise<void> =>
    editing.run(() => talk && talks.save({ ...talk, ...change }));

  async function importFiles(files: File[]): Promise<void> {
    for (const file of files) {
      if (file.size > MAXIMUMS.importBytes)
        throw new InputError(`${file.name} is over ${bytes(MAXIMUMS.importBytes)}.`);
      await talks.create(readTalkFile(decodeText(new Uint8Array(await file.arrayBuffer()))));
    }
  }

  function save(talk: Talk): void {
    const name = talk.title.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'talk';
    download(new Blob([JSON.stringify(talk)], { type: 'application/json' }), `${name}.talk.json`);
  }

  function remove(talk: Talk): void {
    if (confirm(`Delete "${talk.title}" and its recording?`)) void editing.run(() => talks.remove(talk));
  }
</script>

<fieldset disabled={rehearsing.busy}>
  <Section title="Your talk" note="An ordered list of scenes and stories, kept in this browser.">
    {#snippet controls()}
      {#if talks.list.length > 1}
        <select aria-label="Talk" bind:value={() => talk?.id ?? '', (id) => talks.choose(id)}>
          {#each talks.list as { id, title } (id)}<option value={id}>{title}</option>{/each}
        </select>
      {/if}
      <FileButton label="Import a talk" onfiles={(files) => editing.run(() => importFiles(files))} />
      {#if talk}
        <button onclick={() => save(talk)}>Export</button>
        <button onclick={() => editing.run(() => talks.create())}>New talk</button>
        <button onclick={() => remove(talk)}>Delete</button>
      {/if}
    {/snippet}
    {#if editing.error}<Notice tone="bad">{editing.error}</Notice>{/if}
    {#if talk}
      <label class="field">
        <span>Title</span>
        <input bind:value={() => talk?.title ?? '', (title) => edit({ title })} />
      </label>
    {/if}
    {#if talk?.items.length}
      <TalkItems items={talk.items} onchange={(items) => edit({ items })} />
    {:else}
      <p class="muted">
        Nothing here yet. Set up a scene on <a href={link('demo')}>the stage</a> and press "Add to talk", or add
        a story.
      </p>
    {/if}
    <div class="row">
      <Menu
        label="Add a story"
        items={stories}
        onchoose={({ id }) => editing.run(() => talks.add({ kind: 'story', story: id }))}
      />
      <button class="primary" disabled={!talk?.items.length} onclick={ongive}>Give the talk</button>
    </div>
  </Section>
</fieldset>
{#if talk?.items.length}<Rehearsal {talk} {talks} {live} {rehearsing} />{/if}
