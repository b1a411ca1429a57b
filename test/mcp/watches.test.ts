import { generateText, isStepCount } from 'ai';
import { codeMode, withCodeMode } from 'monty-code-mode';
import { createWatches } from 'monty-code-mode/mcp';
import { describe, expect, it } from 'vitest';
import { code, lastSeen, scriptedModel } from '../support/scripted-model.ts';
import { evaluate, quiet, run, spy } from '../support/tools.ts';
import { PIXEL } from './servers.ts';
import { listed, URI, watch, watchCall, watchedPrice } from './watch-support.ts';

const readOnly = (execute) => spy(execute, undefined, { metadata: { annotations: { readOnlyHint: true } } });

async function watching(filter: string, options = {}) {
  const price = await watchedPrice(options);
  const watches = await price.start();
  return { ...price, watches, ...(await watch(watches, filter)) };
}

describe('a watch', () => {
  it('notifies of what its filter lets through, until it is cancelled', async () => {
    const filter = 'f"{uri} fell from {previous} to {value}" if value < previous else None';
    const { watches, change, notices, id } = await watching(filter);
    expect(Object.keys({ ...watches })).toEqual(['watch_resource', 'list_watches', 'cancel_watch']);
    expect(await listed(watches)).toEqual([{ id, server: 'shop', uri: URI, filter }]);
    for (const value of [10, 12, 8, 8]) await change(value, watches);
    expect(notices).toEqual([
      { type: 'change', watch: { id, server: 'shop', uri: URI }, result: `${URI} fell from 12 to 8` },
    ]);

    await evaluate(`await cancel_watch(id="${id}")`, { ...watches });
    await change(1, watches);
    expect(notices).toHaveLength(1);
    expect(await listed(watches)).toEqual([]);
  });

  it('sends every value but None when it has no filter, and text stays text', async () => {
    const { watches, change, results } = await watching('');
    const values = [0, false, null, '"""); x = \\', 10];
    for (const value of values) await change(value, watches);
    expect(results()).toEqual(values.filter((value) => value !== null));
  });

  it.each([
    'def check(value):\n    return value',
    'lambda value: value',
    'if value > 5:\n    "return it"  # return',
    'if value > 5:\n    1\nelse:\n    None',
    'notice = (\nvalue\n)',
    'notice: int = value',
    'print(f"now {value}")',
  ])('is refused if its filter can give no result: %j', async (filter) => {
    const watches = await (await watchedPrice()).start();
    expect((await run(watchCall(filter), { ...watches })).error.message).toContain(
      'the filter has no result',
    );
    expect(await listed(watches)).toEqual([]);
  });

  it.each([
    'def check(value):\n    return value\ncheck(value)',
    'if value > 15:\n    return value',
    '(value\nif value > 15\nelse None)',
    'x = value; x',
    '    x = value\r\n    x  # or\r\n',
    'len("""\nif = ( ok: 20 chars""")',
    'print(1) or value',
  ])('is made if its filter may give one: %j', async (filter) => {
    const { watches, change, results } = await watching(filter);
    await change(20, watches);
    expect(results()).toEqual([20]);
  });

  it('warns that False is a notice too', async () => {
    expect((await watching('value > 100')).warning).toContain('False is sent');
  });

  it('says when a result was cut', async () => {
    const { watches, change, notices } = await watching('value');
    await change('x'.repeat(30_000), watches);
    expect(notices[0].truncated.chars).toBeGreaterThanOrEqual(30_000);
  });

  it('can send an image', async () => {
    const { watches, resources, notices } = await watching('value');
    resources[URI] = { blob: PIXEL, mimeType: 'image/png' };
    await watches.check();
    expect(notices[0].files).toEqual([{ mediaType: 'image/png', data: PIXEL }]);
  });

  it('has no previous value after one too long to keep', async () => {
    const { watches, change, results } = await watching('previous is None');
    for (const value of ['x'.repeat(200_000), 'y', 'z']) await change(value, watches);
    expect(results()).toEqual([false, true, false]);
  });

  it('polls by itself, and outlasts an unreadable resource and a throwing onNotice', async () => {
    const seen = [];
    const onNotice = ({ result }) => {
      seen.push(result);
      throw new Error('mail is down');
    };
    const { resources, change, warnings } = await watching('value', { pollMs: 10, onNotice });
    delete resources[URI];
    await expect
      .poll(() => warnings.join(), { timeout: 10_000 })
      .toContain(`${URI} of "shop" cannot be read`);
    for (const value of [1, 2]) {
      await change(value);
      await expect.poll(() => seen.at(-1), { timeout: 10_000 }).toBe(value);
    }
    expect(warnings).toContain('onNotice threw: mail is down');
  });

  it('sends nothing if it is cancelled while its filter runs', async () => {
    let meanwhile = () => {};
    const tools = { pause: readOnly(() => meanwhile()) };
    const { watches, change, notices, id } = await watching('await pause()\nvalue', { tools });
    meanwhile = () => watches.cancel_watch.execute({ id }, { messages: [] });
    await change(11, watches);
    expect([tools.pause.inputs.length, notices, await listed(watches)]).toEqual([2, [], []]);
  });
});

