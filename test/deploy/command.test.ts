import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { delay, evaluate, run, spy } from '../support/tools.ts';
import { BIN, eventually, startCommand, TOKEN } from './support.ts';

const command = (args, env = {}) =>
  spawnSync(process.execPath, [BIN, ...args], { env, encoding: 'utf8', timeout: 20_000 });

test('--help lists the options with their defaults', () => {
  const { status, stdout } = command(['serve', '--help']);
  expect(status).toBe(0);
  expect(stdout).toContain('MONTY_SANDBOX_TOKEN');
  expect(stdout).toMatch(/--host ADDRESS .*\(default: 127\.0\.0\.1\)/);
  expect(stdout).toMatch(/--max-cpu-ms N .*\(default: 60000\)/);
});

test.each([
  [['serve', '--port=0'], 'does not start without a token'],
  [['serve', '--token', 'secret'], 'Other users can read a command line'],
  [['serve', '--token-file', '/no/such/file'], '--token-file cannot be read'],
  [['serve', '--max-cpu-ms', '5s'], '--max-cpu-ms must be a whole number'],
  [['serve', '--prot', '1'], "Unknown option '--prot'"],
  [[], 'The one command is "serve"'],
])('%j is a usage error', (args, problem) => {
  expect(command(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(problem) });
});

test('it reads a token file, applies its flags, and logs JSON without code or data', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'token-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'token'), `\ufeff${TOKEN}\r\n`);
  const { sandbox, log } = await startCommand(['--token-file', join(folder, 'token'), '--max-workers=2'], {});
  expect(await evaluate('"private"', {}, { sandbox })).toBe('private');
  await eventually(() => expect(log.at(-1)).toMatchObject({ event: 'session', outcome: 'released' }));
  expect(log[0]).toMatchObject({ level: 'info', event: 'listening', maxWorkers: 2 });
  expect(JSON.stringify(log)).not.toContain('private');
});

test('on SIGTERM it finishes the running script, takes no more, and exits', async () => {
  const { child, exited, sandbox, log } = await startCommand();
  const started = spy(() => void delay(50).then(() => child.kill('SIGTERM')));
  const source = 'await started()\ntotal = 0\nfor n in range(5_000_000): total += 1\ntotal';
  expect(await evaluate(source, { started }, { sandbox })).toBe(5_000_000);
  expect(await exited).toEqual([0, null]);
  expect(log.map(({ event }) => event)).toEqual(['listening', 'draining', 'session', 'stopped']);
  expect((await run('1', {}, { sandbox })).error.message).toContain('cannot be reached');
});

test('an app on the built package exits by itself after a remote script', async () => {
  const { url } = await startCommand();
  const app = `import { createRepl, remoteSandbox } from 'monty-code-mode';
    const sandbox = remoteSandbox({ url: process.env.URL, token: process.env.TOKEN });
    console.log((await createRepl({}, { sandbox }).run('6 * 7')).result);`;
  const options = { cwd: import.meta.dirname, env: { URL: url, TOKEN }, encoding: 'utf8', timeout: 20_000 };
  const ended = spawnSync(process.execPath, ['--input-type=module', '-e', app], options);
  expect(ended).toMatchObject({ status: 0, stdout: '42\n', stderr: '' });
});
