<script lang="ts">
  import Papa from 'papaparse';
  import { messageOf } from '../../core/input-error.ts';
  import { counted, whole } from '../../core/words.ts';
  import { dateTime, duration } from '../../display/format.ts';
  import { chanceOf } from '../../lab/problems.ts';
  import { BITS, type Training } from '../../lab/record.ts';
  import { budgetLabel, recipeLabel } from '../../lab/results/labels.ts';
  import { EXTENSION, writeTrainingFile } from '../../lab/training-file.ts';
  import Disclosure from '../components/Disclosure.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import Table from '../components/Table.svelte';
  import { download } from '../results/download.ts';
  import { Action } from '../state/action.svelte.ts';
  import { lab } from './lab.svelte.ts';

  const action = new Action();
  let reports: { tone: 'good' | 'bad'; text: string }[] = $state([]);
  const isEmpty = $derived(lab.trainings.length === 0);

  async function importFiles(files: File[]): Promise<void> {
    reports = [];
    for (const file of files) {
      const report = await lab.importFile(file).then(
        (text) => ({ tone: 'good', text }) as const,
        (thrown) => ({ tone: 'bad', text: messageOf(thrown) }) as const,
      );
      reports.push({ ...report, text: `${file.name}: ${report.text}` });
    }
  }

  /** A row a model, precision and length. Scripts read the columns by name and by place: add one only at the end. */
  function scoresCsv(trainings: readonly Training[]): string {
    const rows = trainings.flatMap(({ recipe, weights, backend, scores, rounded }) =>
      [{ bits: BITS.max, scores }, ...rounded].flatMap(({ bits, scores }) =>
        scores.map(({ length, accuracy, sequences }) => ({
          problem: recipe.problem,
          arch: recipe.arch,
          width: recipe.width,
          train_length: recipe.trainLength,
          updates: recipe.updates,
          seed: recipe.seed,
          parameters: weights.length,
          backend,
          bits,
          length,
          accuracy,
          sequences,
          chance: chanceOf(recipe.problem),
        })),
      ),
    );
    return `${Papa.unparse(rows)}\r\n`;
  }

  const save = (text: string, extension: string): void =>
    download(new Blob([text]), `trainings.${extension}`);

  function remove(trainings: Training[]): void {
    if (!confirm(`Delete ${counted(trainings.length, 'training')}?`)) return;
    reports = [];
    void action.run(() => lab.delete(trainings.map(({ id }) => id)));
  }
</script>

<Section
  title="Stored trainings"
  note="{isEmpty
    ? 'None yet'
    : counted(lab.trainings.length, 'training')} in this browser. A lab file holds them with their weights."
>
  {#snippet controls()}
    <FileButton
      label="Import a lab file"
      disabled={action.busy}
      onfiles={(files) => action.run(() => importFiles(files))}
    />
    <button disabled={isEmpty} onclick={() => save(writeTrainingFile(lab.trainings), EXTENSION)}>
      Export lab file
    </button>
    <button disabled={isEmpty} onclick={() => save(scoresCsv(lab.trainings), 'csv')}>Export CSV</button>
    <button disabled={isEmpty || lab.busy} onclick={() => remove(lab.trainings)}>Delete all</button>
  {/snippet}
  {#each reports as { tone, text }, place (place)}<Notice {tone}>{text}</Notice>{/each}
  {#if action.error}<Notice tone="bad">{action.error}</Notice>{/if}
  {#if lab.unreadable}<Notice tone="warn">{lab.unreadable}</Notice>{/if}
  {#if !isEmpty}
    <Disclosure summary="List them">
      <Table
        label="Every training"
        words={['Model', 'Budget', 'Trained', 'On']}
        numbers={['Parameters', 'Took']}
        actions
      >
        {#each lab.trainings as training (training.id)}
          {const { recipe, createdAt, backend, weights, seconds } = $derived(training)}
          <tr>
            <th scope="row">{recipeLabel(recipe)}</th>
            <td>{budgetLabel(recipe)}</td>
            <td>{dateTime(createdAt)}</td>
            <td>{backend === 'wasm' ? 'CPU' : 'GPU'}</td>
            <td class="number">{whole(weights.length)}</td>
            <td class="number">{duration(seconds)}</td>
            <td class="number">
              <button
                class="link"
                aria-label="Delete {recipeLabel(recipe)}"
                disabled={lab.busy}
                onclick={() => remove([training])}
              >
                Delete
              </button>
            </td>
          </tr>
        {/each}
      </Table>
    </Disclosure>
  {/if}
</Section>
