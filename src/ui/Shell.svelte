<script lang="ts">
  import { untrack } from 'svelte';
  import Notice from './components/Notice.svelte';
  import { movedTo, pageAt, PLACES } from './places.ts';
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

  const page = $derived(pageAt(route()));
  const place = $derived(PLACES.find(({ pages }) => page && pages.includes(page)));
  const moved = $derived(movedTo(route()));
  $effect(() => void (moved && location.replace(moved)));
  // Two pages of one component must not make it anew.
  const load = $derived(page?.load);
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
    <nav aria-label="Places">
      {#each PLACES as one (one)}
        <a href={link(one.pages[0].name)} aria-current={one === place ? 'true' : undefined}>{one.title}</a>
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
  {#if place && route().subject !== 'progress'}
    <nav class="pages" aria-label={place.title}>
      {#each place.pages as one (one)}
        <a href={link(one.name, one.subject)} aria-current={one === page ? 'page' : undefined}>{one.title}</a>
      {/each}
    </nav>
  {/if}
  {#if job}
    {#await import('./storage/UnsavedTrials.svelte') then { default: UnsavedTrials }}<UnsavedTrials />{/await}
  {/if}
  {#if page && job?.kind === 'speed' && job.busy && page.name !== 'hardware'}
    <h1>{page.title}</h1>
    <Notice tone="warn">
      This machine is <a href={link('hardware')}>being measured</a>, and other work would spoil the timings.
      This page opens when that has ended.
    </Notice>
  {:else if moved}
    <p class="muted">Opening…</p>
  {:else if load}
    {#await load() then { default: Page }}
      <Page />
    {:catch}
      <Notice tone="bad">This page could not be fetched. Check the connection and reload.</Notice>
    {/await}
  {:else}
    <h1>There is no such page</h1>
    <p><a href={link('run')}>Go to the start.</a></p>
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
    padding-block: var(--space-4) var(--space-6);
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

  .pages {
    gap: var(--space-1);
  }

  .pages a {
    padding: var(--space-1) var(--space-3);
    border: 0;
    border-radius: 2rem;
    font-size: var(--text-s);
  }

  .pages a[aria-current] {
    background: var(--accent-wash);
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
    header nav {
      order: 1;
      width: 100%;
    }

    header nav a {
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
    header nav {
      flex-wrap: nowrap;
      justify-content: space-between;
      gap: var(--space-2);
      font-size: var(--text-s);
      line-height: 1.2;
      text-align: center;
    }

    header nav a {
      flex: 1;
    }
  }
</style>
