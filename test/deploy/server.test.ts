import { once } from 'node:events';
import { localSandbox } from 'monty-code-mode';
import { serveSandbox } from 'monty-code-mode/server';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { toFrames } from '../../packages/code-mode/src/sandbox/monty/frames.ts';
import { configure, feed, RESET } from '../../packages/code-mode/src/sandbox/monty/requests.ts';
import {
  OFFER_HEADER,
  PROTOCOL,
  tokenProtocol,
} from '../../packages/code-mode/src/sandbox/remote/protocol.ts';
import { code, lastSeen, scriptedModel } from '../support/scripted-model.ts';
import { delay, evaluate, newRepl, run, spy } from '../support/tools.ts';
import { converse, eventually, gate, startServer, TOKEN } from './support.ts';

const MIB = 2 ** 20;
const OFFER = [PROTOCOL, tokenProtocol(TOKEN)];

/** A client that does only what the test says. */
async function rawClient(url, options = {}) {
  const socket = new WebSocket(url, OFFER, options);
  onTestFinished(() => socket.terminate());
  const heard = [];
  socket.on('message', (data, isBinary) => heard.push(isBinary ? { type: 'event' } : JSON.parse(data)));
  await once(socket, 'open');
  const hear = (type) =>
    eventually(
      () => heard.find((message) => message.type === type) ?? Promise.reject(new Error(`no ${type}`)),
    );
  const acquire = () => {
    socket.send(JSON.stringify({ type: 'acquire', lane: 'new' }));
    return hear('granted');
  };
  const start = (source) => socket.send(toFrames([RESET, configure(64 * MIB), feed(source)]));
  return { socket, heard, hear, acquire, start };
}

async function upgradeStatus(url, protocols) {
  const [request, response] = await once(new WebSocket(url, protocols), 'unexpected-response');
  request.destroy();
  return response.statusCode;
}

describe('starting', () => {
  test.each([
    [{}, '"token"'],
    [{ token: '' }, '"token"'],
    [{ token: TOKEN, port: 70_000 }, '"port"'],
    [{ token: TOKEN, maxCpuMs: '5' }, '"maxCpuMs"'],
    [{ token: TOKEN, workerPath: '/no/such/monty' }, '/no/such/monty'],
  ])('fails with %j', async (options, cause) => {
    await expect(serveSandbox({ port: 0, ...options })).rejects.toThrow(cause);
  });

  test('binds loopback, and says when its port is taken', async () => {
    const { hostname, port } = new URL((await startServer()).url);
    expect(hostname).toBe('127.0.0.1');
    await expect(serveSandbox({ token: TOKEN, port: Number(port) })).rejects.toThrow('EADDRINUSE');
  });
});

describe('admission', () => {
  test('only the health route is open without a token', async () => {
    const { httpUrl } = await startServer();
    expect(await (await fetch(`${httpUrl}/health`)).json()).toEqual({ status: 'ok' });
    expect((await fetch(httpUrl)).status).toBe(401);
  });

  test('a token that is missing, wrong or in the URL is refused, and none is logged', async () => {
    const { url, log } = await startServer({ token: 'the-secret' });
    expect(await upgradeStatus(url, [PROTOCOL])).toBe(401);
    expect(await upgradeStatus(url, [PROTOCOL, tokenProtocol('the-secre')])).toBe(401);
    expect(await upgradeStatus(`${url}/?token=the-secret`, [PROTOCOL])).toBe(401);
    expect(await upgradeStatus(url, ['monty-code-mode.v0', tokenProtocol('the-secret')])).toBe(400);
    expect(log.slice(1).map(({ reason }) => reason)).toEqual(['token', 'token', 'token', 'version']);
    expect(JSON.stringify(log)).not.toMatch(/the-secre|token\./);
  });

  test('past maxConnections a script is told that the sandbox is busy', async () => {
    const { url, sandbox } = await startServer({ maxConnections: 1 });
    const { socket } = await rawClient(url);
    const { error } = await run('1', {}, { sandbox });
    expect(error).toEqual({ kind: 'limit', message: expect.stringContaining('maxConnections') });
    socket.close();
    expect(await evaluate('1', {}, { sandbox })).toBe(1);
  });

  test('past maxQueued, likewise', async () => {
    const { url, sandbox } = await startServer({ maxWorkers: 1, maxQueued: 0 });
    await (await rawClient(url)).acquire();
    const { error } = await run('1', {}, { sandbox });
    expect(error).toEqual({ kind: 'limit', message: expect.stringContaining('maxQueued') });
  });
});

