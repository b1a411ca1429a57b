// The import directions of the whole repository, for dependency-cruiser. docs/architecture.md gives the reasons.
const CORE = '^packages/code-mode/src/';
const PYTHON = '^packages/python/src/';
const TEST = '\\.test\\.ts$';

/** The main package's folders, from the top down. A folder never imports from a row above its own. */
const CORE_LAYERS = [
  ['index', 'mcp', 'openapi', 'server', 'ui'],
  ['ai-sdk'],
  ['repl', 'deliver', 'inputs', 'skills'],
  ['platform'],
  ['catalog', 'os', 'attachments', 'sandbox', 'shapes', 'store'],
  ['util'],
];

const anyOf = (root, names) => `${root}(${names.join('|')})[/.]`;

const pointingDown = (root, layers) =>
  layers.slice(1).map((layer, index) => ({
    name: `${layer.join('-')}-imports-upward`,
    from: { path: anyOf(root, layer), pathNot: TEST },
    to: { path: anyOf(root, layers.slice(0, index + 1).flat()) },
  }));

const rules = [
  ...pointingDown(CORE, CORE_LAYERS),
  {
    name: 'folder-has-no-layer',
    from: {},
    to: { path: CORE, pathNot: anyOf(CORE, CORE_LAYERS.flat()) },
  },
  {
    name: 'entry-points-stay-apart',
    from: { path: `${CORE}(index|mcp|openapi|server|ui)[/.]` },
    to: { path: anyOf(CORE, CORE_LAYERS[0]), pathNot: `${CORE}$1[/.]` },
  },
  {
    name: 'packages-meet-only-at-the-python-entry',
    from: { path: '^packages/([^/]+)/src/', pathNot: TEST },
    to: { path: '^(packages|examples|test)/', pathNot: ['^packages/$1/', `${PYTHON}index\\.ts$`] },
  },
  {
    // The server relays the worker's frames, so it speaks the protocol too.
    name: 'monty-stays-behind-its-entry',
    from: { path: CORE, pathNot: [anyOf(CORE, ['sandbox', 'server']), TEST] },
    to: { path: `${CORE}sandbox/monty/`, pathNot: `${CORE}sandbox/monty/index\\.ts$` },
  },
  {
    name: 'python-knows-no-sdk',
    from: { path: PYTHON },
    to: { path: 'node_modules/(ai|@ai-sdk|@pydantic|zod)/' },
  },
  {
    name: 'examples-use-the-published-entries',
    from: { path: '^examples/' },
    to: { path: '^(packages/[^/]+/src|test)/' },
  },
  {
    name: 'runtime-cycle',
    from: { path: '^(packages|examples)/', pathNot: PYTHON },
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
  {
    // The files of one phase may call each other, as the grammar's nodes hold each other.
    name: 'runtime-cycle-between-phases',
    from: { path: `${PYTHON}([^/]+)` },
    to: { circular: true, pathNot: `${PYTHON}$1/`, viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules|/dist/' },
    exclude: { path: '/\\.next/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
