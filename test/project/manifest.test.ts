import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

it('has a root manifest that installs from git as the library does from a tarball', () => {
  const root = JSON.parse(read('package.json'));
  const library = JSON.parse(
    read('packages/code-mode/package.json').replaceAll(/"\.\/(dist|bin)\//g, '"./packages/code-mode/$1/'),
  );
  for (const field of [
    'name',
    'exports',
    'bin',
    'dependencies',
    'peerDependencies',
    'peerDependenciesMeta',
    'optionalDependencies',
  ]) {
    expect(root[field], field).toEqual(library[field]);
  }
  expect(root.files).toEqual(library.files.map((folder) => `packages/code-mode/${folder}`));
});
