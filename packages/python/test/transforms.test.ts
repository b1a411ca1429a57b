// Shows what each transform writes. After a change that is meant, run it with `-u` and read the difference.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { prepareSnippet } from '../src/prepare.ts';
import { rewriteSource } from '../src/rewrite-source.ts';

const folder = new URL('./fixtures/transforms/', import.meta.url);
const options = {
  state: undefined,
  catalog: { functions: new Map(), nearest: () => [] },
  typeCheck: false,
  access: { env: false, clock: true, files: false },
};

test('each file of language rules has a fixture', () => {
  const rules = readFileSync(new URL('../src/transform/rules/rules.ts', import.meta.url), 'utf8');
  const files = [...rules.matchAll(/Rules \} from '\.\/(.+)\.ts'/g)].map(([, name]) => name);
  expect(files.length).toBeGreaterThan(0);
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(files));
});

test.each(readdirSync(folder))('%s', async (name) => {
  const prepared = await prepareSnippet(
    readFileSync(new URL(`${name}/input.txt`, folder), 'utf8'),
    options,
    rewriteSource,
  );
  if (!prepared.ok) throw new Error(prepared.message);
  // Monty ends a line at `\r` without counting it.
  await expect(`${prepared.code.replaceAll('\r', '\n')}\n`).toMatchFileSnapshot(
    `./fixtures/transforms/${name}/expected.txt`,
  );
});
