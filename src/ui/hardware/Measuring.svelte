<script lang="ts">
  import { bytes, duration, length } from '../../display/format.ts';
  import { curvePace } from '../../experiments/speed/curve-pace.ts';
  import { speedSeconds } from '../../experiments/speed/duration.ts';
  import { typical } from '../../experiments/speed/estimate.ts';
  import { backendLabel, withInterval } from '../../experiments/speed/labels.ts';
  import type { SpeedProgress } from '../../experiments/speed/measure-speed.ts';
  import { roundScores } from '../../experiments/speed/passes.ts';
  import Facts from '../components/Facts.svelte';
  import Meter from '../components/Meter.svelte';
  import Section from '../components/Section.svelte';
  import { paceOfOne } from '../state/pace.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { activeSpeed } from './active-speed.svelte.ts';
  import type { SpeedPlan } from './speed-draft.svelte.ts';

  // It draws no chart: that would take time from what is being timed.
  const { plan }: { plan: SpeedPlan } = $props();
  const { device } = useWorkspace();
  const { model, settings } = $derived(plan);
  const record = $derived(activeSpeed.record);
  const progress = $derived(activeSpeed.step);

  const pace = $derived((record && curvePace(record)) ?? paceOfOne(model, device));
  const all = $derived(speedSeconds(model, settings, pace));
  const left = $derived(speedSeconds(model, settings, pace, record));
  const score = $derived(record && typical(roundScores(record)));
  const isClimbing = $derived(progress?.stage === 'climb');
  const timeLeft = $derived.by(() => {
    if (!isClimbing) return `about ${duration(left.fixed)}${settings.climb ? ', then the climb' : ''}`;
    return model.trainedLength === null ? undefined : `up to ${duration(left.climb)}`;
  });

  function stageOf({ stage, round, depth }: SpeedProgress): string {
    const tokens = `${length(depth ?? 0)} tokens`;
    return {
      load: 'Getting the model ready',
      'warm-up': `Warming up: ${tokens}`,
      repeat: `Repeat ${round + 1} of ${settings.repeats}: ${tokens}`,
      answers: `Asking fixed sample ${round + 1}`,
      sustained: `Keeping going: pass ${round + 1}`,
      climb: `Climbing: ${tokens}`,
    }[stage];
  }

  const DOING = {
    download: 'Downloading',
    load: 'Loading the model',
    'self-check': 'Compiling, and checking the engine',
    waiting: 'Waiting for the server',
    prefill: 'Reading the prompt',
    decode: 'Writing the reply',
  };
</script>

<Section title="Measuring" note="Keep this tab in view, and leave the machine alone.">
  {#snippet controls()}<button onclick={() => activeSpeed.stop()}>Stop</button>{/snippet}
  {const step = $derived(progress?.engine)}
  <Meter
    label="The whole test"
    done={Math.round(all.fixed - left.fixed)}
    total={isClimbing ? 0 : Math.ceil(all.fixed)}
  />
  <div class="stack" style:--gap="var(--space-2)">
    <h3>{progress ? stageOf(progress) : 'Starting'}</h3>
    <p class="hint">
      {step ? DOING[step.phase] : 'Starting'}{step?.phase === 'download' && step.total > 0
        ? `: ${bytes(step.done)} of ${bytes(step.total)}`
        : ''}
    </p>
    <Meter
      label="This step"
      {...step?.phase === 'decode'
        ? { done: step.done, total: settings.replyTokens }
        : step && 'total' in step
          ? step
          : {}}
    />
  </div>
  <Facts
    column="12rem"
    facts={{
      Model: model.name,
      'Running on': record && backendLabel(record),
      'Time left': activeSpeed.wait ? undefined : timeLeft,
      'Tokens a second so far': score ? withInterval(score) : undefined,
    }}
  />
</Section>
