<script lang="ts">
  import { messageOf } from '../../core/input-error.ts';
  import { counted } from '../../core/words.ts';
  import { isClutter } from '../../formats/datasets/files/input-file.ts';
  import type { ChosenFile } from '../../workers/datasets.ts';
  import FileButton from '../components/FileButton.svelte';
  import { importer } from './importer.svelte.ts';

  const { title, hint }: { title: string; hint: string } = $props();
  let isOver = $state(false);

  const topOf = (path: string): string => path.replace(/\/.*/s, '/');
  const tops = $derived([...new Set(importer.files.map(({ path }) => topOf(path)))]);

  function describe(top: string): string {
    const inside = importer.files.filter(({ path }) => topOf(path) === top);
    return top.endsWith('/') ? `${top} (${counted(inside.length, 'file')})` : top;
  }

  function over(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isOver = true;
  }

  function drop(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isOver = false;
    droppedFiles(event.dataTransfer).then(
      (files) => importer.add(files),
      (thrown) =>
        (importer.error = `The folder could not be read: ${messageOf(thrown)} Choose it with the button.`),
    );
  }

  const take = (files: File[]): void => importer.add(withPaths(files));
  const remove = (top: string): void =>
    importer.choose(importer.files.filter(({ path }) => topOf(path) !== top));

  const withPaths = (files: File[]): ChosenFile[] =>
    files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));

  /** Every file of a drop, inside its folders too. Call it before the event ends: the browser then forgets them. */
  async function droppedFiles({ items }: DataTransfer): Promise<ChosenFile[]> {
    const found = [...items].map((item) => {
      const entry = item.webkitGetAsEntry();
      const file = item.getAsFile();
      return entry?.isDirectory ? filesOf(entry) : withPaths(file ? [file] : []);
    });
    return (await Promise.all(found)).flat();
  }

  async function filesOf(entry: FileSystemEntry): Promise<ChosenFile[]> {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      return [{ path: entry.fullPath.slice(1), file }];
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const files: ChosenFile[] = [];
    // A folder is listed a hundred entries at a time.
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
        reader.readEntries(resolve, reject),
      );
      if (batch.length === 0) return files;
      files.push(...(await Promise.all(batch.filter(({ name }) => !isClutter(name)).map(filesOf))).flat());
    }
  }
</script>

<!-- Anywhere on the page: a drop that missed the box would make the browser open the file. -->
<svelte:window ondragover={over} ondragleave={() => (isOver = false)} ondrop={drop} />

<div class={['zone', { isOver }]}>
  <strong>{title}</strong>
  <p class="hint">{hint}</p>
  <div class="row">
    <FileButton label="Choose files" onfiles={take} />
    <FileButton label="Choose a folder" folder onfiles={take} />
  </div>
  {#if tops.length > 0}
    <ul class="row" aria-label="Chosen files">
      {#each tops as top (top)}
        <li>
          {describe(top)}
          <button aria-label="Remove {top}" onclick={() => remove(top)}>×</button>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .zone {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-5) var(--space-4);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    text-align: center;
  }

  .isOver {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  strong {
    font-weight: 600;
  }

  p {
    max-width: 42rem;
  }

  .row {
    justify-content: center;
    margin: var(--space-1) 0 0;
  }

  ul {
    max-height: 8rem;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    padding-left: var(--space-3);
    border-radius: 1rem;
    background: var(--sunken);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }

  li button {
    padding-block: var(--space-1);
    border: 0;
    border-radius: 1rem;
    background: none;
  }
</style>
