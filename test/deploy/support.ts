import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { generateText, isStepCount } from 'ai';
import { codeMode, remoteSandbox } from 'monty-code-mode';
import { serveSandbox } from 'monty-code-mode/server';
import { onTestFinished, vi } from 'vitest';
import { lacks } from '../support/requirements.ts';
import { quiet, spy } from '../support/tools.ts';

export const TOKEN = 'a test token, with ünusual+/= characters';
export const BIN = fileURLToPath(new URL('../../packages/code-mode/bin/monty-code-mode.js', import.meta.url));

export const eventually = (check) => vi.waitFor(check, { timeout: 15_000, interval: 10 });

/** A server in this process, which stops when the test ends. */
export async function startServer(options = {}) {
  const log = [];
  const server = await serveSandbox({
    token: TOKEN,
    port: 0,
    drainMs: 0,
    log: (line) => log.push(line),
    ...options,
  });
  onTestFinished(() => server.close());
  const sandbox = remoteSandbox({ url: server.url, token: TOKEN });
  return { ...server, log, sandbox, httpUrl: server.url.replace('ws', 'http') };
}

/** The built command in a process of its own, which is killed when the test ends. */
export async function startCommand(args = [], env = { MONTY_SANDBOX_TOKEN: TOKEN }) {
  const child = spawn(process.execPath, [BIN, 'serve', '--port=0', ...args], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'close');
  onTestFinished(() => void child.kill('SIGKILL'));
  const log = [];
  createInterface(child.stdout).on('line', (line) => log.push(JSON.parse(line)));
  const { url } = await eventually(() => log[0] ?? Promise.reject(new Error('The server did not start.')));
  return { child, exited, log, url, sandbox: remoteSandbox({ url, token: TOKEN }) };
}

/** A tool whose calls wait until `open()`. `called` resolves at the first. */
export function gate() {
  const called = Promise.withResolvers();
  const opened = Promise.withResolvers();
  const tool = spy(async (input) => {
    called.resolve();
    await opened.promise;
    return input;
  });
  return { tool, called: called.promise, open: opened.resolve };
}

/** One turn of a conversation, which it adds to `messages`. Returns the outputs of `run_code`. */
export async function converse(model, messages, tools, options) {
  messages.push({ role: 'user', content: 'Go on.' });
  const { steps, responseMessages } = await generateText({
    model,
    messages,
    tools: codeMode(tools, { ...quiet, ...options }),
    stopWhen: isStepCount(10),
  });
  messages.push(...responseMessages);
  return steps.flatMap((step) => step.toolResults.map(({ output }) => output));
}

/** The peer's native part is in the lockfile for one platform only. */
export const { inProcessSandbox } = await import('monty-code-mode/in-process').catch((error) => {
  if (!/native binding/i.test(error.message)) throw error;
  return {};
});
export const lacksInProcess = lacks('@pydantic/monty', inProcessSandbox !== undefined);
