import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { connect, createServer } from 'node:net';
import { remoteSandbox } from 'monty-code-mode';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../support/free-port.ts';
import { delay, evaluate, newRepl, run, spy } from '../support/tools.ts';
import { eventually, gate, startServer, TOKEN } from './support.ts';

/** A TCP relay in front of a server, to count, read and cut its connections. */
async function tap(serverUrl) {
  const sockets = [];
  const requests = [];
  const relay = createServer((near) => {
    const far = connect(new URL(serverUrl).port, '127.0.0.1');
    near.once('data', (chunk) => requests.push(String(chunk)));
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) socket.on('error', () => {});
    sockets.push(near, far);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  const cut = () => sockets.map((socket) => socket.destroy());
  onTestFinished(() => void relay.close(cut()));
  const sandbox = remoteSandbox({ url: `ws://127.0.0.1:${relay.address().port}`, token: TOKEN });
  return { sandbox, requests, sockets, cut };
}

describe('options', () => {
  test.each([
    [{ token: 't' }, '"url"'],
    [{ url: 'localhost:8477', token: 't' }, '"url"'],
    [{ url: 'ws://me:secret@localhost', token: 't' }, '"url" must hold no secret'],
    [{ url: 'ws://localhost/?token=secret', token: 't' }, '"url" must hold no secret'],
    [{ url: 'ws://localhost' }, '"token"'],
    [{ url: 'ws://localhost', token: ' \n' }, '"token"'],
    [{ url: 'ws://localhost', token: 't', tokn: 't' }, '"tokn"'],
  ])('%j is refused', (options, name) => {
    expect(() => remoteSandbox(options)).toThrow(TypeError);
    expect(() => remoteSandbox(options)).toThrow(name);
  });

  test('an http URL with a path, and a token that ends in a newline, connect', async () => {
    const { httpUrl } = await startServer();
    const sandbox = remoteSandbox({ url: new URL(`${httpUrl}/sandbox`), token: `${TOKEN}\r\n` });
    expect(await evaluate('6 * 7', {}, { sandbox })).toBe(42);
  });
});

describe('a server that cannot be used', () => {
  async function failure(url, token = TOKEN) {
    const warnings = [];
    const sandbox = remoteSandbox({ url, token });
    const { error } = await run('1', {}, { sandbox, onWarning: (text) => warnings.push(text) });
    expect(error.kind).toBe('crash');
    expect(warnings).toEqual([error.message]);
    return error.message;
  }

  test('a wrong token', async () => {
    const message = await failure((await startServer()).url, 'not-the-secret');
    expect(message).toContain('The token is missing or wrong');
    expect(message).not.toContain('not-the-secret');
  });

  test('nothing listening', async () => {
    const url = `ws://127.0.0.1:${await freePort()}`;
    expect(await failure(url)).toBe(`The sandbox server at ${url}/ cannot be reached (ECONNREFUSED).`);
  });

  test('another service, whose redirect is not followed', async () => {
    const paths = new Set();
    const other = createHttpServer((request, response) => {
      paths.add(request.url);
      response.writeHead(302, { location: '/elsewhere' }).end();
    }).listen(0, '127.0.0.1');
    await once(other, 'listening');
    onTestFinished(() => void other.close());
    expect(await failure(`ws://127.0.0.1:${other.address().port}`)).toContain('HTTP 302');
    expect([...paths]).toEqual(['/']);
  });
});

describe('sockets', () => {
  test('one serves several snippets, keeps the token out of its URL, and closes when idle', async () => {
    const { sandbox, requests, sockets } = await tap((await startServer()).url);
    const repl = newRepl({}, { sandbox });
    await repl.run('n = 0');
    for (let step = 1; step <= 5; step++) expect((await repl.run('n += 1\nn')).result).toBe(step);
    expect(requests.map((request) => request.split('\r\n')[0])).toEqual(['GET / HTTP/1.1']);
    await eventually(() => expect(sockets[0].destroyed).toBe(true));
  });

  test('an idle one that was cut costs no snippet', async () => {
    const { sandbox, cut } = await tap((await startServer()).url);
    const repl = newRepl({}, { sandbox });
    await repl.run('n = 1');
    cut();
    expect((await repl.run('n')).result).toBe(1);
  });

  test('a lost one is a crash that lists the calls that ran, and the earlier variables last', async () => {
    const { sandbox, cut } = await tap((await startServer()).url);
    const tools = { charge: spy(), unplug: spy(() => void cut()), ship: spy() };
    const repl = newRepl(tools, { sandbox });
    await repl.run('n = 1');
    const output = await repl.run('n = 2\nawait charge(id=1)\nawait unplug()\nawait ship()');
    expect(output.error).toEqual({
      kind: 'crash',
      message: 'The connection to the sandbox server was lost.',
    });
    expect(output.calls.map(({ toolName, status }) => `${toolName} ${status}`)).toEqual([
      'charge done',
      'unplug done',
    ]);
    expect((await repl.run('n')).result).toBe(1);
    expect([tools.charge.inputs.length, tools.ship.inputs.length]).toEqual([1, 0]);
  });
});

describe('sharing workers', () => {
  test('scripts that wait for a tool give up the only worker', async () => {
    const { sandbox } = await startServer({ maxWorkers: 1 });
    const { tool, open } = gate();
    const ids = Array.from({ length: 12 }, (_, id) => id);
    const results = ids.map((id) =>
      evaluate(`n = ${id}\n(await wait(id=n))["id"] + n`, { wait: tool }, { sandbox }),
    );
    await eventually(() => expect(tool.inputs).toHaveLength(ids.length));
    open();
    expect(await Promise.all(results)).toEqual(ids.map((id) => 2 * id));
    expect(tool.inputs).toHaveLength(ids.length);
  });

  test('calls that race with requests to give up each run once', async () => {
    const { sandbox } = await startServer({ maxWorkers: 2 });
    const echo = spy((input) => delay(input.n % 6).then(() => input.n));
    const source = 'total = 0\nfor n in range(20):\n    total += await echo(n=n)\ntotal';
    const results = Array.from({ length: 10 }, () => evaluate(source, { echo }, { sandbox }));
    expect(await Promise.all(results)).toEqual(Array(10).fill(190));
    expect(echo.inputs).toHaveLength(200);
  });

  test('a spinning script makes way for a quick one without repeating its call, and an abort ends it', async () => {
    const { sandbox, log } = await startServer({ maxWorkers: 1 });
    const note = spy();
    const stop = new AbortController();
    const spinning = newRepl({ note }, { sandbox }).run('await note()\nwhile True: pass', {
      abortSignal: stop.signal,
    });
    await eventually(() => expect(note.inputs).toHaveLength(1));
    await delay(50);
    expect(await evaluate('1', {}, { sandbox })).toBe(1);
    await delay(100);
    stop.abort(new Error('enough'));
    await expect(spinning).rejects.toThrow('enough');
    expect(note.inputs).toHaveLength(1);
    expect(log.map(({ outcome }) => outcome)).toContain('closed');
    expect(await evaluate('2', {}, { sandbox })).toBe(2);
  });
});
