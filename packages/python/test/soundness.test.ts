import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lacksPython311 } from '../../../test/support/requirements.ts';
import { newRepl, spy } from '../../../test/support/tools.ts';
import { onCPython, scriptsOf } from './same-as-cpython.ts';

const faults = JSON.parse(
  readFileSync(new URL('../../../test/fixtures/corpus/faults.json', import.meta.url), 'utf8'),
);

// The type check would refuse the snippets that are meant to raise midway.
const options = { typeCheck: false, limits: { cpuMs: 60_000 } };

test.each(faults.map(({ id, snippets }) => [id, snippets]))('%s', async (_, snippets) => {
  const repl = newRepl({}, options);
  for (const { code, stdout, raises } of snippets) {
    const output = await repl.run(code);
    expect([output.stdout, output.error?.message.match(/^\w+/)[0]]).toEqual([stdout, raises]);
  }
});

describe.skipIf(lacksPython311())('a conversation goes as one CPython program does', () => {
  test.each(scriptsOf('conversations'))('%s', async (_, code) => {
    const repl = newRepl({}, options);
    let printed = '';
    for (const snippet of code.split('# next\n')) {
      const { stdout, error } = await repl.run(snippet);
      printed += stdout + (error?.message ?? '');
    }
    expect(printed).toBe(onCPython(code));
  });
});

test('a function keeps its line numbers, and its calls stay concurrent, once a later snippet has brought new values', async () => {
  const waiting = [];
  const meet = spy(
    () => new Promise((resolve) => waiting.push(resolve) === 2 && waiting.map((each) => each(1))),
  );
  const repl = newRepl({ meet });
  await repl.run(
    'async def both(n):\n    got = await asyncio.gather(meet(),\n        meet())\n    return got[0] / n',
  );
  const { error } = await repl.run('class Box:\n    def __len__(self): return 0\nawait both(0)');
  expect(error.message).toContain('line 4 of an earlier snippet, in both: return got[0] / n');
});

test('a function says so when a builtin that it has inlined is replaced', async () => {
  const repl = newRepl();
  await repl.run('def has_big(ns): return any(n > 1 for n in ns)');
  const { error } = await repl.run('def any(items): return "mine"\nhas_big([2])');
  expect(error.message).toMatch(/^NotImplementedError: Replacing `any`/);
});

test('a long function compiles to the same meaning, although the work is done in slices', async () => {
  const step = '    for k, d["last"] in [(1, n)]:\n        d["sum"] += k\n    yield d["sum"]\n';
  const code = `def steps(n, d):\n${step.repeat(120)}list(steps(7, {"sum": True}))[-1]`;
  expect((await newRepl().run(code)).result).toBe(121);
});

test('so does a long expression, in both of its versions', async () => {
  const repl = newRepl();
  const { result } = await repl.run(
    `def f(a, d): return [${'a < d[0] + a < d[1], '.repeat(300)}]\nsum(f(True, [1, 3]))`,
  );
  expect(result).toBe(300);
  expect((await repl.run('class A:\n    def __add__(self, other): pass\nsum(f(1, [1, 3]))')).result).toBe(
    300,
  );
});

test('a missing method is reported before its arguments call a tool', async () => {
  const create = spy(() => 1);
  const repl = newRepl({ create }, options);
  await repl.run('class Cart: pass\ncart, missing, rows = Cart(), {}.get("rows"), []');
  for (const source of ['cart.add(await create())', 'missing.update(n=await create())'])
    expect((await repl.run(source)).error.message).toMatch(/^AttributeError/);
  expect(create.inputs).toEqual([]);
  expect((await repl.run('rows.append(await create())\nrows')).result).toEqual([1]);
});

test.each([
  'sum(digest(n) for n in (1, 2))',
  'max(map(digest, digests()), key=digest) * 2',
  'functools.reduce(lambda a, b: a + digest(b), digests())',
  'sum(list(map(digest, (digest(n) for n in (1, 2)))))',
  'sum(a for a, _ in zip(digests(), filter(digest, digests())))',
  'a, b = digests()\na + b',
  'out = []\nout.extend(digests())\nout += (digest(n) for n in ())\nsum(out)',
  'class Own:\n    def join(self, items): pass\nlen(separator.join("x" * digest(n) for n in (1, 2)))',
  'def total(): return sum(sorted(digest(n) for n in (1, 2)))\n# next\nmax = min\nclass A:\n    def __len__(self): return 0\ntotal()',
])('an iterator that is read at once reaches the host: %s', async (code) => {
  const repl = newRepl();
  await repl.run('separator = ""\ndef digest(n): return len(hashlib.md5(b"").hexdigest())');
  const outputs = [];
  for (const snippet of `def digests():\n    yield digest(1)\n    yield digest(2)\n${code}`.split('# next\n'))
    outputs.push(await repl.run(snippet));
  expect(outputs.at(-1)).toMatchObject({ status: 'done', result: 64 });
});
