// One job at one size in one mode: node growth.ts <inline|stepped|remote> <job> <scale>
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { generateText, isStepCount } from 'ai';
import { codeMode, memoryStore, remoteSandbox, withCodeMode } from 'monty-code-mode';
import { scriptOutputs } from '../support/chat.ts';
import { residentMiB } from '../support/processes.ts';
import { code, scriptedModel } from '../support/scripted-model.ts';
import { jobs } from './jobs.ts';
import { medianMs, report } from './measure.ts';

const [mode, jobName, scale] = process.argv.slice(2);
const { tools, snippets, expected } = jobs[jobName].at(Number(scale));

async function startServer() {
  const command = fileURLToPath(new URL('../../packages/code-mode/bin/monty-code-mode.js', import.meta.url));
  const token = crypto.randomUUID();
  const server = spawn(process.execPath, [command, 'serve', '--port=0'], {
    env: { MONTY_SANDBOX_TOKEN: token },
  });
  process.on('exit', () => server.kill());
  const [firstLine] = await once(server.stdout, 'data');
  return remoteSandbox({ url: JSON.parse(String(firstLine).split('\n')[0]).url, token });
}

const sandbox = mode === 'remote' ? await startServer() : undefined;

async function converse(sources: string[]) {
  const model = scriptedModel(...sources.map((source) => code(source)));
  const stopWhen = isStepCount(sources.length + 1);
  // A store for each conversation, so that memory is that of one job and not of all its repeats.
  const options = { sandbox, store: memoryStore(), limits: { maxCalls: 1000 }, onWarning() {} };
  const settings =
    mode === 'stepped'
      ? withCodeMode({ model, tools, stopWhen }, options)
      : { model, tools: codeMode(tools, options), stopWhen };
  return scriptOutputs(await generateText({ ...settings, prompt: 'go' })).at(-1).result;
}

const peakMiB = () => (process.platform !== 'linux' ? Number.NaN : residentMiB(process.pid, 'VmHWM'));

await converse(['1']);
const baseMiB = peakMiB();
assert.deepEqual(await converse(snippets), expected);
const addedMiB = peakMiB() - baseMiB;
const ms = await medianMs(
  () => converse(snippets),
  (result) => assert.deepEqual(result, expected),
  500,
);
report({ ms, addedMiB });
