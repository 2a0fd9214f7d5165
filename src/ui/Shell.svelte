<script lang="ts">
  import { type Component, untrack } from 'svelte';
  import Notice from './components/Notice.svelte';
  import { parseRoute } from './state/fragment.ts';
  import { jobs } from './state/job.svelte.ts';
  import { takeReloadNote } from './state/reload-note.ts';
  import { link, route } from './state/route.svelte.ts';
  import { provideWorkspace, type Workspace } from './state/workspace.ts';

  const { workspace }: { workspace: Workspace } = $props();
  const { active } = provideWorkspace(untrack(() => workspace));

  const [choice, runs] = [takeReloadNote('choice'), takeReloadNote('run')];
  if (choice.length > 0) {
    void import('./choose/active-choice.svelte.ts').then(({ activeChoice }) =>
      activeChoice.resume(workspace),
    );
  } else if (runs.length > 0) void active.resume(runs);

  const PAGES: { name: string; title: string; load: () => Promise<{ default: Component }> }[] = [
    { name: 'run', title: 'Run', load: () => import('./run/RunPage.svelte') },
    { name: 'results', title: 'Results', load: () => import('./results/ResultsPage.svelte') },
    { name: 'compare', title: 'Choose a set-up', load: () => import('./choose/ChoosePage.svelte') },
    { name: 'demo', title: 'Demo', load: () => import('./demo/DemoPage.svelte') },
    { name: 'hardware', title: 'Hardware', load: () => import('./hardware/HardwarePage.svelte') },
    { name: 'lab', title: 'Lab', load: () => import('./lab/LabPage.svelte') },
    { name: 'datasets', title: 'Datasets', load: () => import('./datasets/DatasetsPage.svelte') },
    { name: 'models', title: 'Models', load: () => import('./models/ModelsPage.svelte') },
    { name: 'classify', title: 'Classify', load: () => import('./classify/ClassifyPage.svelte') },
    { name: 'storage', title: 'Storage', load: () => import('./storage/StoragePage.svelte') },
  ];

  const page = $derived(PAGES.find(({ name }) => name === route().page));
  const job = $derived(jobs.latest);
  const isJobShown = $derived.by(() => {
    const { page, subject } = parseRoute(job?.plan.link ?? '');
    return page === route().page && subject === route().subject;
  });
  const isPaused = $derived(active.saver.unsaved.some(({ run }) => job?.holds(run.id)));
  $effect(() => {
    if (isJobShown && !jobs.busy) jobs.isEndSeen = true;
  });

  let main: HTMLElement | undefined = $state();

  /** The fragment holds the route, so the link must not be followed. */
  function skip(event: Event): void {
    event.preventDefault();
    main?.focus();
  }
</script>

<svelte:head><title>{page?.title ?? 'Not found'} · Longtrack</title></svelte:head>

<header>
  <a class="skip button primary" href="#content" onclick={skip}>Skip to the content</a>
  <div class="row">
    <a class="brand" href={link('run')}><img src="./icon.svg" alt="" width="26" height="26" /> Longtrack</a>
    <nav aria-label="Pages">
      {#each PAGES as { name, title } (name)}
        <a href={link(name)} aria-current={name === page?.name ? 'page' : undefined}>{title}</a>
      {/each}
    </nav>
    {#if job && jobs.news && !isJobShown}
      <a class={['running', { failed: job.failures.length > 0 }]} href={job.plan.link}>
        {isPaused ? `${job.name} is paused` : jobs.news}
      </a>
    {/if}
  </div>
</header>

<main id="content" class="stack" tabindex="-1" bind:this={main}>
  {#if job}
    {#await import('./storage/UnsavedTrials.svelte') then { default: UnsavedTrials }}<UnsavedTrials />{/await}
  {/if}
  {#if page && job?.kind === 'speed' && job.busy && page.name !== 'hardware'}
    <h1>{page.title}</h1>
    <Notice tone="warn">
      This machine is <a href={link('hardware')}>being measured</a>, and other work would spoil the timings.
      This page opens when that has ended.
    </Notice>
  {:else if page}
    {#await page.load() then { default: Page }}
      <Page />
    {:catch}
      <Notice tone="bad">This page could not be fetched. Check the connection and reload.</Notice>
    {/await}
  {:else}
    <h1>There is no such page</h1>
    <p><a href={link('run')}>Go to the Run page.</a></p>
  {/if}
</main>

<style>
  header {
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  header > div,
  main {
    max-width: 76rem;
    margin: 0 auto;
    padding: 0 var(--space-4);
  }

  header > div {
    gap: 0 var(--space-5);
  }

  main {
    --gap: var(--space-5);
    padding-block: var(--space-6);
    outline: none;
  }

  .skip {
    position: absolute;
    top: var(--space-2);
    left: var(--space-2);
  }

  .skip:not(:focus) {
    translate: 0 -5rem;
  }

  .brand {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-3);
    color: inherit;
    font-size: var(--text-l);
    font-weight: 680;
    letter-spacing: -0.02em;
    text-decoration: none;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.25rem;
  }

  nav a {
    padding-block: var(--space-4) calc(var(--space-4) - 2px);
    border-bottom: 2px solid transparent;
    color: var(--muted);
    font-weight: 550;
    text-decoration: none;
  }

  nav a:hover,
  nav a[aria-current] {
    color: var(--ink);
  }

  nav a[aria-current] {
    border-color: var(--accent);
  }

  .running {
    margin-left: auto;
    font-size: var(--text-s);
  }

  .failed {
    color: var(--bad);
    font-weight: 600;
  }

  /* The pages get a row of their own, so that a run's link never moves them. */
  @media (max-width: 72rem) {
    nav {
      order: 1;
      width: 100%;
    }

    nav a {
      padding-block: var(--space-2);
    }

    .brand {
      padding-bottom: var(--space-1);
    }

    .running {
      padding-top: var(--space-2);
    }
  }

  @media (max-width: 48rem) {
    nav {
      display: grid;
      grid-template-columns: repeat(5, auto);
      justify-content: space-between;
      justify-items: start;
      gap: 0 var(--space-2);
      font-size: var(--text-s);
    }
  }

  @media (max-width: 40rem) {
    main {
      padding-block: var(--space-5);
    }
  }
</style>
