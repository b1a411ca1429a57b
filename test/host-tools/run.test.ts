import { existsSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { convertToModelMessages, generateText, isStepCount } from 'ai';
import { pythonTool, terminalTool } from 'monty-code-mode-tools';
import { describe, expect, it, vi } from 'vitest';
import { call, folder, lacksSandbox, PNG, scripted } from './support/helpers.ts';

const draw = (path) => `echo ${PNG} | base64 -d > ${path}`;

describe.skipIf(lacksSandbox)('a run', () => {
  const workRoot = folder();
  const tools = { python: pythonTool({ workRoot }), terminal: terminalTool({ workRoot }) };
  const { python, terminal } = tools;

  it('works on after code has put files in place of its home and temporary folders', async () => {
    const own = terminalTool({ workRoot, conversationId: 'spoiled' });
    await call(own, { command: 'mv .tmp old-tmp; mv .home old-home; touch .tmp; ln -s nowhere .home' });
    const command = '[[ -d $HOME && -d $TMPDIR ]] && echo fine';
    expect(await call(own, { command })).toMatchObject({ stdout: 'fine\n', stderr: '' });
  });

  it('returns both streams and the exit code, as its schema says', async () => {
    const output = await call(terminal, {
      command: 'echo é😀 > /dev/stdout\r\necho bad > /dev/stderr\r\ncat; exit 3',
    });
    expect(terminal.outputSchema.parse(output)).toMatchObject({
      stdout: 'é😀\n',
      stderr: 'bad\n',
      exitCode: 3,
    });
  });

  it('runs a fenced command, and refuses the same ones there', async () => {
    expect(await call(terminal, { command: '```bash\necho ok\n```' })).toMatchObject({ stdout: 'ok\n' });
    await expect(call(terminal, { command: '```sh\nrm x\n```' })).rejects.toThrow('refuses rm');
  });

  it("shows the model's own line in a traceback", async () => {
    const { stderr, exitCode } = await call(python, { code: 'x = 0\nprint(1 / x)' });
    expect(stderr).toMatch(/line 2, in <module>\n {4}print\(1 \/ x\)/);
    expect(exitCode).toBe(1);
  });

  it.each([
    ['fenced', '```python\nprint("ok")\n```'],
    ['indented', '\n    if True:\n        print("ok")\n'],
    ['longer than an argument may be', `x = "${'a'.repeat(300_000)}"\nprint("ok")`],
    [
      'with a pool of processes',
      'import multiprocessing as m\nif __name__ == "__main__":\n  with m.Pool(2) as p: print(*p.map(str, ["ok"]))',
    ],
    [
      'a client of its own server on localhost',
      'import socket\ns = socket.create_server(("localhost", 0))\nsocket.create_connection(("localhost", s.getsockname()[1]))\nprint("ok")',
    ],
    [
      'that imports its own module',
      'open("mine.py", "w").write("X = \'ok\'")\nimport importlib; importlib.invalidate_caches()\nimport mine; print(mine.X)',
    ],
  ])('runs Python that is %s', async (_, code) => {
    expect(await call(python, { code })).toMatchObject({ stdout: 'ok\n', stderr: '' });
  });

  it('keeps the head and tail of 8,000 characters, and says what it cut', async () => {
    const { stdout, stderr } = await call(python, {
      code: 'import sys\nprint("A" + "😀" * 500000 + "Z")\nsys.exit("failed")',
    });
    expect(stderr).toBe('failed\n');
    expect(stdout).toMatch(/^A(😀)+\n\[\.\.\. 992010 of 1000003 characters cut \.\.\.\]\n(😀)+Z\n$/u);
    expect(stdout.isWellFormed()).toBe(true);
  });

  it.each([
    ['their own conversations', undefined],
    ['one conversation', 'shared'],
  ])('does not mix 20 concurrent calls in %s', async (_, conversationId) => {
    const tool = terminalTool({ workRoot, conversationId });
    const ids = Array.from({ length: 20 }, (_, id) => id);
    const outputs = await Promise.all(
      ids.map((id) =>
        call(tool, {
          command: `echo ${id} > id; ${draw(`${id}.png`)}; sleep 0.02; cat id; cat id >&2; exit ${id}`,
        }),
      ),
    );
    expect(outputs).toMatchObject(
      ids.map((id) => ({
        stdout: `${id}\n`,
        stderr: `${id}\n`,
        exitCode: id,
        images: [{ path: `${id}.png` }],
      })),
    );
  });

  it('gives the model new images as images, and says which it left out', async () => {
    const command = `mkdir out; ${draw('out/plot.png')}; echo text > fake.png; head -c 4000000 /dev/zero > huge.jpg`;
    const model = scripted([['terminal', { command }]], [['terminal', { command: 'ls out' }]]);
    await generateText({ model, tools, prompt: 'Draw.', stopWhen: isStepCount(3) });
    const [first, second] = model.doGenerateCalls[2].prompt
      .filter(({ role }) => role === 'tool')
      .map(({ content }) => content[0].output);
    expect(first.value).toMatchObject([
      {
        type: 'text',
        text: expect.stringMatching(
          /fake.png is not shown.*\nhuge.jpg is not shown.*\nImages: out\/plot.png/,
        ),
      },
      { type: 'file', mediaType: 'image/png', data: { type: 'data', data: PNG } },
    ]);
    expect(second).toMatchObject({ type: 'text', value: 'Exit code: 0\nstdout:\nplot.png\n' });
  });

  it('shares a folder among the tools of one conversation, and with no other that starts alike', async () => {
    const messages = [{ role: 'user', content: 'Hello.' }];
    const converse = async () => {
      const first = [
        ['terminal', { command: 'echo a >> log' }],
        ['python', { code: 'open("log", "a").write("b")' }],
      ];
      const model = scripted(first, [['terminal', { command: 'cat log' }]]);
      const { steps } = await generateText({ model, tools, messages, stopWhen: isStepCount(3) });
      return steps[1].toolResults[0].output.stdout;
    };
    expect([await converse(), await converse()]).toEqual(['a\nb', 'a\nb']);
  });

  it.each([{ tools }, {}])('finds the folder again in a stored UI history (%#)', async (options) => {
    const input = { command: 'echo kept > note' };
    const part = {
      type: 'tool-terminal',
      toolCallId: 'a',
      state: 'output-available',
      input,
      output: await call(terminal, input),
    };
    const messages = await convertToModelMessages(
      JSON.parse(JSON.stringify([{ role: 'assistant', parts: [part] }])),
      options,
    );
    expect((await call(terminal, { command: 'cat note' }, { messages })).stdout).toBe('kept\n');
  });

  it('opens a stored version 1 result', async () => {
    const output = {
      version: 1,
      stdout: '',
      stderr: '',
      exitCode: 0,
      images: [],
      notes: [],
      workFolder: `wf1_${'a'.repeat(32)}`,
    };
    const content = [
      {
        type: 'tool-result',
        toolCallId: 'a',
        toolName: 'terminal',
        output: terminal.toModelOutput({ output }),
      },
    ];
    const next = await call(
      terminal,
      { command: 'basename $PWD' },
      { messages: [{ role: 'tool', content }] },
    );
    expect(next).toMatchObject({ workFolder: output.workFolder, stdout: '4ff1b508447f7083ba345694\n' });
  });

  it("does not let another tool's data choose the folder", async () => {
    const output = await call(terminal, { command: 'touch mine' });
    const part = {
      type: 'tool-fetch',
      toolCallId: 'a',
      state: 'output-available',
      input: { url: 'x' },
      output,
    };
    const messages = await convertToModelMessages([{ role: 'assistant', parts: [part] }]);
    expect((await call(terminal, { command: 'ls' }, { messages })).stdout).toBe('');
  });

  it('removes unused folders that it named, and no others', async () => {
    const root = folder({ '.generated/old/a': '', '.generated/recent/a': '', 'named/a': '' });
    for (const path of ['.generated/old', 'named']) utimesSync(join(root, path), 0, 0);
    await call(terminalTool({ workRoot: root }), { command: 'true' });
    await vi.waitFor(() => expect(existsSync(join(root, '.generated/old'))).toBe(false));
    expect(['.generated/recent/a', 'named/a'].map((path) => existsSync(join(root, path)))).toEqual([
      true,
      true,
    ]);
  });
});

describe('options', () => {
  it.each([
    [{ isolation: 'chroot' }, '"isolation"'],
    [{ timeout: 5 }, 'unknown option "timeout"'],
    [{ limits: { timeoutMs: 2 ** 31 } }, '"limits.timeoutMs"'],
    [{ conversationId: '../other' }, '"conversationId"'],
    [{ container: { image: 'python' } }, '"container"'],
    [{ env: { 'A=B': 'c' } }, '"env.A=B"'],
    [{ deny: ['rm -rf'] }, '"deny.0"'],
  ])('rejects %j at construction', (options, name) => {
    expect(() => terminalTool(options)).toThrow(TypeError);
    expect(() => terminalTool(options)).toThrow(name);
  });

  it.each(['', '..', 'a/b', '.generated', 'a\n', undefined])('rejects the computed id %j', async (id) => {
    await expect(call(pythonTool({ conversationId: () => id }), { code: '' })).rejects.toThrow(
      'conversationId returned',
    );
  });
});
