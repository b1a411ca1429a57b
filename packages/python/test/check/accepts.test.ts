import { describe, expect, it } from 'vitest';
import { checkerFor } from './corpus.ts';
import { run } from './support.ts';

async function expectToRun(code: string, earlier: string[] = []) {
  expect(await run(code, { earlier })).toEqual({ logged: true, error: undefined });
}

describe('never rejects code that works', () => {
  it.each([
    'try:\n  await save(1)\nexcept TypeError:\n  pass',
    'try:\n  missing\nexcept NameError:\n  pass',
    'try:\n  {}["a"]\n  "a" + 1\nexcept KeyError:\n  pass',
    'c = save(y=1)\ntry:\n  await c\nexcept TypeError:\n  pass',
    'def f():\n  "a" + 1\ntry:\n  f()\nexcept Exception:\n  pass',
    'def f():\n  try:\n    "a" + 1\n  finally:\n    return 1\nf()',
    'await asyncio.gather(save(y=1), return_exceptions=True)',
    'class Quiet:\n  def __enter__(self): pass\n  def __exit__(self, a, b, c): return True\nwith Quiet():\n  missing',
  ])('because the error is caught: %j', (code) => expectToRun(code));

  it.each([
    'if await nothing():\n  missing',
    'if False:\n  missing',
    'for row in await nothing():\n  save(1)',
    'for i in range(0):\n  missing',
    'for i in range(3, 1):\n  missing',
    'for i in [1, 2]:\n  break\nelse:\n  missing',
    'for x in [1, "a"]:\n  x + 1\n  if not await nothing(): break',
    'for i in [1]:\n  if not await nothing(): continue\n  missing',
    '[missing for i in [1] if await nothing()]',
    '[x + 1 for x in [1, "a"] if x != "a"]',
    'while await nothing():\n  missing',
    '(await nothing()) and missing',
    'missing if await nothing() else 1',
    '2 < 1 < missing',
    'assert True, missing',
    'def f():\n  missing',
    'f = lambda: missing',
    'async def f():\n  if not await nothing(): return\n  missing\nawait f()',
    'def skip(f):\n  return lambda *a: 1\n@skip\ndef f():\n  missing\nf(1)',
    'def f(rows: Missing) -> Missing: pass\nf(1)',
  ])('because the mistake is not reached: %j', (code) => expectToRun(code));

  it.each([
    'def save(a): return a\nsave(1)',
    'def f(save): return save(1)\nf(str)',
    'def len(a, b): return a\nlen(1, 2)',
    'x = "a"\nx = 1\nawait save(x=x)',
    'x = "a"\nif not await nothing():\n  x = 1\nawait save(x=x)',
    'x = "a"\ndef fix():\n  global x\n  x = 1\nfix()\nawait save(x=x)',
    'def define():\n  global x\n  x = 1\ndefine()\nx',
    'def f():\n  return x + 1\nx = "a"\nx = 1\nf()',
    'x = "a"\nasync def f():\n  await save(x=x)\nc = f()\nx = 1\nawait c',
    'x = "a"\n[(x := i) for i in [1]]\nx + 1',
    'x = "a"\nfor x in range(2): pass\nx + 1',
    'xs = [1]\nxs.clear()\nfor x in xs:\n  missing',
    'where = {}\nwhere["owner"] = "me"\nawait list_orders(where=where)',
    'args = {"where": {}}\nargs["where"]["owner"] = "me"\nawait list_orders(**args)',
    'a = b = {}\nb["x"] = 1\nawait save(**a)',
    'def fill(d): d["x"] = 1\nargs = {}\nfill(args)\nawait save(**args)',
    'xs = [1]\nxs += "ab"',
    'x = 1\nasync def f(): x + 1\ng = asyncio.gather(f())\nawait asyncio.sleep(0.01)\nx = "a"\nawait g',
  ])('because a name is rebound or its value changed: %j', (code) => expectToRun(code));

  it.each([
    'await list_orders(tags=("a", "b"), limit=None)',
    'for status in ["open", "closed"]:\n  await list_orders(status=status)',
    'await lenient(n="10", mode="A", size="big")',
    'await lenient()',
    'r = save(x=1)\nr = await r\nr["x"]',
    'calls = {"a": save(x=1)}\nawait calls["a"]',
    'calls = []\ncalls.append(save(x=1))\nawait asyncio.gather(*calls)',
    'calls = [save(x=i) for i in range(2)]\nprint(len(calls))\nfor c in calls: await c',
    'def f(a, /, *rest, b=1, **more): pass\nf(1, 2, c=3)\nf(*[1], **{"b": 2})',
    'def f(n):\n  return f(n - 1) if n else 0\nf(3)',
    '"ab" * 2, 2 * [1], "%d" % 1, True + 1, {1} | {2}, "a" < "b"',
    'items([1]), dig({"a": 1}, "a"), to_json(1)',
  ])('because it is right: %j', (code) => expectToRun(code));

  it.each([
    ['import math as m\nrows = [1]', 'm.floor(rows[0])'],
    ['def save(a): return a', 'save(1)'],
    ['def fix():\n  global x\n  x = 1', 'x = "a"\nfix()\nx + 1'],
    ['def fill():\n  args["x"] = 1', 'args = {}\nfill()\nawait save(**args)'],
    ['async def finish():\n  await pending', 'pending = save(x=1)\nawait finish()'],
  ])('because of an earlier snippet: %j', (earlier, code) => expectToRun(code, [earlier]));
});

it.each([
  ['doubling lists', `xs = [1]\n${'xs = [*xs, *xs]\n'.repeat(60)}`],
  [
    'doubling calls',
    `def f0(): pass\n${Array.from({ length: 60 }, (_, i) => `def f${i + 1}(): f${i}(); f${i}()\n`).join('')}f60()`,
  ],
  ['nested loops', `xs = [1, 2, 3, 4]\n[0 ${'for x in xs '.repeat(40)}]`],
])('gives up on %s that would take for ever to follow', (_, code) => {
  expect(checkerFor({ code: `${code}\nmistake` })()).toBeUndefined();
});
