<script lang="ts">
  import { messageOf } from '../../core/input-error.ts';
  import { listed } from '../../core/words.ts';
  import { bytes, duration, length } from '../../display/format.ts';
  import { buildLabel } from '../../display/labels.ts';
  import { CATALOGUE } from '../../engines/catalogue/catalogue.ts';
  import { whyNot } from '../../engines/catalogue/choose.ts';
  import { describeHost } from '../../engines/device/device.ts';
  import { speedSeconds } from '../../experiments/speed/duration.ts';
  import Choices from '../components/Choices.svelte';
  import Section from '../components/Section.svelte';
  import BackendChoice from '../run/BackendChoice.svelte';
  import { chosenModel } from '../run/chosen-model.ts';
  import { paceOfOne } from '../state/pace.ts';
  import { machine } from '../state/preferences.ts';
  import { link } from '../state/route.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { HEADLINE_MODEL, type Length, LENGTHS, planSpeed, speedDraft } from './speed-draft.svelte.ts';
  import SpeedStart from './SpeedStart.svelte';

  const workspace = useWorkspace();
  const { device, ownModels } = workspace;

  const SUBJECTS = [
    {
      value: 'headline',
      title: 'The headline model',
      text: `${HEADLINE_MODEL.name} (${buildLabel(HEADLINE_MODEL)}), the same file on every machine. ${bytes(HEADLINE_MODEL.downloadBytes)} to download.`,
    },
    {
      value: 'other',
      title: 'Another model',
      text: 'Any build, file or server. It gets a score of its own.',
    },
  ] as const;

  const others = $derived([...ownModels.list, ...CATALOGUE].filter((build) => !whyNot(build, device)));
  const other = $derived(others.find(({ id }) => id === speedDraft.otherId) ?? chosenModel(workspace));
  const model = $derived((speedDraft.subject === 'other' && other) || HEADLINE_MODEL);

  function describe(name: Length): string {
    try {
      const { settings } = planSpeed(model, device, name);
      const { fixed } = speedSeconds(model, { ...settings, sustainedSeconds: 0 }, paceOfOne(model, device));
      const what = `Prompts of ${listed(settings.depths.map(length))} tokens, ${settings.repeats} times`;
      return `About ${duration(fixed)}. ${what}.${name === 'full' ? '' : ' Flagged as non-default.'}`;
    } catch (thrown) {
      return messageOf(thrown);
    }
  }

  const lengths = $derived(
    (Object.keys(LENGTHS) as Length[]).map((value) => ({
      value,
      title: LENGTHS[value].title,
      text: describe(value),
    })),
  );

  const FIELDS = [
    ['name', "The machine's name", 'Such as: work laptop'],
    ['powerMode', 'Power mode', 'Such as: balanced'],
  ] as const;
</script>

<div class="with-plan">
  <div class="stack">
    <Section title="Model">
      {#snippet controls()}
        <a class="hint" href={link('models')}>Add your own, or set a mirror</a>
      {/snippet}
      <Choices label="Model to measure" options={SUBJECTS} bind:value={speedDraft.subject} />
      {#if speedDraft.subject === 'other'}
        <label class="field">
          <span>Model and build</span>
          <select bind:value={() => model.id, (id) => (speedDraft.otherId = id)}>
            {#each others as build (build.id)}
              <option value={build.id}>{build.name} · {buildLabel(build)}</option>
            {/each}
          </select>
        </label>
      {/if}
      {#if model.engine !== 'endpoint'}<BackendChoice {model} />{/if}
    </Section>

    <Section title="Test">
      <Choices label="Length of the test" options={lengths} bind:value={speedDraft.length} />
      <label class="extra">
        <input type="checkbox" bind:checked={speedDraft.climb} />
        Climb to the longest context that fits
        <span class="hint">It may use up the memory and close this tab. What was measured is kept.</span>
      </label>
      <label class="extra">
        <input type="checkbox" bind:checked={speedDraft.sustained} />
        Keep going for ten minutes
        <span class="hint">Shows whether the machine slows down as it gets hot.</span>
      </label>
    </Section>

    <Section title="This machine" note={describeHost(model, device)}>
      <div class="columns" style:--column="17rem">
        {#each FIELDS as [field, label, placeholder] (field)}
          <label class="field">
            <span>{label}</span>
            <input
              {placeholder}
              maxlength="80"
              bind:value={
                () => machine.value[field], (text) => (machine.value = { ...machine.value, [field]: text })
              }
            />
          </label>
        {/each}
      </div>
    </Section>
  </div>
  <SpeedStart {model} />
</div>

<style>
  .extra {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 var(--space-2);
  }

  .extra span {
    grid-column: 2;
  }
</style>
