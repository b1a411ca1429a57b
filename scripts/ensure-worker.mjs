// The lockfile holds only the linux-x64 worker, so a clone on another platform installs its own here.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const manifestUrl = new URL('../packages/code-mode/package.json', import.meta.url);
const { optionalDependencies } = JSON.parse(readFileSync(manifestUrl, 'utf8'));
const platform = `${process.platform}-${process.arch}`;
const name = Object.keys(optionalDependencies).find((key) => key.includes(platform));
if (name === undefined) throw new Error(`Monty has no worker for ${platform}.`);

function installedVersion() {
  try {
    return createRequire(manifestUrl)(`${name}/package.json`).version;
  } catch {
    return undefined;
  }
}

const version = optionalDependencies[name];
if (installedVersion() !== version) {
  execSync(`npm install --no-save --prefix packages ${name}@${version}`, { stdio: 'inherit' });
}
