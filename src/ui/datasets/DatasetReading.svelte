<script lang="ts">
  import { counted, whole } from '../../core/words.ts';
  import type { DatasetPreview } from '../../formats/datasets/preview.ts';
  import Disclosure from '../components/Disclosure.svelte';
  import Facts from '../components/Facts.svelte';
  import Notice from '../components/Notice.svelte';
  import Table from '../components/Table.svelte';
  import FirstQuestions from './FirstQuestions.svelte';
  import ModelFit from './ModelFit.svelte';
  import Notices from './Notices.svelte';
  import { span } from './span.ts';

  const { preview }: { preview: DatasetPreview } = $props();
  const { format, container, columns, lengths, leftOut, leftOutCount, notices, first } = $derived(preview);
  const least = $derived(lengths.reduce((a, b) => Math.min(a, b)));
  const most = $derived(lengths.reduce((a, b) => Math.max(a, b)));
</script>

<Facts
  column="15rem"
  facts={{
    Format: format,
    File: container,
    Questions: whole(lengths.length),
    'Grouped by': Object.keys(first[0]?.groups ?? {}).join(', ') || undefined,
    'Prompt length': `about ${span([least, most])} tokens`,
  }}
/>
<ul class="row" aria-label="Columns">
  {#each columns as { heading, role } (heading)}
    <li class={{ used: role }}><code>{heading}</code> <span class="muted">{role ?? 'not used'}</span></li>
  {/each}
</ul>
<Notices {notices} />
{#if leftOutCount > 0}
  <Notice tone="warn">
    <strong>{counted(leftOutCount, 'question is', 'questions are')} left out</strong> for missing or unreadable
    documents. Add the documents above, or store the rest.
  </Notice>
  <Disclosure
    summary={leftOutCount > leftOut.length
      ? `The first ${whole(leftOut.length)} left out`
      : 'The questions left out'}
  >
    <Table label="Questions left out" words={['Where', 'Question', 'Missing']}>
      {#each leftOut as { place, question, missing, cause } (place)}
        <tr>
          <th scope="row">{place}</th>
          <td>{question.length > 160 ? `${question.slice(0, 160)}…` : question}</td>
          <td>{cause ?? (missing.join('; ') || 'Its context is blank')}</td>
        </tr>
      {/each}
    </Table>
  </Disclosure>
{/if}
<hr />
<FirstQuestions questions={first} />
<hr />
<h3>Which models can hold the prompts</h3>
<ModelFit {lengths} />

<style>
  ul {
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    font-size: var(--text-xs);
    list-style: none;
  }

  li {
    padding: 0.15rem var(--space-2);
    border: 1px dashed var(--line);
    border-radius: var(--radius);
    color: var(--muted);
  }

  .used {
    border-style: solid;
    background: var(--sunken);
    color: var(--ink);
  }

  span {
    margin-left: var(--space-1);
  }

  hr {
    width: 100%;
    margin: var(--space-1) 0;
    border: 0;
    border-top: 1px solid var(--line);
  }

  th {
    white-space: nowrap;
  }

  td {
    width: 50%;
  }
</style>
