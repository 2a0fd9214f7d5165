<script lang="ts">
  import { samplingInWords } from '../../core/analysis/setup-words.ts';
  import type { Model } from '../../engines/model.ts';
  import { defaultBudget, defaultThinkingSampling } from '../../session/setup-defaults.ts';
  import Choices from '../components/Choices.svelte';
  import Section from '../components/Section.svelte';
  import { draft } from './draft.svelte.ts';

  const { model }: { model: Model | undefined } = $props();

  const options = [
    { value: 'direct', title: 'Direct', text: 'The model gives the answer and nothing else.' },
    {
      value: 'likelihood',
      title: 'Likelihood',
      text: 'Compares the probabilities of the candidates. It suits base models and tiny ones.',
    },
    { value: 'reasoning', title: 'Reasoning', text: 'The model thinks, within a budget, and then answers.' },
    {
      value: 'thinking',
      title: 'Does thinking help?',
      text: 'Asks each sample in both direct and reasoning mode, and shows the paired difference.',
    },
  ] as const;
</script>

<Section title="Mode">
  <Choices label="Mode" {options} bind:value={draft.modes} />
  {#if draft.modes === 'reasoning' || draft.modes === 'thinking'}
    <div class="columns">
      <label class="field">
        <span>Budget, in tokens a reply</span>
        <input placeholder={model && String(defaultBudget(model))} bind:value={draft.budget} />
      </label>
    </div>
    {#if model}
      <p class="hint">
        Unless you set its sampling, {model.name} reasons with: {samplingInWords(
          defaultThinkingSampling(model),
        )}.
      </p>
    {/if}
  {/if}
</Section>
