import { readFileSync } from 'node:fs';
import { generateText, isStepCount, wrapLanguageModel } from 'ai';
import { codeMode, codeModeMiddleware, localSandbox, remoteSandbox, withCodeMode } from 'monty-code-mode';
import { serveSandbox } from 'monty-code-mode/server';
import { afterAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { code, lastSeen, scriptedModel } from '../support/scripted-model.ts';
import { delay, newRepl, quiet, spy } from '../support/tools.ts';
import { converse, inProcessSandbox, lacksInProcess, TOKEN } from './support.ts';

const server = await serveSandbox({ token: TOKEN, port: 0, drainMs: 0, log() {} });
afterAll(() => server.close());

const SANDBOXES = {
  local: localSandbox(),
  remote: remoteSandbox({ url: server.url, token: TOKEN }),
  'in-process': inProcessSandbox?.(),
};
const IN_PROCESS_DOCS = readFileSync(new URL('../../docs/in-process.md', import.meta.url), 'utf8');

const lines = (...source) => source.join('\n');
const failing = () =>
  spy(() => {
    throw new Error('out of stock');
  });

/** A tool that answers only once `count` calls are in flight together. */
function meeting(count) {
  const { promise, resolve } = Promise.withResolvers();
  const tool = spy((input) => {
    if (tool.inputs.length === count) resolve();
    return promise.then(() => input.n);
  });
  return tool;
}

describe.each(Object.entries(SANDBOXES))('%s', (name, sandbox) => {
  const it = test.skipIf(name === 'in-process' && lacksInProcess);
  const open = (tools = {}, options = {}) => newRepl(tools, { sandbox, ...options });
  const run = (source, tools, options) => open(tools, options).run(source);
  async function evaluate(source, tools, options) {
    const output = await run(source, tools, options);
    expect(output.error ?? output.notes).toBeUndefined();
    return output.result;
  }

  /** A case that the in-process sandbox must fail, and that its page must list. */
  const exceptInProcess = (title, check) =>
    it(title, async () => {
      if (name !== 'in-process') return check();
      expect(IN_PROCESS_DOCS).toContain(`| ${title} |`);
      await expect(check()).rejects.toThrow();
    });

  describe('results', () => {
    it('the last expression and the prints', async () => {
      const output = await run('print("a", 1)\nprint("é😀")\n{"n": 1 + 1}');
      expect(output).toMatchObject({ status: 'done', stdout: 'a 1\né😀\n', result: { n: 2 } });
    });

    it('values that JSON lacks', async () => {
      const source =
        'import datetime\n[(1, 2), {3}, 2**70, float("nan"), b"hi", datetime.date(2020, 1, 2), {1: None}]';
      const expected = [
        [1, 2],
        [3],
        '1180591620717411303424',
        'NaN',
        'base64:aGk=',
        '2020-01-02',
        { 1: null },
      ];
      expect(await evaluate(source)).toEqual(expected);
    });

    it('a syntax error runs nothing', async () => {
      const note = spy();
      const { error } = await run('await note()\nx = = 1', { note });
      expect(error).toMatchObject({ kind: 'syntax', message: expect.stringContaining('line 2') });
      expect(note.inputs).toEqual([]);
    });

    it('a sure failure runs nothing', async () => {
      const note = spy();
      expect((await run('await note()\nawait nite()', { note })).error.kind).toBe('type');
      expect(note.inputs).toEqual([]);
    });

    it('a runtime error has its line, the earlier prints and the calls that ran', async () => {
      const output = await run('print("before")\nrow = await get(id=1)\nrow["name"]', { get: spy() });
      expect(output).toMatchObject({ stdout: 'before\n', calls: [{ toolName: 'get', status: 'done' }] });
      expect(output.error).toMatchObject({ kind: 'runtime', message: expect.stringContaining('KeyError') });
      expect(output.error.message).toContain('line 3: row["name"]');
    });
  });

  describe('tools', () => {
    it('arguments and results keep their values', async () => {
      const get = spy(() => ({ data: new Uint8Array([0, 255]), id: 2n ** 63n, byId: new Map([[1, 'a']]) }));
      const source = lines(
        'r = await get(data=b"\\x01", ids=range(2), text="\'\\"\\n")',
        '[r["data"] == b"\\x00\\xff", r["id"] == 2**63, r["byId"][1]]',
      );
      expect(await evaluate(source, { get })).toEqual([true, true, 'a']);
      expect(get.inputs).toEqual([{ data: new Uint8Array([1]), ids: [0, 1], text: '\'"\n' }]);
    });

    it('a result of several megabytes', async () => {
      const rows = spy(() => Array.from({ length: 30_000 }, (_, n) => ({ n, text: 'x'.repeat(80) })));
      expect(await evaluate('rows_ = await rows()\nsum(r["n"] for r in rows_)', { rows })).toBe(449_985_000);
    });

    it('gathered calls are in flight together', async () => {
      const source = 'await asyncio.gather(*[meet(n=n) for n in range(20)])';
      expect(await evaluate(source, { meet: meeting(20) })).toEqual([...Array(20).keys()]);
    });

    it('so are those of nested, gathered coroutines', async () => {
      const source = lines(
        'async def one(n):',
        '    return await meet(n=(await echo(n=n))["n"])',
        'async def pair(n):',
        '    return await asyncio.gather(one(n), one(n + 1))',
        'await asyncio.gather(pair(0), pair(2), one(4))',
      );
      const echo = spy((input) => delay(10 - 2 * input.n).then(() => input));
      expect(await evaluate(source, { meet: meeting(5), echo })).toEqual([[0, 1], [2, 3], 4]);
    });

    it('a failure, a denial and a bad argument can be caught, also under gather', async () => {
      const source = lines(
        'async def attempt(call):',
        '    try:',
        '        return await call',
        '    except RuntimeError as error:',
        '        return f"runtime {error}"',
        '    except TypeError:',
        '        return "type"',
        'bad = json.loads(\'"x"\')',
        'await asyncio.gather(attempt(buy()), attempt(wipe()), attempt(count(n=bad)), attempt(count(n=1)))',
      );
      const tools = { buy: failing(), wipe: spy(), count: spy(({ n }) => n, z.object({ n: z.number() })) };
      const approve = ({ toolCall }) => (toolCall.toolName === 'wipe' ? 'denied' : 'approved');
      expect(await evaluate(source, tools, { approve })).toEqual([
        expect.stringMatching(/^runtime .*out of stock/),
        expect.stringMatching(/^runtime .*denied/),
        'type',
        1,
      ]);
      expect(tools.wipe.inputs).toEqual([]);
    });

    it('gather raises a failure, or returns it when asked to', async () => {
      const source = lines(
        'try:',
        '    await asyncio.gather(echo(), buy())',
        'except RuntimeError:',
        '    results = await asyncio.gather(echo(), buy(), return_exceptions=True)',
        '[isinstance(each, Exception) for each in results]',
      );
      expect(await evaluate(source, { echo: spy(), buy: failing() })).toEqual([false, true]);
    });

    it('sleeps overlap', async () => {
      const source = lines(
        'order = []',
        'async def nap(seconds):',
        '    await asyncio.sleep(seconds)',
        '    order.append(seconds)',
        'await asyncio.gather(nap(0.3), nap(0.01))',
        'order',
      );
      expect(await evaluate(source)).toEqual([0.01, 0.3]);
    });

    it('a call without await is an error, and not of the next snippet', async () => {
      const note = spy();
      const repl = open({ note }, { typeCheck: false });
      expect((await repl.run('note()\n1')).error.message).toContain('`await`');
      expect((await repl.run('2')).result).toBe(2);
      expect(note.inputs).toEqual([]);
    });
  });

  describe('state', () => {
    it('variables and functions last, and no call or print is repeated', async () => {
      const get = spy(({ n }) => [n, get.inputs.length]);
      const repl = open({ get });
      await repl.run('print("once")\nrows = await asyncio.gather(get(n=1), get(n=2))');
      await repl.run('def total():\n    return scale * len(rows)');
      const output = await repl.run('scale = 10\nrows.append(await get(n=3))\n[total(), rows[2]]');
      expect(output).toMatchObject({ result: [30, [3, 3]], stdout: '', variables: { rows: 'list[3]' } });
      expect(get.inputs).toHaveLength(3);
    });

    it('what ran before an error is kept', async () => {
      const get = spy(() => 7);
      const repl = open({ get });
      await repl.run('text = """a\n  b"""\nif text:\n\tn = await get()\n[][n]\nn = 0');
      expect((await repl.run('[text, n]')).result).toEqual(['a\n  b', 7]);
      expect(get.inputs).toHaveLength(1);
    });

    it('a name that was missing, or a builtin, can be bound later', async () => {
      const repl = open({}, { typeCheck: false });
      await repl.run('n = sum([1, 2])\nlater()\nn = 0');
      expect((await repl.run('sum = 5\ndef later():\n    return n\n[later(), sum]')).result).toEqual([3, 5]);
    });

    it('a conversation forks, and restart clears it', async () => {
      const messages = [];
      await converse(scriptedModel(code('basket = [1]')), messages, {}, { sandbox });
      for (const item of [2, 3]) {
        const model = scriptedModel(
          code(`basket.append(${item})\nbasket`),
          code('basket', { restart: true }),
        );
        const [forked, restarted] = await converse(model, [...messages], {}, { sandbox });
        expect([forked.result, restarted.status]).toEqual([[1, item], 'error']);
      }
    });

    it('the preamble runs once', async () => {
      const get = spy(() => 21);
      const repl = open({ get }, { preamble: 'base = await get()\ndef twice(n):\n    return 2 * n' });
      expect([(await repl.run('base')).result, (await repl.run('twice(base)')).result]).toEqual([21, 42]);
      expect(get.inputs).toHaveLength(1);
    });
  });

  describe('limits', () => {
    const swallowing = (body) => `n = 2\ntry:\n    ${body}\nexcept BaseException:\n    pass`;

    it.each([
      ['cpuMs', 300, 'while True: pass'],
      ['memoryBytes', 20 * 2 ** 20, 'text = "x" * 10**9'],
      ['maxCalls', 3, 'while True: await echo()'],
      ['wallMs', 1000, 'await asyncio.sleep(60)'],
    ])('%s cannot be swallowed, and leaves the earlier state', async (limit, value, body) => {
      const repl = open({ echo: spy() }, { limits: { [limit]: value } });
      await repl.run('n = 1');
      const { error } = await repl.run(swallowing(body));
      expect(error).toEqual({ kind: 'limit', message: expect.stringContaining(`(${limit} is ${value})`) });
      expect((await repl.run('n')).result).toBe(1);
    });

    it('waiting for a tool is not computing', async () => {
      const source = 'await slow()\nsum(n for n in range(10_000))';
      expect(await evaluate(source, { slow: spy(() => delay(500)) }, { limits: { cpuMs: 300 } })).toBe(
        49_995_000,
      );
    });

    it('an abort during a call rejects, and no further call starts', async () => {
      const stop = new AbortController();
      const tools = { halt: spy(() => stop.abort(new Error('enough'))), next_step: spy() };
      const running = open(tools).run('await halt()\nawait next_step()', { abortSignal: stop.signal });
      await expect(running).rejects.toThrow('enough');
      expect(tools.next_step.inputs).toEqual([]);
    });
  });

  it('the middleware reports nested calls as steps', async () => {
    const model = scriptedModel(code('(await echo(n=42))["n"]'));
    const { steps } = await generateText({
      model: wrapLanguageModel({ model, middleware: codeModeMiddleware() }),
      tools: codeMode({ echo: spy() }, { ...quiet, sandbox }),
      stopWhen: isStepCount(5),
      prompt: 'Go.',
    });
    expect(lastSeen(model).value).toBe(42);
    expect(steps.flatMap((step) => step.toolCalls.map(({ toolName }) => toolName))).toEqual([
      'run_code',
      'echo',
    ]);
  });

  exceptInProcess('`withCodeMode`', async () => {
    const model = scriptedModel(code('a = await echo(n=20)\nb = await echo(n=22)\na["n"] + b["n"]'));
    const call = withCodeMode(
      { model, tools: { echo: spy() }, stopWhen: isStepCount(5) },
      { ...quiet, sandbox },
    );
    await generateText({ ...call, prompt: 'Go.' });
    expect(lastSeen(model).value).toBe(42);
  });

  exceptInProcess('The `os` option', async () => {
    expect(await evaluate('import os\nos.getenv("REGION")', {}, { os: { env: { REGION: 'eu' } } })).toBe(
      'eu',
    );
  });

  exceptInProcess('Classes', async () => {
    expect(await evaluate('class Box:\n    def size(self):\n        return 2\nBox().size()')).toBe(2);
  });

  exceptInProcess('Decorators', async () => {
    expect(await evaluate('def two(f):\n    return lambda: 2\n@two\ndef one():\n    return 1\none()')).toBe(
      2,
    );
  });

  exceptInProcess('Generators', async () => {
    expect(await evaluate('def count():\n    yield 1\nlist(count())')).toEqual([1]);
  });

  exceptInProcess('Most of the standard library', async () => {
    expect(await evaluate('from collections import Counter\nCounter("aab")["a"]')).toBe(2);
  });

  exceptInProcess('Older and richer formatting', async () => {
    expect(await evaluate('["%d" % 1, "{}".format(2), f"{1234.5:,.2f}"]')).toEqual(['1', '2', '1,234.50']);
  });

  exceptInProcess('Closures over two levels', async () => {
    const source =
      'def outer(n):\n    def middle():\n        def inner():\n            return n\n        return inner()\n    return middle()\nouter(3)';
    expect(await evaluate(source)).toBe(3);
  });

  exceptInProcess('`gather` raising at the first failure', async () => {
    const source = lines(
      'order = []',
      'async def slow():',
      '    await asyncio.sleep(0.3)',
      '    order.append("slow")',
      'try:',
      '    await asyncio.gather(slow(), buy())',
      'except RuntimeError:',
      '    order.append("caught")',
      'order[0]',
    );
    expect(await evaluate(source, { buy: failing() })).toBe('caught');
  });

  exceptInProcess('An abort while Python computes', async () => {
    const running = open({}, { limits: { cpuMs: 600 } }).run('while True: pass', {
      abortSignal: AbortSignal.timeout(100),
    });
    await expect(running).rejects.toThrow('timeout');
  });
});
