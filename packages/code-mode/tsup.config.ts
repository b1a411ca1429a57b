import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { defineConfig, type Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** Loads `./x.py?raw` as text, as Vite does for the tests. */
const pythonAsText: Plugin = {
  name: 'python-as-text',
  setup(build) {
    build.onResolve({ filter: /\.py\?raw$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(/\?raw$/, '')),
    }));
    build.onLoad({ filter: /\.py$/ }, async ({ path }) => ({
      contents: await readFile(path, 'utf8'),
      loader: 'text',
    }));
  },
};

export default defineConfig({
  entry: ['src/index.ts', 'src/{mcp,ui,server,sandbox/in-process}/index.ts'],
  format: 'esm',
  target: 'node22',
  removeNodeProtocol: false,
  clean: true,
  // tsup sets baseUrl, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  esbuildPlugins: [pythonAsText],
});
