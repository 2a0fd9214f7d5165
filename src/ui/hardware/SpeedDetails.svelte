<script lang="ts">
  import { sumOf } from '../../core/lists.ts';
  import { counted } from '../../core/words.ts';
  import { sampleTitle } from '../../display/labels.ts';
  import { describeHost } from '../../engines/device/device.ts';
  import { backendLabel, chargingLabel, elapsed } from '../../experiments/speed/labels.ts';
  import { passesIn } from '../../experiments/speed/passes.ts';
  import type { SpeedRecord } from '../../experiments/speed/record.ts';
  import Disclosure from '../components/Disclosure.svelte';
  import Facts from '../components/Facts.svelte';
  import Section from '../components/Section.svelte';
  import Table from '../components/Table.svelte';

  const { record }: { record: SpeedRecord } = $props();
  const { engine, machine, model, device, answers, climbEnd } = $derived(record);
  const isServed = $derived(model.engine === 'endpoint');
  const timeOf = (milliseconds?: number): string | undefined =>
    milliseconds === undefined ? undefined : elapsed(milliseconds);
</script>

<Section title="About this measurement" note="Loading, compiling and the warm-up are no part of the score.">
  <Facts
    column="15rem"
    facts={{
      Device: describeHost(model, device),
      'Back end': backendLabel(record),
      Power: isServed ? undefined : (chargingLabel(record) ?? 'The browser does not say'),
      'Power mode': machine.powerMode || 'Not given',
      'Fetching the files': timeOf(engine.downloadMs),
      Loading: timeOf(engine.loadMs),
      [engine.backend === 'webgpu' ? 'Compiling shaders, and self-check' : 'Self-check']: timeOf(
        engine.compileMs,
      ),
      'Warm-up': timeOf(sumOf(passesIn(record, 'warm-up'), ({ wallMs }) => wallMs)),
      Engine: engine.version,
      Longtrack: record.release,
      Build: engine.build,
      'The climb ended with': climbEnd?.message,
    }}
  />
  {#if answers.length > 0}
    <Disclosure summary="Its replies to {counted(answers.length, 'fixed sample')}">
      <Table label="Replies to the fixed samples" words={['Sample', 'Reply']}>
        {#each answers as answer (answer)}
          <tr>
            <th scope="row">{sampleTitle(answer.id)}</th>
            <td>
              {#if answer.reply === null}The engine gave none{:else}<code>{answer.reply}</code>{/if}
            </td>
          </tr>
        {/each}
      </Table>
    </Disclosure>
  {/if}
</Section>
