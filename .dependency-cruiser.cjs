const tests = '\\.test\\.ts$';

const core = ['tasks', 'scoring', 'records', 'analysis'];
const shared = [...core, 'engines', 'session', 'store', 'formats', 'runner', 'lab', 'own-tasks'];

/** The layers that each layer may import, besides itself and the files at the root of `src`. */
const mayImport = {
  tasks: [],
  scoring: ['tasks'],
  analysis: ['tasks', 'scoring', 'records'],
  records: ['tasks', 'scoring', 'engines'],
  engines: [],
  store: ['tasks', 'records', 'formats', 'engines'],
  display: [...core, 'engines'],
  formats: [...core, 'display'],
  session: ['tasks', 'records', 'engines'],
  runner: [...core, 'engines', 'session', 'store'],
  experiments: [...core, 'engines', 'session', 'runner', 'display', 'formats'],
  demo: [...core, 'engines', 'session', 'runner', 'display'],
  lab: ['tasks', 'records', 'analysis'],
  'own-tasks': ['tasks', 'scoring', 'analysis'],
  checks: ['tasks', 'scoring', 'analysis'],
  library: [...shared],
  workers: [...shared, 'demo'],
  ui: [...shared, 'experiments', 'demo', 'display', 'workers'],
  cli: [...shared, 'library', 'checks', 'experiments', 'display'],
};

const only = (name, library, folder) => ({
  name,
  severity: 'error',
  from: { path: '^src/', pathNot: [folder, tests] },
  to: { path: `node_modules/${library}/` },
});

module.exports = {
  forbidden: [
    ...Object.entries(mayImport).map(([layer, allowed]) => ({
      name: `layer-${layer}`,
      severity: 'error',
      from: { path: `^src/${layer}/`, pathNot: tests },
      to: { path: '^src/[^/]+/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
    })),
    only('only-ui-knows-svelte', 'svelte', '^src/ui/'),
    only('only-its-engine-imports-webllm', '@mlc-ai/web-llm', '^src/engines/webllm/'),
    only('only-its-engine-imports-wllama', '@wllama/wllama', '^src/engines/gguf/'),
    only('only-the-lab-imports-jax', '@jax-js/jax', '^src/lab/'),
    {
      name: 'only-cli-uses-node',
      severity: 'error',
      from: { path: '^src/', pathNot: ['^src/cli/', tests] },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-test-code-in-the-product',
      severity: 'error',
      from: { path: '^src/', pathNot: tests },
      to: { path: ['^tests/', tests] },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'svelte', 'default'],
    },
  },
};
