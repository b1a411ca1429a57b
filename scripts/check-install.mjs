// Installs the package outside the checkout, from a tarball and from the git URL of HEAD, and uses each.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'monty-code-mode-install-'));
// Without the workspace's settings and programs, as for a user.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_(registry|cache))|pnpm_)/i.test(name)),
);
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, stdio: ['ignore', 'inherit', 'inherit'] });

try {
  run(join(root, 'packages/code-mode'), 'npm', 'pack', '--silent', '--pack-destination', scratch);
  const tarball = join(scratch, readdirSync(scratch)[0]);
  for (const [name, source] of Object.entries({ tarball, git: `git+${pathToFileURL(root)}` })) {
    const app = join(scratch, name);
    mkdirSync(app);
    writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
    copyFileSync(join(root, 'scripts/installed-app.mjs'), join(app, 'app.js'));
    run(app, 'npm', 'install', '--no-audit', '--no-fund', source, 'ai@7', 'zod@4');
    run(app, process.execPath, 'app.js');
    console.log(`The install from ${name} works.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
