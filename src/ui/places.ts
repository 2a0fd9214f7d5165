import type { Component } from 'svelte';
import { link, type Route } from './state/fragment.ts';

export interface Page {
  /** The first part of its address. */
  name: string;
  subject?: string;
  title: string;
  load: () => Promise<{ default: Component }>;
}

const runPage: Page['load'] = () => import('./run/RunPage.svelte');

/** What people come to do, and the pages that serve each. */
export const PLACES: { title: string; pages: [Page, ...Page[]] }[] = [
  {
    title: 'Find limits',
    pages: [
      { name: 'run', title: 'Search', load: runPage },
      { name: 'run', subject: 'suite', title: 'Suites', load: runPage },
    ],
  },
  {
    title: 'Choose a set-up',
    pages: [
      { name: 'compare', title: 'Set-ups', load: () => import('./choose/ChoosePage.svelte') },
      { name: 'hardware', title: 'Hardware', load: () => import('./hardware/HardwarePage.svelte') },
    ],
  },
  {
    title: 'See results',
    pages: [
      { name: 'results', title: 'Results', load: () => import('./results/ResultsPage.svelte') },
      { name: 'storage', title: 'Storage', load: () => import('./storage/StoragePage.svelte') },
    ],
  },
  {
    title: 'Add your own',
    pages: [
      { name: 'models', title: 'Models', load: () => import('./models/ModelsPage.svelte') },
      { name: 'datasets', title: 'Datasets', load: () => import('./datasets/DatasetsPage.svelte') },
    ],
  },
  {
    title: 'Show why it fails',
    pages: [
      { name: 'demo', title: 'Demo', load: () => import('./demo/DemoPage.svelte') },
      { name: 'lab', title: 'Lab', load: () => import('./lab/LabPage.svelte') },
      { name: 'classify', title: 'Classify', load: () => import('./classify/ClassifyPage.svelte') },
    ],
  },
];

export function pageAt({ page, subject }: Route): Page | undefined {
  const named = PLACES.flatMap(({ pages }) => pages).filter(({ name }) => name === page);
  return named.find((one) => one.subject === subject) ?? named[0];
}

/** Where a released link leads, if its page has moved. */
export function movedTo({ page, subject, query }: Route): string | undefined {
  if (subject !== 'search') return undefined;
  const saved = query.get('saved');
  return page === 'demo'
    ? link('run', 'search')
    : page === 'run' && saved
      ? link('results', saved)
      : undefined;
}
