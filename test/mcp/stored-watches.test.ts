import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { json } from 'node:stream/consumers';
import { Redis as Upstash } from '@upstash/redis';
import { Redis } from 'ioredis';
import { memoryStore, redisStore } from 'monty-code-mode';
import { createClient, type RedisClientType } from 'redis';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { unseal } from '../../packages/code-mode/src/util/opaque.ts';
import { lacksRedis, startRedis } from '../support/redis.ts';
import { delay, newRepl, run, spy } from '../support/tools.ts';
import { listed, watch, watchCall, watchedPrice } from './watch-support.ts';

const readOnly = (execute) => spy(execute, undefined, { metadata: { annotations: { readOnlyHint: true } } });

/** `stores` gives two handles on one new store, whose snapshots last for 1 ms. */
function sharedStoreTests(stores) {
  async function twoInstances(options = {}) {
    const price = await watchedPrice(options);
    const [a, b] = stores();
    return {
      ...price,
      first: await price.start({ store: a }),
      second: await price.start({ store: b }),
      store: a,
    };
  }

  it('fires once per change, and runs the filter once', async () => {
    const tools = { rate: readOnly(() => 1) };
    const { first, second, change, results } = await twoInstances({ tools });
    await watch(first, 'value * await rate()');
    const values = [11, 10, 11, 12, 13];
    for (const value of values) await change(value, second, first);
    await change(13, first, second);
    expect(results()).toEqual(values);
    expect(tools.rate.inputs).toHaveLength(values.length + 1);
  });

  it('comes back after a restart, and reports what changed meanwhile', async () => {
    const { first, second, change, results, start, store } = await twoInstances();
    const { id } = await watch(first, '[previous, value]');
    await Promise.all([first.close(), second.close()]);
    await change(7, first, second);
    await delay(5);
    expect(results()).toEqual([]);
    const restarted = await start({ store, pollMs: 3_600_000 });
    await expect.poll(results, { timeout: 10_000 }).toEqual([[10, 7]]);
    expect(await listed(restarted)).toMatchObject([{ id }]);
  });

  it('keeps to the cap when instances race', async () => {
    const { first, second } = await twoInstances({ maxWatches: 3 });
    const outputs = await Promise.all(
      [first, second, first, second, first, second].map((watches) => run(watchCall('1'), { ...watches })),
    );
    const made = outputs.flatMap(({ result }) => result?.id ?? []);
    expect(made).toHaveLength(3);
    expect((await listed(second)).map(({ id }) => id).sort()).toEqual(made.sort());
  });
}

describe('in memory', () => {
  sharedStoreTests(() => Array(2).fill(memoryStore({ ttlMs: 1 })));

  it('is not evicted by snapshots', async () => {
    const store = memoryStore({ maxBytes: 300_000 });
    const watches = await (await watchedPrice({ store })).start();
    await watch(watches, 'value');
    const repl = newRepl({}, { store });
    for (let count = 0; count < 8; count++)
      expect((await repl.run('x = "a" * 100_000')).notes).toBeUndefined();
    expect(await listed(watches)).toHaveLength(1);
  });

  it.each(['closes', 'hangs'])(
    'hands a change to another instance if the first %s in the filter',
    async (how) => {
      const { start, change, results } = await watchedPrice();
      const [started, stuck] = [Promise.withResolvers(), Promise.withResolvers()];
      const first = await start({ tools: { rate: readOnly(() => started.resolve() ?? stuck.promise) } });
      const second = await start({ tools: { rate: readOnly(() => 2) } });
      await watch(second, 'value * await rate()');
      const checking = change(11, first);
      await started.promise;
      await second.check();
      expect(results()).toEqual([]);
      if (how === 'closes') await first.close();
      else {
        vi.setSystemTime(Date.now() + 60_000);
        onTestFinished(() => vi.useRealTimers());
      }
      await second.check();
      stuck.resolve(3);
      await checking;
      expect(results()).toEqual([22]);
    },
  );
});

