import { spawnSync } from 'node:child_process';
import { existsSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));
const pages = globSync(['README.md', 'docs/*.md', '{packages,examples}/*/README.md'], { cwd: root });
const read = (page) => readFileSync(join(root, page), 'utf8');

const GIVEN = `
declare const model: import('@ai-sdk/provider').LanguageModelV4;
declare const tools: import('ai').ToolSet;
declare const messages: import('ai').ModelMessage[];
declare const prompt: string;`;

it('compiles every TypeScript example against the built packages', { timeout: 180_000 }, () => {
  // Inside this package, whose dependencies the examples import.
  const folder = mkdtempSync(join(import.meta.dirname, '.examples-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const examples = pages.flatMap((page) =>
    [...read(page).matchAll(/^```ts\n(.*?)^```/gms)].map(([, source], index) => [
      `${page.replaceAll(/\W/g, '-')}-${index + 1}.ts`,
      source,
    ]),
  );
  for (const [name, source] of examples) writeFileSync(join(folder, name), `${source}\nexport {};`);
  writeFileSync(join(folder, 'given.ts'), GIVEN);
  // The DOM's types have a `prompt` of their own.
  const config = {
    extends: join(root, 'tsconfig.base.json'),
    compilerOptions: { lib: ['ES2024'] },
    include: ['*.ts'],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));

  const tsc = createRequire(join(root, 'package.json')).resolve('typescript/bin/tsc');
  const { stdout, status } = spawnSync(process.execPath, [tsc, '-p', folder], { encoding: 'utf8' });
  expect(examples.length).toBeGreaterThan(20);
  expect([stdout, status]).toEqual(['', 0]);
});

it('has no broken link between pages', () => {
  const anchorsOf = (text) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replaceAll(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((page) =>
    [
      ...read(page)
        .replaceAll(/```.*?```|`[^`\n]*`/gs, 'x')
        .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
    ]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(join(root, target)) || (anchor && !anchorsOf(read(target)).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
