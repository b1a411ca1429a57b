import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { Redis as Upstash } from '@upstash/redis';
import { Redis as IoRedis } from 'ioredis';
import { redisStore, withCodeMode } from 'monty-code-mode';
import { createClient } from 'redis';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { answerApprovals, chatTurn, uiUser } from '../support/chat.ts';
import { lacksRedis, startRedis } from '../support/redis.ts';
import { code, lastSeen, scriptedModel } from '../support/scripted-model.ts';
import { newRepl, quiet, spy } from '../support/tools.ts';

describe.skipIf(lacksRedis)('on Redis', () => {
  let server: Awaited<ReturnType<typeof startRedis>>;
  let redis: ReturnType<typeof createClient>;
  beforeAll(async () => {
    server = await startRedis();
    redis = await createClient({ url: server.url }).connect();
  });
  afterAll(async () => {
    redis.destroy();
    await server.stop();
  });

  async function startApp() {
    const script = fileURLToPath(new URL('chat-server.ts', import.meta.url));
    const child = spawn(process.execPath, [script, server.url], { stdio: ['ignore', 'pipe', 'inherit'] });
    onTestFinished(() => void child.kill('SIGKILL'));
    const [port] = await once(child.stdout, 'data');
    const send = async (scope, messages) => {
      const body = JSON.stringify({ scope, messages });
      return (await fetch(`http://127.0.0.1:${Number(port)}`, { method: 'POST', body })).json();
    };
    return { child, send };
  }
  const ONCE_EACH = ['log before', 'pay 50', 'log after', 'log last'];
  const answerOf = (messages) => JSON.parse(messages.at(-1).parts.at(-1).text);

  it('finishes in one process a script that another, since killed, paused', async () => {
    const [a, b] = await Promise.all([startApp(), startApp()]);
    const paused = await a.send('killed', [uiUser('go')]);
    a.child.kill('SIGKILL');
    await once(a.child, 'exit');
    expect(answerOf(await b.send('killed', answerApprovals(paused)))).toEqual(['log', 'pay', 'log', 'log']);
    expect(await redis.lRange('ran:killed', 0, -1)).toEqual(ONCE_EACH);
  });

  it('runs an approval that is sent 20 times, to two processes, once', async () => {
    const apps = await Promise.all([startApp(), startApp()]);
    const approved = answerApprovals(await apps[0].send('raced', [uiUser('go')]));
    const replies = await Promise.all(
      Array.from({ length: 20 }, (_, i) => apps[i % 2].send('raced', approved)),
    );
    replies.push(await apps[1].send('raced', approved));
    expect(await redis.lRange('ran:raced', 0, -1)).toEqual(ONCE_EACH);
    expect(replies.map(answerOf)).toEqual(Array(21).fill(['log', 'pay', 'log', 'log']));
  });

  /** Upstash's service is out of reach, so its real client talks to a stand-in for the REST front of Redis. */
  async function upstashClient() {
    const front = createServer(async (request, response) => {
      const encode = (reply) =>
        typeof reply === 'string' && reply !== 'OK' && request.headers['upstash-encoding'] === 'base64'
          ? btoa(reply)
          : reply;
      const run = async (args) => ({ result: encode(await redis.sendCommand(args)) });
      const body = await json(request);
      response.end(
        JSON.stringify(
          request.url.endsWith('/pipeline') ? await Promise.all(body.map(run)) : await run(body),
        ),
      );
    }).listen(0, '127.0.0.1');
    await once(front, 'listening');
    onTestFinished(() => void front.close());
    return new Upstash({
      url: `http://127.0.0.1:${front.address().port}`,
      token: 'test',
      enableTelemetry: false,
    });
  }

  const clients = {
    redis: async () => (args) => redis.sendCommand(args),
    async ioredis() {
      const client = new IoRedis(server.url);
      onTestFinished(() => client.disconnect());
      return (args) => client.call(...args);
    },
    async '@upstash/redis'() {
      const client = await upstashClient();
      return (args) => client.exec(args);
    },
  };

  it.each(Object.entries(clients))('works with %s, and every key expires', async (name, connect) => {
    const store = redisStore({ command: await connect(), prefix: `${name}:`, ttlMs: 60_000 });
    const pay = spy(() => 'paid', undefined, { needsApproval: true });
    const model = scriptedModel(code('x = await pay()'), 'ok', 'ok', code('x'));
    const settings = withCodeMode({ model, tools: { pay } }, { ...quiet, store });
    const approved = answerApprovals(await chatTurn(settings, [uiUser('go')]));
    const [finished] = await Promise.all([chatTurn(settings, approved), chatTurn(settings, approved)]);
    await chatTurn(settings, [...finished, uiUser('again')]);
    expect(pay.inputs).toHaveLength(1);
    expect(lastSeen(model).value).toBe('paid');
    const lifetimes = await Promise.all((await redis.keys(`${name}:*`)).map((key) => redis.pTTL(key)));
    expect(Math.min(...lifetimes)).toBeGreaterThan(0);
    expect(Math.max(...lifetimes)).toBeLessThanOrEqual(60_000);
  });

  it('says so when Redis goes down, though the client would wait for ever', async () => {
    const doomed = await startRedis();
    const client = await createClient({ url: doomed.url })
      .on('error', () => {})
      .connect();
    onTestFinished(() => client.destroy());
    const save = spy();
    const repl = newRepl(
      { save },
      { store: redisStore({ command: (args) => client.sendCommand(args), timeoutMs: 1000 }) },
    );
    const { state } = await repl.run('x = 1');
    await doomed.stop();
    expect(await repl.run('await save(x=x)')).toMatchObject({
      state,
      error: { kind: 'crash', message: expect.stringContaining('the store failed') },
    });
    expect(save.inputs).toEqual([]);
  });
});