describe('the saved format', () => {
  const fixture = JSON.parse(readFileSync(new URL('./fixtures/watches-v1.json', import.meta.url), 'utf8'));
  const [, watchKey] = Object.keys(fixture);

  async function opened(records) {
    const price = await watchedPrice();
    for (const [key, record] of Object.entries(records)) {
      await unseal(price.store).swap(key, undefined, new TextEncoder().encode(JSON.stringify(record)));
    }
    return { ...price, watches: await price.start() };
  }

  it('opens version 1', async () => {
    const { watches, change, notices } = await opened(fixture);
    for (const value of [10, 8]) await change(value, watches);
    expect(notices).toMatchObject([
      { result: [10, 8], watch: { scope: 'ann', description: 'Price changes' } },
    ]);
  });

  it.each([
    [{ ...fixture[watchKey], version: 2 }, 'was saved by a newer release'],
    [{ version: 1 }, 'is damaged'],
  ])('skips a watch that it cannot read, and leaves it alone', async (record, problem) => {
    const { watches, change, results, warnings, store } = await opened({ ...fixture, [watchKey]: record });
    await watch(watches, '"new"');
    await change(8, watches);
    expect(results()).toEqual(['new']);
    expect(warnings).toEqual([expect.stringContaining(`${watchKey} ${problem}`)]);
    expect(JSON.parse(new TextDecoder().decode(await unseal(store).get(watchKey)))).toEqual(record);
  });

  it('does not overwrite the index of a newer release', async () => {
    const { watches } = await opened({ watches: { version: 2 } });
    expect((await run(watchCall('1'), { ...watches })).error.message).toContain('newer release');
  });
});

describe.skipIf(lacksRedis)('in Redis', () => {
  let server: Awaited<ReturnType<typeof startRedis>>;
  let redis: RedisClientType;
  let ioredis: Redis;
  let rest: Server;
  let upstash: Upstash;

  beforeAll(async () => {
    server = await startRedis();
    redis = await createClient({ url: server.url }).connect();
    ioredis = new Redis(server.url);
    // Stands in for Upstash's REST service, in front of the real Redis.
    rest = createServer(async (request, response) => {
      const result = await redis.sendCommand(await json(request));
      const encodes =
        request.headers['upstash-encoding'] === 'base64' && typeof result === 'string' && result !== 'OK';
      response.end(JSON.stringify({ result: encodes ? btoa(result) : result }));
    }).listen(0, '127.0.0.1');
    await once(rest, 'listening');
    upstash = new Upstash({
      url: `http://127.0.0.1:${rest.address().port}`,
      token: 'test',
      enableAutoPipelining: false,
    });
  });

  afterAll(async () => {
    rest.close().closeAllConnections();
    ioredis.disconnect();
    redis.destroy();
    await server.stop();
  });

  const commands = {
    redis: (args) => redis.sendCommand(args),
    ioredis: (args) => ioredis.call(...args),
    upstash: (args) => upstash.exec(args),
  };

  describe.each([
    ['redis', 'ioredis'],
    ['upstash', 'redis'],
  ])('through %s and %s', (...names) => {
    sharedStoreTests(() => {
      const prefix = `${crypto.randomUUID()}:`;
      return names.map((name) => redisStore({ command: commands[name], prefix, ttlMs: 1 }));
    });
  });

  it('loses no change to an outage, and leaves no key behind', async () => {
    let isDown = false;
    const command = (args) => (isDown ? Promise.reject(new Error('no connection')) : commands.redis(args));
    const { start, change, results } = await watchedPrice({
      store: redisStore({ command, prefix: 'outage:' }),
    });
    const watches = await start();
    const { id } = await watch(watches, 'value');
    isDown = true;
    await expect(change(11, watches)).rejects.toThrow('no connection');
    isDown = false;
    await watches.check();
    expect(results()).toEqual([11]);
    expect(await redis.keys('outage:*')).toHaveLength(2);
    await run(`await cancel_watch(id="${id}")`, { ...watches });
    expect(await redis.keys('outage:*')).toEqual([]);
  });
});
