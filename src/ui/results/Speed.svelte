<script lang="ts">
  import { type Speed, speedByLength } from '../../core/analysis/speed-by-length.ts';
  import type { Trial } from '../../core/records/trial.ts';
  import { whole } from '../../core/words.ts';
  import { phasesIn, rate, SPEED_NOTE, speedPlot } from '../../display/speed-plot.ts';
  import Legend from '../charts/Legend.svelte';
  import Plot from '../charts/Plot.svelte';
  import Disclosure from '../components/Disclosure.svelte';
  import Section from '../components/Section.svelte';
  import Table from '../components/Table.svelte';

  const { trials }: { trials: Trial[] } = $props();
  const curves = $derived(speedByLength(trials));
  const legend = $derived({ labels: curves.map(({ setup }) => setup) });

  const phases = $derived(phasesIn(curves));
  const inWords = (speed: Speed | null): string =>
    speed ? `${rate(speed.median)} (${rate(speed.low)} to ${rate(speed.high)})` : '–';
</script>

{#if curves.length > 0}
  <Section title="Speed against length" note={SPEED_NOTE}>
    <Legend {...legend} />
    <div class="columns" style:--column="28rem">
      {#each phases as [phase, title] (phase)}
        <figure>
          <figcaption><h3>{title}</h3></figcaption>
          <Plot
            label="{title}: speed against length"
            {legend}
            note={SPEED_NOTE}
            options={() => speedPlot(curves, phase)}
          />
        </figure>
      {/each}
    </div>
    <Disclosure summary="As a table">
      <Table
        label="Tokens a second"
        words={['Device']}
        numbers={['Prompt tokens', 'Read a second', 'Written a second', 'Trials']}
      >
        {#each curves as { setup, points } (setup)}
          {#each points as point (point)}
            <tr>
              <th scope="row">{setup}</th>
              <td class="number">{whole(point.tokens)}</td>
              <td class="number">{inWords(point.reading)}</td>
              <td class="number">{inWords(point.writing)}</td>
              <td class="number">{whole(point.trials.length)}</td>
            </tr>
          {/each}
        {/each}
      </Table>
    </Disclosure>
  </Section>
{/if}

<style>
  h3 {
    margin-bottom: var(--space-2);
    font-size: var(--text-s);
  }
</style>
