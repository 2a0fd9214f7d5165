<script lang="ts">
  import { ANSWER_READINGS, type AnswerReading } from '../../formats/datasets/answer-reading.ts';
  import type { AnswersQuestion } from '../../workers/datasets.ts';
  import Choices from '../components/Choices.svelte';
  import Notice from '../components/Notice.svelte';
  import { importer } from './importer.svelte.ts';

  const { question }: { question: AnswersQuestion } = $props();

  const TITLES: Record<AnswerReading, string> = {
    text: 'As text',
    values: 'As values',
    'index-from-0': 'Counted from 0',
    'index-from-1': 'Counted from 1',
  };
  const options = $derived(
    question.readings.map((value) => ({
      value,
      title: TITLES[value],
      text: `Answers are ${ANSWER_READINGS[value]}.`,
    })),
  );
</script>

<Notice tone="warn">{question.cause} Choose how the answers are meant.</Notice>
<Choices
  label="How the answers are meant"
  {options}
  bind:value={() => importer.answers as AnswerReading, (answers) => importer.readAnswersAs(answers)}
/>
