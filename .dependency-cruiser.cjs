const tests = '\\.test\\.ts$';
const common = '^src/(core/|)[^/]+$';

const core = ['core/tasks', 'core/scoring', 'core/records', 'core/analysis'];
/** What a feature is built on. */
const base = [...core, 'engines', 'session', 'display', 'formats', 'experiments/suite'];
const experiments = ['limits', 'choose', 'gate', 'judge', 'speed'].map((name) => `experiments/${name}`);
const headless = [...base, ...experiments, 'formats/exports', 'lab', 'own-tasks'];

/** The folders that each may import, besides itself and the files directly in `src` and `src/core`. */
const mayImport = {
  'core/tasks': [],
  'core/scoring': ['core/tasks'],
  'core/records': ['core/tasks', 'core/scoring', 'engines'],
  'core/analysis': ['core/tasks', 'core/scoring', 'core/records'],
  engines: [],
  session: ['core/tasks', 'core/records', 'engines'],
  display: [...core, 'engines'],
  formats: core,
  'experiments/suite': [...core, 'engines', 'session'],
  'experiments/limits': base,
  'experiments/choose': [...base, 'experiments/speed'],
  'experiments/gate': base,
  'experiments/judge': base,
  'experiments/speed': base,
  demo: base,
  lab: [...core, 'display'],
  'own-tasks': core,
  'formats/exports': [...core, 'display', 'formats', 'experiments/limits'],
  store: [...core, 'engines', 'formats', 'experiments/speed', 'demo', 'lab'],
  library: headless,
  cli: [...headless, 'library'],
  workers: [...headless, 'demo', 'store'],
  ui: [...headless, 'demo', 'store', 'workers'],
};

/** A folder, less any inside it that has a rule of its own. */
function folder(name) {
  const inner = Object.keys(mayImport).filter((other) => other.startsWith(`${name}/`));
  return `^src/${inner.map((other) => `(?!${other}/)`).join('')}${name}/`;
}

const only = (name, library, where) => ({
  name,
  severity: 'error',
  from: { path: '^src/', pathNot: [where, tests] },
  to: { path: `node_modules/${library}/` },
});

module.exports = {
  forbidden: [
    ...Object.entries(mayImport).map(([name, allowed]) => ({
      name: `imports-of-${name}`,
      severity: 'error',
      from: { path: folder(name), pathNot: tests },
      to: { path: '^src/', pathNot: [common, ...[name, ...allowed].map(folder)] },
    })),
    {
      name: 'common-files-import-no-folder',
      severity: 'error',
      from: { path: '^src/core/[^/]+$', pathNot: tests },
      to: { path: '^src/', pathNot: common },
    },
    only('only-ui-knows-svelte', 'svelte', '^src/ui/'),
    only('only-its-engine-imports-webllm', '@mlc-ai/web-llm', '^src/engines/webllm/'),
    only('only-its-engine-imports-wllama', '@wllama/wllama', '^src/engines/gguf/'),
    only('only-the-store-imports-idb', 'idb', '^src/store/'),
    only('only-the-lab-imports-jax', '@jax-js/jax', '^src/lab/'),
    {
      name: 'the-database-is-behind-the-store',
      severity: 'error',
      from: { pathNot: '^src/store/[a-z]+-store\\.ts$' },
      to: { path: '^src/store/database\\.ts$' },
    },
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
