import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { lacks } from '../support/requirements.ts';

const path = (relative: string) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));

it.skipIf(lacks('a build', existsSync(path('packages/code-mode/dist/mcp/index.js'))))(
  'examples/mcp runs, and exits',
  async () => {
    const { stdout, stderr } = await promisify(execFile)(process.execPath, [path('examples/mcp/main.ts')]);
    expect(stdout).toContain('I recorded 4 dependencies');
    expect(stdout).toContain('New users of the database: ["checkout","search"]');
    expect(stderr).toBe('');
  },
);
