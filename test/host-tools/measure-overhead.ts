// The time of a call that does nothing. After a build: node test/host-tools/measure-overhead.ts
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Tool } from 'ai';
import { loadPythonTools, pythonTool, terminalTool } from 'monty-code-mode-tools';

const CALLS = 41;
const directory = mkdtempSync(join(tmpdir(), 'overhead-'));
writeFileSync(join(directory, 'nothing.py'), 'from monty_tools import tool\n@tool\ndef nothing(): pass\n');

async function medianMs(tool: Tool | undefined, input: unknown): Promise<number> {
  const times: number[] = [];
  for (let count = 0; count < CALLS; count++) {
    const start = performance.now();
    const output = await tool?.execute?.(input, { toolCallId: 'a', messages: [], context: {} });
    if (output !== null && output.exitCode !== 0) throw new Error(JSON.stringify(output));
    times.push(performance.now() - start);
  }
  return Math.round(times.sort((a, b) => a - b)[(CALLS - 1) / 2] ?? Number.NaN);
}

for (const isolation of ['os', 'none'] as const) {
  const options = { isolation, workRoot: join(directory, 'work'), conversationId: 'a' };
  console.log(isolation, {
    terminal: await medianMs(terminalTool(options), { command: ':' }),
    python: await medianMs(pythonTool(options), { code: 'pass' }),
    function: await medianMs((await loadPythonTools(directory, options)).nothing, {}),
  });
}
rmSync(directory, { recursive: true });
