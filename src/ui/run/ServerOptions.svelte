<script lang="ts">
  import { MAXIMUMS } from '../../core/maximums.ts';
  import { length } from '../../display/format.ts';
  import type { Model } from '../../engines/model.ts';
  import Facts from '../components/Facts.svelte';
  import { addressOf, servers } from '../state/servers.svelte.ts';

  const { model }: { model: Model } = $props();
</script>

<div class="columns" style:--column="17rem">
  <Facts
    facts={{
      'Prompts go to': addressOf(model),
      'Trained length': model.trainedLength === null ? 'Unknown' : `${length(model.trainedLength)} tokens`,
    }}
  />
  <label class="field">
    <span>Requests at once</span>
    <input
      type="number"
      min="1"
      max={MAXIMUMS.requestsAtOnce}
      value={servers.concurrencyOf(model)}
      onchange={({ currentTarget }) => servers.setConcurrency(model, currentTarget.valueAsNumber)}
    />
  </label>
</div>