describe('ceilings hold whatever the client asks', () => {
  test('time', async () => {
    const { sandbox } = await startServer({ maxCpuMs: 500 });
    const repl = newRepl({}, { sandbox, limits: { cpuMs: 600_000 } });
    await repl.run('n = 1');
    const { error } = await repl.run('while True: pass');
    expect(error.kind).toBe('limit');
    expect(error.message).toContain('(cpuMs is 500). The sandbox server sets that limit.');
    expect((await repl.run('n')).result).toBe(1);
  });

  test('memory', async () => {
    const { sandbox } = await startServer({ maxMemoryBytes: 32 * MIB });
    expect(await evaluate('len("x" * 5_000_000)', {}, { sandbox })).toBe(5_000_000);
    const { error } = await run('len("x" * 40_000_000)', {}, { sandbox });
    expect(error.kind).toBe('limit');
    expect(error.message).toContain(`(memoryBytes is ${32 * MIB}). The sandbox server sets that limit.`);
  });

  test.runIf(process.platform === 'linux')(
    'memory, for a saved state that brings a higher limit',
    async () => {
      const { sandbox } = await startServer({ maxMemoryBytes: 32 * MIB });
      const messages = [];
      await converse(scriptedModel(code('size = 150_000_000')), messages, {}, { sandbox: localSandbox() });
      const model = scriptedModel(code('len("x" * size)'), code('size'));
      await converse(model, messages, {}, { sandbox });
      expect(JSON.stringify(model.requests[1].prompt.at(-1))).toContain(`memoryBytes is ${32 * MIB}`);
      expect(lastSeen(model).value).toBe(150_000_000);
    },
  );

  test('message size, in both directions', async () => {
    const { url, sandbox } = await startServer({ maxMessageBytes: MIB });
    const repl = newRepl({ big: spy(() => 'x'.repeat(2 * MIB)) }, { sandbox });
    await repl.run('n = 1');
    const limit = { kind: 'limit', message: expect.stringContaining(`at most ${MIB} (maxMessageBytes)`) };
    expect((await repl.run('await big()')).error).toEqual(limit);
    expect((await repl.run('"x" * 2_000_000')).error).toEqual(limit);
    const unsaved = await repl.run('text = "x" * 2_000_000\nn');
    expect(unsaved).toMatchObject({ result: 1, notes: [expect.stringContaining('maxMessageBytes')] });

    const { socket } = await rawClient(url);
    socket.send(new Uint8Array(MIB + 1));
    expect((await once(socket, 'close'))[0]).toBe(1009);
  });

  test('a worker that prints faster than its client reads has to wait', async () => {
    const { url, log } = await startServer({ maxCpuMs: 1500 });
    const client = await rawClient(url);
    await client.acquire();
    client.socket.pause();
    client.start('for n in range(1000): print("x" * 100_000)');
    await eventually(() => expect(log.at(-1)).toMatchObject({ event: 'session', outcome: 'cpu' }));
  });
});

describe('a client that does not play its part', () => {
  test('is reaped when it stops answering pings, while a live one stays', async () => {
    const { url, log } = await startServer({ heartbeatMs: 200 });
    const [dead, live] = await Promise.all([rawClient(url, { autoPong: false }), rawClient(url)]);
    await once(dead.socket, 'close');
    await delay(300);
    expect(log.filter(({ event }) => event === 'reaped')).toHaveLength(1);
    expect(live.socket.readyState).toBe(WebSocket.OPEN);
  });

  test.each([
    ['give-up', 'wait_for_ever()'],
    ['preempt', 'while True: pass'],
  ])('loses its worker when it ignores %s', async (request, source) => {
    const { url, sandbox } = await startServer({ maxWorkers: 1, heartbeatMs: 200 });
    const client = await rawClient(url);
    await client.acquire();
    client.start(source);
    await client.hear('event');
    expect(await evaluate('1', {}, { sandbox })).toBe(1);
    await client.hear(request);
    expect((await client.hear('lost')).message).toContain('did not answer in time');
  });

  test('has its running code ended when it goes away', async () => {
    const { url, sandbox } = await startServer({ maxWorkers: 1 });
    const client = await rawClient(url);
    await client.acquire();
    client.start('while True: pass');
    await client.hear('event');
    client.socket.terminate();
    expect(await evaluate('1', {}, { sandbox })).toBe(1);
  });

  test.each([
    ['text that is not JSON', 'hello', 'unknown or out of turn'],
    ['null', 'null', 'unknown or out of turn'],
    ['a second acquire', '{"type":"acquire","lane":"new"}', 'unknown or out of turn'],
    ['half a request', toFrames([RESET]).subarray(0, 5), 'cut short'],
    ["code for the last client's session", toFrames([feed('secret')]), 'not a reset'],
  ])('is turned away when it sends %s', async (_, data, problem) => {
    const { url, sandbox } = await startServer({ maxWorkers: 1 });
    await run('secret = 1', {}, { sandbox });
    const client = await rawClient(url);
    await client.acquire();
    client.socket.send(data);
    expect((await client.hear('lost')).message).toContain(problem);
    expect(client.heard.map(({ type }) => type)).not.toContain('event');
    expect(await evaluate('1', {}, { sandbox })).toBe(1);
  });
});

describe('draining', () => {
  test('a script that waits for a tool moves to the next server', async () => {
    const first = await startServer({ drainMs: 20_000 });
    const { tool, called, open } = gate();
    const result = evaluate(
      'n = 20\nn + (await wait(n=22))["n"]',
      { wait: tool },
      { sandbox: first.sandbox },
    );
    await called;
    await first.close();
    expect(first.log.at(-1)).toMatchObject({ event: 'stopped', cutOff: 0 });
    await startServer({ port: Number(new URL(first.url).port) });
    open();
    expect(await result).toBe(42);
    expect(tool.inputs).toHaveLength(1);
  });

  test('a script that outlasts drainMs is cut off', async () => {
    const { url, log, close } = await startServer({ drainMs: 100 });
    const client = await rawClient(url);
    await client.acquire();
    client.start('while True: pass');
    await client.hear('event');
    await Promise.all([close(), once(client.socket, 'close')]);
    expect(log.at(-1)).toMatchObject({ event: 'stopped', cutOff: 1 });
  });
});

test('a rewrite needs the token, and a body that is small and well formed', async () => {
  const { httpUrl } = await startServer();
  const post = async (body, token = TOKEN) => {
    const headers = { [OFFER_HEADER]: `${PROTOCOL}, ${tokenProtocol(token)}` };
    return (await fetch(httpUrl, { method: 'POST', body, headers })).status;
  };
  expect(await post('{}', 'wrong')).toBe(401);
  for (const body of ['', '{', 'null', '{"source": 1}']) expect(await post(body)).toBe(422);
  expect(await post(' '.repeat(2 ** 20 + 1))).toBe(413);
});