describe('a filter', () => {
  it('may call read-only tools, which onCall sees, and no others', async () => {
    const calls = [];
    const tools = { rate: readOnly(() => 3), buy: spy() };
    const onCall = ({ type, toolName }) => type === 'end' && calls.push(toolName);
    const { watches, change, results } = await watching('value * await rate()', { tools, onCall });
    expect((await run(watchCall('await buy()'), { ...watches })).error.message).toContain(
      'No watch was made',
    );
    await watch(watches, 'try:\n    await buy()\nexcept Exception:\n    pass\nNone');
    await change(5, watches);
    expect(results()).toEqual([15]);
    expect(calls).toEqual(['rate', 'rate']);
    expect(tools.buy.inputs).toEqual([]);
  });

  it('is tried at once, so that the model hears of a mistake', async () => {
    const { watches, warning } = await watching('value["price"]');
    expect(warning).toContain('The filter fails on the present value');
    for (const source of [
      watchCall('value >'),
      watchCall('valu'),
      watchCall('value', 'shop://none'),
      watchCall(`${'1'.repeat(10_001)}`),
    ]) {
      expect((await run(source, { ...watches })).status).toBe('error');
    }
    expect(await listed(watches)).toHaveLength(1);
  });

  it('has 10 calls and 2 s', async () => {
    const tools = { rate: readOnly(() => 3) };
    const { warning } = await watching('for _ in range(11):\n    await rate()', { tools });
    expect(warning).toContain('maxCalls is 10');
    expect(tools.rate.inputs).toHaveLength(10);
    expect((await watching('while True: pass', { limits: undefined })).warning).toMatch(
      /(cpu|wall)Ms is 2000/,
    );
  });

  it('stops its watch, with a notice, after three failures in a row', async () => {
    const { watches, change, notices } = await watching('100 // value');
    for (const value of ['a', 'b', 50, 'c', 'd', 'd']) await change(value, watches);
    expect(await listed(watches)).toMatchObject([{ lastError: expect.stringContaining('TypeError') }]);
    for (const value of [0, 25]) await change(value, watches);
    expect(notices).toMatchObject([
      { result: 2 },
      { type: 'stopped', error: expect.stringContaining('ZeroDivisionError') },
    ]);
    expect(await listed(watches)).toEqual([]);
  });

  it('gets a change again if a tool failed', async () => {
    let isDown = false;
    const tools = { rate: readOnly(() => (isDown ? Promise.reject(new Error('down')) : 3)) };
    const { watches, change, results } = await watching('[previous, value * await rate()]', { tools });
    isDown = true;
    await change(5, watches);
    isDown = false;
    await watches.check();
    expect(results()).toEqual([[10, 15]]);
  });
});

describe('scopes', () => {
  const scope = ({ context }) => context.user;
  const forms = {
    inline: (model, tools, context) => ({
      model,
      tools: codeMode(tools, quiet),
      stopWhen: isStepCount(3),
      toolsContext: { run_code: context },
    }),
    stepped: (model, tools, context) => ({
      ...withCodeMode({ model, tools, stopWhen: isStepCount(3) }, quiet),
      toolsContext: { watch_resource: context, list_watches: context, cancel_watch: context },
    }),
  };

  it.each(Object.keys(forms))("keep one user from another's watches, and have caps (%s)", async (form) => {
    const { start, change, notices } = await watchedPrice({ scope, maxWatches: 1, maxTotalWatches: 2 });
    const watches = await start();
    async function as(user, source) {
      const model = scriptedModel(code(source));
      await generateText({ ...forms[form](model, { ...watches }, { user }), prompt: 'Go.' });
      return lastSeen(model).value;
    }
    const { id } = await as('ann', watchCall('"for ann"'));
    expect(await as('bob', 'await list_watches()')).toEqual([]);
    expect(await as('bob', `await cancel_watch(id="${id}")`)).toContain('There is no watch');
    expect(await as('ann', watchCall('1'))).toContain('maxWatches is 1');
    await as('bob', watchCall('"for bob"'));
    expect(await as('cy', watchCall('1'))).toContain('maxTotalWatches is 2');
    expect(await as(undefined, 'await list_watches()')).toContain('"scope" function must return');
    await change(11, watches);
    expect(Object.fromEntries(notices.map(({ watch, result }) => [watch.scope, result]))).toEqual({
      ann: 'for ann',
      bob: 'for bob',
    });
  });

  it("never run one user's watch on the clients of an instance made for another", async () => {
    const { start, change, notices } = await watchedPrice();
    const [ann, bob, anyone] = [
      await start({ scope: 'ann' }),
      await start({ scope: 'bob' }),
      await start({ scope }),
    ];
    await watch(ann, 'value');
    await change(11, bob, anyone);
    expect(notices).toEqual([]);
    await ann.check();
    expect(notices).toMatchObject([{ watch: { scope: 'ann' }, result: 11 }]);
  });
});

it.each([
  [{ onNotice: undefined }, '"onNotice"'],
  [{ clients: {} }, '"clients"'],
  [{ clients: { s: {} } }, '"clients.s"'],
  [{ pollMs: 0 }, '"pollMs"'],
  [{ store: new Map() }, '"store"'],
  [{ scope: '' }, '"scope"'],
  [{ limits: { wallMs: -1 } }, '"limits.wallMs"'],
  [{ tools: Promise.resolve({}) }, '"tools"'],
  [{ interval: 5 }, '"interval"'],
])('createWatches names a wrong option: %j', (options, name) => {
  const create = () => createWatches({ clients: { s: { readResource() {} } }, onNotice() {}, ...options });
  expect(create).toThrow(TypeError);
  expect(create).toThrow(new RegExp(`^createWatches: .*${name}`));
});
