import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import '../display/tokens.css';
import './base.css';
import './plan.css';
import { mount } from 'svelte';
import App from './App.svelte';
import BrowserGaps from './offline/BrowserGaps.svelte';
import { isolate } from './offline/isolate.ts';
import { keepOffline, register } from './offline/keep-offline.ts';
import UpdateNotice from './offline/UpdateNotice.svelte';

async function start(): Promise<void> {
  for (const message of document.querySelectorAll('.cannot-start')) message.remove();
  const registering = register();
  await isolate(registering);
  const target = document.body;
  mount(BrowserGaps, { target, props: { registering } });
  mount(App, { target });
  mount(UpdateNotice, { target });
  await keepOffline(registering);
}

// browser-check.js has run by now.
if (document.getElementById('too-old')?.hidden) void start();
