import { describe, expect, it } from 'vitest';
import { run } from './support.ts';

async function expectRejected(code: string, text: string, earlier: string[] = []) {
  expect(await run(code, { earlier })).toMatchObject({
    logged: false,
    error: { kind: 'type', message: expect.stringContaining(text) },
  });
}

describe('stops before the first side effect', () => {
  it.each([
    ['await list_order()', 'Did you mean list_orders?'],
    ['await fetch()', 'The functions are log, list_orders'],
    ['await tools.save(x=1)', 'call save(...) directly'],
    ['totals = 1\ntotal', 'Did you mean totals?'],
    ['x = {"a": true}', 'In Python it is True'],
    ['count += 1', 'used before the line that defines it'],
    ['await main()\nasync def main(): pass', 'used before the line that defines it'],
    ['[i for i in [1]]\ni', "name 'i' is not defined"],
  ])('an unknown name: %j', (code, text) => expectRejected(code, text));

  it.each([
    ['await list_orders(stauts="open")', "Did you mean 'status'?"],
    ['await save()', 'async def save(*, x: int)'],
    ['await save(1)', 'keyword arguments only'],
    ['args = {"y": 1}\nawait save(**args)', "argument 'y'"],
    ['store = save\nawait store(y=1)', "argument 'y'"],
    ['def f(a, *, b=1): pass\nf(1, 2)', 'def f(a, *, b=1)'],
    ['def f(a): pass\nf(b=1)', "unexpected keyword argument 'b'"],
    ['def f(a, b): pass\nf(1)', "missing the required argument 'b'"],
    ['def f(a): pass\nf(1, a=2)', 'multiple values'],
    ['sorted([1], reversed=True)', 'It takes key, reverse'],
    ['len()', 'takes exactly 1'],
  ])('wrong arguments: %j', (code, text) => expectRejected(code, text));

  it.each([
    'save(x=1)\n"done"',
    'save(x=1)',
    'rows = list_orders()\n"done"',
    'rows = list_orders()\nrows',
    'rows = list_orders()\nrows[0]',
    'await list_orders()[0]',
    'for row in list_orders(): pass',
    'len(list_orders())',
    'save(x=1).get("x")',
    'print(f"{list_orders()}")',
    'json.dumps(list_orders())',
    '[save(x=i) for i in range(3)]',
    'await save(x=list_orders())',
    'async def main(): pass\nmain()',
    'rows = asyncio.gather(list_orders())\nrows[0]',
  ])('a missing await: %j', (code) => expectRejected(code, 'Write `await'));

  it.each([
    ['"a" + 1', "'str' and 'int'"],
    ['"n: " + len(await list_orders())', "'str' and 'int'"],
    ['n = "1"\nn < 2', "'<' not supported"],
    ['total = None\ntotal += 1', "'NoneType' and 'int'"],
    ['for i in 3: pass', 'not iterable'],
    ['list = [1]\nlist("a")', 'not callable'],
    ['await list_orders(limit="ten")', 'limit: expected int, got "ten"'],
    ['await list_orders(status="opne")', 'expected "open" or "closed"'],
    ['s = "opne"\nawait list_orders(status=s)', 'expected "open" or "closed"'],
    ['tags = ["a", 1]\nawait list_orders(tags=tags)', 'tags[1]'],
    ['await list_orders(where={})', 'where: missing "owner"'],
    ['await save(x=None)', 'x: expected int, got None'],
    ['await lenient(n="ten")', 'n: expected'],
  ])('a literal that does not fit: %j', (code, text) => expectRejected(code, text));

  it.each([
    'async def main():\n  await save(y=1)\nawait main()',
    'async def main():\n  await save(y=1)\nasyncio.run(main())',
    'async def main():\n  await save(y=1)\nif __name__ == "__main__":\n  asyncio.run(main())',
    'await asyncio.gather(log(), save(y=1))',
    'from asyncio import gather as g\nawait g(*(save(y=i) for i in (1, 2)))',
    'async def f(i):\n  return await save(y=i)\ntasks = [f(i) for i in range(3)]\nawait asyncio.gather(*tasks)',
    'async def f(k):\n  await save(**{k: 1})\nfor i, k in enumerate(["x", "y"]):\n  await f(k)',
    'def make():\n  return save(y=1)\nawait make()',
    'while True:\n  await save(y=1)\n  break',
    'for row in await list_orders():\n  if row: continue\n  break\nawait save(y=1)',
    'try:\n  await save(y=1)\nfinally:\n  pass',
    'try:\n  pass\nexcept Exception:\n  pass\nawait save(y=1)',
    'if await save(y=1): pass',
    'limit = asyncio.Semaphore(2)\nasync def f():\n  async with limit:\n    await save(y=1)\nawait f()',
  ])('in code that surely runs: %j', (code) => expectRejected(code, "argument 'y'"));

  it('in later snippets too, also where they define main again', async () => {
    const earlier = ['import asyncio\nrows = [1]\nasync def main(): pass'];
    await expectRejected('len(row)', 'Did you mean rows?', earlier);
    await expectRejected(
      'async def main():\n  await save(y=rows)\nasyncio.run(main())',
      "argument 'y'",
      earlier,
    );
  });

  it('and quotes the line', () =>
    expectRejected('x = 1\nawait save(y=x)', 'line 3: save() got an unexpected'));
});

it('leaves the mistake to the call when it is switched off', async () => {
  expect(await run('await save(y=1)', { typeCheck: false })).toMatchObject({
    logged: true,
    error: { kind: 'runtime' },
  });
});
