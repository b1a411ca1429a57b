import {
  codeMode,
  codeModeMiddleware,
  createRepl,
  isCodeRetryLimit,
  localSandbox,
  memoryStore,
  redisStore,
  withCodeMode,
} from 'monty-code-mode';
import { expect, it } from 'vitest';
import { scriptedModel } from '../support/scripted-model.ts';
import { quiet, spy } from '../support/tools.ts';

const tools = { get: spy() };
const model = scriptedModel();

it.each([
  [{ selct: [] }, 'selct'],
  [{ select: 'get' }, 'select'],
  [{ select: ['nope'] }, 'select'],
  [{ sequential: ['nope'] }, 'sequential'],
  [{ approve: 'yes' }, 'approve'],
  [{ typeCheck: 1 }, 'typeCheck'],
  [{ preamble: ['x'] }, 'preamble'],
  [{ catalog: { maxChars: -1 } }, 'catalog.maxChars'],
  [{ limits: { cpuMs: 0 } }, 'limits.cpuMs'],
  [{ limits: { wallMs: Number.POSITIVE_INFINITY } }, 'limits.wallMs'],
  [{ limits: { maxCalls: 1.5 } }, 'limits.maxCalls'],
  [{ limits: { timeout: 1 } }, 'limits.timeout'],
  [{ sandbox: memoryStore() }, 'sandbox'],
  [{ store: {} }, 'store'],
  [{ scope: '' }, 'scope'],
  [{ threadId: 'a' }, 'threadId'],
  [{ tracer: {} }, 'tracer'],
])('names the option in %j', (options, name) => {
  for (const create of [codeMode, createRepl, (given, rest) => withCodeMode({ model, tools: given }, rest)]) {
    expect(() => create(tools, { ...quiet, ...options })).toThrow(
      expect.objectContaining({ name: 'TypeError', message: expect.stringContaining(`"${name}"`) }),
    );
  }
});

it.each([
  [() => codeMode(Promise.resolve(tools)), /promise: await it/],
  [() => codeMode({ get: undefined }), /"tools.get" is not a tool/],
  [() => codeModeMiddleware({ catalog: 'system' }), /"catalog"/],
  [() => isCodeRetryLimit(0), /"count"/],
  [() => localSandbox({ maxWorkers: 0 }), /"maxWorkers"/],
  [() => memoryStore({ ttlMs: -1 }), /"ttlMs"/],
  [() => redisStore({}), /"command"/],
  [() => withCodeMode({ tools }), /"model"/],
  [() => withCodeMode({ model, tools, messages: [] }), /"messages"/],
  [() => withCodeMode({ model, tools }, { approve: () => 'approved' }), /"approve".*toolApproval/],
])('refuses %s', (create, message) => {
  expect(create).toThrow(message);
});
