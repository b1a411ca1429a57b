import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateText } from 'ai';
import { loadPythonTools, pythonTool, terminalTool } from 'monty-code-mode-tools';
import { describe, expect, it, vi } from 'vitest';
import { call, folder, isLocked, lacksSandbox, PNG, scripted } from './support/helpers.ts';
import { localSession } from './support/local-session.ts';

describe.skipIf(lacksSandbox)('with an experimental_sandbox', () => {
  it('runs there, and brings back output and images', async () => {
    const base = folder();
    const code = `import base64, sys\nopen("a b.png", "wb").write(base64.b64decode("${PNG}"))\nprint("it's $HOME")\nsys.exit("bad")`;
    const { toolResults } = await generateText({
      model: scripted([['python', { code }]]),
      tools: { python: pythonTool({ conversationId: 'c' }) },
      experimental_sandbox: localSession(base),
      prompt: 'Draw.',
    });
    expect(toolResults[0].output).toMatchObject({
      stdout: "it's $HOME\n",
      stderr: 'bad\n',
      exitCode: 1,
      images: [{ path: 'a b.png', mediaType: 'image/png', data: PNG }],
    });
    expect(readFileSync(join(base, '.monty-tools/c/a b.png'), 'base64')).toBe(PNG);
  });

  it('kills the children on a timeout, which the session alone would not', async () => {
    const base = folder();
    const terminal = terminalTool({ conversationId: 'c', limits: { timeoutMs: 1000 } });
    const command = 'exec 9>lock; flock 9; sleep 60 & echo begun; wait';
    expect(await call(terminal, { command }, { experimental_sandbox: localSession(base) })).toMatchObject({
      stdout: 'begun\n',
      stderr: '',
      notes: ['Stopped after 1000 ms (timeoutMs).'],
    });
    await vi.waitFor(() => expect(isLocked(join(base, '.monty-tools/c'))).toBe(false));
  });

  it('copies Python tools in with their helpers, and keeps their state there', async () => {
    const base = folder();
    const directory = folder({
      '_lib/__init__.py': 'MARK = "x"',
      'marks.py': `from monty_tools import tool, StateFolder
from _lib import MARK
@tool
def mark(state: StateFolder):
    with open(state / "marks", "a") as file: file.write(MARK)
    return [(state / "marks").read_text(), __file__.startswith("${base}"), str(state).startswith("${base}")]`,
    });
    const { mark } = await loadPythonTools(directory, { workRoot: folder() });
    const options = { experimental_sandbox: localSession(base) };
    await call(mark, {}, options);
    expect(await call(mark, {}, options)).toEqual(['xx', true, true]);
  });
});
