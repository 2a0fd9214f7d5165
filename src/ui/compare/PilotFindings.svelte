<script lang="ts">
  import type { Contest } from '../../records/contest.ts';
  import { type Findings, pilotFindings } from '../../runner/contest-pilot.ts';
  import { cellKey } from '../../tasks/sample-id.ts';
  import Disclosure from '../components/Disclosure.svelte';
  import Section from '../components/Section.svelte';
  import { counted } from '../../display/format.ts';
  import { cellLabel } from '../../display/labels.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { activeContest } from './active-contest.svelte.ts';

  const { contest }: { contest: Contest } = $props();
  const { store } = useWorkspace();

  const FATES: [keyof Findings, string][] = [
    ['kept', 'kept'],
    ['ceiling', 'dropped: both were always right'],
    ['floor', 'dropped: neither beat chance'],
    ['unscored', 'dropped: no score to compare'],
  ];

  const findings = $derived(load(activeContest.isPastPilot));

  async function load(isPastPilot: boolean): Promise<Findings | undefined> {
    if (!isPastPilot && !(await store.loadRun(contest.finalIds[0]))) return undefined;
    const [a, b] = await Promise.all(contest.pilots.map(({ id }) => store.loadRun(id)));
    return a && b && pilotFindings(a, b);
  }
</script>

{#await findings then found}
  {#if found}
    <Section title="The pilot" note="It only chooses the cells. Its samples have no part in the verdict.">
      {#each FATES.filter(([fate]) => found[fate].length > 0) as [fate, words] (fate)}
        <Disclosure summary="{counted(found[fate].length, 'cell')} {words}">
          <ul class="hint">
            {#each found[fate] as cell (cellKey(cell))}<li>{cellLabel(cell)}</li>{/each}
          </ul>
        </Disclosure>
      {/each}
    </Section>
  {/if}
{/await}

<style>
  ul {
    margin: 0;
  }
</style>
