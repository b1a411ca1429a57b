import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { localSandbox } from 'monty-code-mode';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { isAlive, workersOf } from '../support/processes.ts';
import { lacks } from '../support/requirements.ts';
import { delay, evaluate, newRepl, run, spy } from '../support/tools.ts';
import { watchedPool } from '../support/watched-pool.ts';

describe.skipIf(lacks('Linux', process.platform === 'linux'))('worker processes', () => {
  it('start when code first runs, with an empty environment', async () => {
    const { sandbox, workers } = watchedPool({});
    const repl = newRepl({}, { sandbox });
    await delay(20);
    expect(workers()).toEqual([]);
    await repl.run('1');
    await repl.run('2');
    expect(workers().map((pid) => readFileSync(`/proc/${pid}/environ`, 'utf8'))).toEqual(['']);
  });

  it('may die idle or in the middle of a script', async () => {
    const { sandbox, workers } = watchedPool({});
    const kill = () => void workers().map((pid) => process.kill(pid, 'SIGKILL'));
    const repl = newRepl({ kill: spy(kill) }, { sandbox });
    await repl.run('x = 1');
    kill();
    expect((await repl.run('x')).result).toBe(1);
    expect(await repl.run('x = 2\nawait kill()\nx = 3')).toMatchObject({
      error: { kind: 'crash' },
      calls: [{ status: 'done' }],
    });
    expect((await repl.run('x')).result).toBe(1);
  });

  function startHost(body) {
    const source = `import { createRepl } from 'monty-code-mode';\n${body}`;
    const host = spawn(process.execPath, ['--input-type=module', '-e', source], { cwd: import.meta.dirname });
    onTestFinished(() => void host.kill('SIGKILL'));
    return host;
  }

  it('do not keep Node from exiting', async () => {
    const host = startHost('process.exitCode = (await createRepl({}).run("40 + 2")).result;');
    expect(await once(host, 'exit')).toEqual([42, null]);
  });

  it.each(['SIGKILL', 'SIGTERM'])('end, though busy, when their host gets %s', async (signal) => {
    const host = startHost(`const repl = createRepl({}); await repl.run('1'); repl.run('while True: pass');
      setTimeout(() => console.log('spinning'), 100);`);
    await once(host.stdout, 'data');
    const workers = workersOf(host.pid);
    expect(workers).toHaveLength(1);
    host.kill(signal);
    await expect.poll(() => workers.filter(isAlive), { timeout: 5000 }).toEqual([]);
  });
});

describe('the pool', () => {
  it('lets a tool use code mode on the only worker', async () => {
    const sandbox = localSandbox({ maxWorkers: 1 });
    const tools = {
      deeper: spy(({ n }) => (n === 0 ? 0 : evaluate(`1 + await deeper(n=${n - 1})`, tools, { sandbox }))),
    };
    expect(
      await evaluate('print("a")\nawait asyncio.gather(deeper(n=3), deeper(n=2))', tools, { sandbox }),
    ).toEqual([3, 2]);
  });

  it('has 60 scripts wait on tools together, on two workers', async () => {
    const sandbox = localSandbox({ maxWorkers: 2 });
    const everyone = Promise.withResolvers();
    const meet = spy(() => (meet.inputs.length === 60 ? everyone.resolve() : everyone.promise));
    const numbers = Array.from({ length: 60 }, (_, n) => n);
    expect(
      await Promise.all(numbers.map((n) => evaluate(`x = ${n}\nawait meet()\nx`, { meet }, { sandbox }))),
    ).toEqual(numbers);
  });

  it('serves a quick script while others spin on every worker', async () => {
    const sandbox = localSandbox({ maxWorkers: 2 });
    const spinners = [1, 2, 3].map(() => newRepl({}, { sandbox, limits: { cpuMs: 600_000 } }));
    const spinning = Promise.allSettled(spinners.map((repl) => repl.run('while True: pass')));
    await delay(50);
    expect(await evaluate('1', {}, { sandbox })).toBe(1);
    await Promise.all(spinners.map((repl) => repl.close()));
    await spinning;
  });

  it('repeats no call and no print of a script that had to make way', async () => {
    const sandbox = localSandbox({ maxWorkers: 1 });
    const order = [];
    const started = Promise.withResolvers();
    const mark = spy(() => started.resolve());
    const source =
      'print("a")\nawait mark()\nprint("b")\nn = 0\nfor i in range(15_000_000): n += 1\nprint("c")\nn';
    const slow = run(source, { mark }, { sandbox }).finally(() => order.push('slow'));
    await started.promise.then(() => delay(50));
    await evaluate('1', {}, { sandbox }).then(() => order.push('quick'));
    expect(await slow).toMatchObject({ result: 15_000_000, stdout: 'a\nb\nc\n' });
    expect([order, mark.inputs.length]).toEqual([['quick', 'slow'], 1]);
  });

  it('refuses a script when the queue is full', async () => {
    const sandbox = localSandbox({ maxWorkers: 1, maxQueued: 2 });
    const outputs = await Promise.all([1, 2, 3, 4].map(() => run('1', {}, { sandbox })));
    expect(outputs.map(({ status }) => status)).toEqual(['done', 'done', 'done', 'error']);
    expect(outputs[3].error).toEqual({ kind: 'limit', message: expect.stringContaining('maxQueued') });
  });
});

describe('finding the worker', () => {
  const problemWith = async (options) =>
    (await run('1', {}, { sandbox: localSandbox(options) })).error.message;

  it('says what to install when it is missing', async () => {
    expect(await problemWith({ workerPath: '/no/such/monty' })).toMatch(
      /workerPath.*npm install @pydantic\/monty-.*@0\.0\.23/,
    );
    vi.stubEnv('MONTY_WORKER', '/no/such/monty');
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await problemWith({})).toContain('from MONTY_WORKER');
  });

  it.skipIf(process.platform === 'win32')('refuses another version', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'worker-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const workerPath = join(folder, 'monty');
    writeFileSync(workerPath, '#!/bin/sh\necho monty-runtime 1.4.0\n');
    chmodSync(workerPath, 0o755);
    expect(await problemWith({ workerPath })).toMatch(/1\.4\.0.*not 0\.0\.23/);
  });
});
