import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A temporary directory that holds `files`, for the length of one test. */
export function folder(files = {}): string {
  const root = mkdtempSync(join(tmpdir(), 'mounts-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content as string);
  }
  return root;
}

/** Every name below a directory, with each file's bytes. */
export const contentsOf = (root: string) =>
  Object.fromEntries(
    readdirSync(root, { recursive: true, encoding: 'utf8' }).map((name) => [
      name,
      statSync(join(root, name), { throwIfNoEntry: false })?.isFile() &&
        readFileSync(join(root, name), 'latin1'),
    ]),
  );

export const mounted = (directory: string, mode = undefined) => ({
  mounts: [{ path: '/data', directory, mode }],
});

export const printedIn = (cwd: string, script: string): string =>
  execFileSync('python3', ['-'], {
    cwd,
    input: script,
    encoding: 'utf8',
    env: { ...process.env, PYTHONUTF8: '1' },
  });
