// Run by check-install.mjs, in a folder where the package has just been installed.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tool } from 'ai';
import { createRepl } from 'monty-code-mode';
import { z } from 'zod';

const double = tool({
  inputSchema: z.object({ n: z.number() }),
  outputSchema: z.number(),
  execute: ({ n }) => n * 2,
});
const output = await createRepl({ double }).run(
  'import statistics\nstatistics.mean(await asyncio.gather(double(n=20), double(n=22)))',
);
assert.equal(output.result, 42, JSON.stringify(output));

for (const entry of ['', '/mcp', '/server', '/ui']) {
  const url = import.meta.resolve(`monty-code-mode${entry}`);
  assert.notDeepEqual(Object.keys(await import(url)), []);
  assert.ok(existsSync(new URL(url.replace(/\.js$/, '.d.ts'))), `monty-code-mode${entry} has no types`);
}
const help = execFileSync(process.execPath, ['node_modules/.bin/monty-code-mode', 'serve', '--help'], {
  encoding: 'utf8',
});
assert.match(help, /--port/);

const mistake = "import { codeMode } from 'monty-code-mode'; codeMode({}, { limitz: 1 })";
const { stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', mistake], { encoding: 'utf8' });
assert.match(stderr, /limitz/);
assert.doesNotMatch(stderr, /.{500}/, 'An uncaught error is buried in minified source.');
