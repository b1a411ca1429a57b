import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pythonTool, terminalTool } from 'monty-code-mode-tools';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { call, folder, isLocked, lacksSandbox, STUBBORN } from './support/helpers.ts';

const until = (check) => vi.waitFor(() => expect(check()).toBe(true), { timeout: 15_000, interval: 20 });

describe.skipIf(lacksSandbox).each(['os', 'none'])('under %s', (isolation) => {
  function setUp(limits = {}) {
    const options = { isolation, workRoot: folder(), conversationId: 'c', limits };
    const work = join(options.workRoot, 'c');
    return {
      options,
      work,
      terminal: terminalTool(options),
      started: () => existsSync(join(work, 'started')),
    };
  }

  it('no process outlives a timeout, and earlier output is kept', async () => {
    const { terminal, work } = setUp({ timeoutMs: 1500 });
    expect(await call(terminal, { command: `${STUBBORN}sleep 60` })).toMatchObject({
      stdout: 'begun\n',
      exitCode: 137,
      notes: ['Stopped after 1500 ms (timeoutMs).'],
    });
    expect(isLocked(work)).toBe(false);
  });

  it('no process outlives an abort', async () => {
    const { terminal, work, started } = setUp();
    const controller = new AbortController();
    const running = call(terminal, { command: `${STUBBORN}sleep 60` }, { abortSignal: controller.signal });
    await until(started);
    expect(isLocked(work)).toBe(true);
    const queued = call(terminal, { command: 'touch queued' }, { abortSignal: controller.signal });
    controller.abort(new Error('stop'));
    await expect(queued).rejects.toThrow('stop');
    await expect(running).rejects.toThrow('stop');
    expect(isLocked(work)).toBe(false);
    expect((await call(terminal, { command: 'ls' })).stdout).toBe('lock\nstarted\n');
  });

  it('no process outlives a normal exit', async () => {
    const { terminal, work } = setUp();
    expect(await call(terminal, { command: STUBBORN })).toMatchObject({ stdout: 'begun\n', exitCode: 0 });
    expect(isLocked(work)).toBe(false);
  });

  it('no process outlives the host', async () => {
    const { options, work, started } = setUp();
    const program = `import { terminalTool } from 'monty-code-mode-tools';
      const [options, command] = JSON.parse(process.argv[1]);
      await terminalTool(options).execute({ command }, { messages: [] });`;
    const args = ['--input-type=module', '-e', program, JSON.stringify([options, `${STUBBORN}sleep 60`])];
    const host = spawn(process.execPath, args, { cwd: import.meta.dirname, stdio: 'inherit' });
    onTestFinished(() => void host.kill('SIGKILL'));
    await until(started);
    expect(isLocked(work)).toBe(true);
    host.kill('SIGKILL');
    await until(() => !isLocked(work));
  });

  it('limits the number of processes', async () => {
    const { terminal } = setUp({ maxProcesses: 10, timeoutMs: 3000 });
    const { stderr, notes } = await call(terminal, {
      command: 'for _ in {1..200}; do sleep 20 & done; wait',
    });
    // The kernel refuses an ordinary user's fork. Root is stopped by our count.
    expect(stderr + notes).toMatch(/fork: (retry: )?Resource temporarily unavailable|maxProcesses/);
  });

  it('limits memory, file size and open files', async () => {
    const { options, terminal } = setUp({
      memoryBytes: 128 * 2 ** 20,
      maxFileBytes: 2 ** 20,
      maxOpenFiles: 32,
    });
    const failure = async (code) => (await call(pythonTool(options), { code })).stderr;
    expect(await failure('bytearray(64 * 2**20)')).toBe('');
    expect(await failure('bytearray(256 * 2**20)')).toContain('MemoryError');
    expect(await failure('[open("/dev/null") for _ in range(40)]')).toContain('Too many open files');
    expect((await call(terminal, { command: 'head -c 2000000 /dev/zero > big' })).notes).toEqual([
      'Stopped: a file reached 1048576 bytes (maxFileBytes).',
    ]);
  });
});

it.skipIf(lacksSandbox)('limits CPU time', async () => {
  const python = pythonTool({ workRoot: folder(), limits: { cpuSeconds: 1 } });
  expect((await call(python, { code: 'while True: pass' })).notes).toEqual([
    'Stopped after 1 s of CPU time (cpuSeconds).',
  ]);
});
