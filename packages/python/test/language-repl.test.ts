import { describe, expect, test } from 'vitest';
import { evaluate, newRepl, run, spy } from '../../../test/support/tools.ts';

/** The result of the last snippet. An earlier one may fail. */
async function session(snippets: string[], tools = {}) {
  const repl = newRepl(tools);
  for (const snippet of snippets.slice(0, -1)) await repl.run(snippet);
  const output = await repl.run(snippets.at(-1));
  return output.status === 'done' ? output.result : output.error.message;
}

describe('a variable named after a tool', () => {
  const weather = () => ({ weather: spy(({ city }) => ({ city })) });

  test('can be read, while the tool can still be called', async () => {
    const snippets = [
      'weather = await weather(city="Oslo")',
      '[weather["city"], (await weather(city="Rome"))["city"]]',
    ];
    expect(await session(snippets, weather())).toEqual(['Oslo', 'Rome']);
  });

  test('breaks neither an earlier function nor the one that holds it', async () => {
    const snippets = [
      'async def a(): return await weather(city="a")\nasync def b():\n    weather = await weather(city="b")\n    return weather',
      'for weather in [1]: pass',
      '[await a(), await b(), weather]',
    ];
    expect(await session(snippets, weather())).toEqual([{ city: 'a' }, { city: 'b' }, 1]);
  });

  test('is called when it holds a function', async () => {
    const wrap =
      'plain = weather\nasync def loud(city): return await plain(city=city.upper())\nweather = loud';
    expect(await session([wrap, 'await weather("x")'], weather())).toEqual({ city: 'X' });
    expect(await session(['def weather(): return "mine"', 'weather()'], weather())).toBe('mine');
  });

  test('gives the name back when deleted, or when its snippet fails first', async () => {
    expect(await session(['weather = 1\ndel weather', 'await weather(city="a")'], weather())).toEqual({
      city: 'a',
    });
    expect(await session(['int("x")\nweather = 1', 'await weather(city="a")'], weather())).toEqual({
      city: 'a',
    });
  });
});

describe('across snippets', () => {
  test.each([
    [
      'shadowed builtins',
      ['list = len = type = str = isinstance = TypeError = 1', 'x = [1, 2]\ndel x[0]\n"%s" % x'],
      '[2]',
    ],
    [
      'a rebound module',
      ['import operator\noperator = {"add": 1}\nre = "a b"', '[operator["add"], re.split()]'],
      [1, ['a', 'b']],
    ],
    ['an import alias', ['import operator as op', 'op.add(True, 1)'], 2],
    [
      'a base class',
      [
        'class A:\n    def f(self): return 1',
        'class B(A):\n    def f(self): return super().f() + 1\nB().f()',
      ],
      2,
    ],
    ['a half-read generator', ['def g():\n    yield 1\n    yield 2\nit = g()\nnext(it)', 'list(it)'], [2]],
    [
      'a custom exception',
      ['class E(Exception): pass\ndef f(): raise E("x")', 'try: f()\nexcept E as e: r = str(e)\nr'],
      'x',
    ],
    ['a variable that changes type', ['n = 1\ndef f(): return n + n', 'n = True\nf()'], 2],
    [
      "a function that is older than its argument's class",
      [
        'def show(x): return x.size if x else "empty"',
        'class Box:\n    def __init__(self, n): self.n = n\n    def __len__(self): return self.n\n    @property\n    def size(self): return self.n',
        '[show(Box(0)), show(Box(2))]',
      ],
      ['empty', 2],
    ],
  ])('%s', async (_, snippets, expected) => {
    expect(await session(snippets)).toEqual(expected);
  });
});

describe('tools', () => {
  test('an async generator fetches only the pages that are read', async () => {
    const page = spy(({ n }) => [n * 2, n * 2 + 1]);
    const code = `
      async def rows():
          n = 0
          while True:
              for row in await page(n=n):
                  yield row
              n += 1
      async for row in rows():
          if row == 3: break
      row`;
    expect(await evaluate(code, { page })).toBe(3);
    expect(page.inputs).toEqual([{ n: 0 }, { n: 1 }]);
  });

  test('enums, dataclasses and exceptions leave as data', async () => {
    const code = `
      from dataclasses import dataclass, field
      from enum import Enum
      class State(Enum):
          OPEN = "open"
      @dataclass
      class Row:
          state: State
          tags: list = field(default_factory=list)
      class Missing(Exception): pass
      [await echo(row=Row(State.OPEN)), Missing("x")]`;
    expect(await evaluate(code, { echo: spy() })).toEqual([
      { row: { state: 'open', tags: [] } },
      'Missing: x',
    ]);
  });

  test('a lazy value leaves as a list', async () => {
    const code =
      'def g(): yield 1\nsquares = (n * n for n in [2])\n[await echo(a=g(), b=map(str, [1]), c=squares), (n for n in [3]), zip("a", "b")]';
    expect(await evaluate(code, { echo: spy() })).toEqual([{ a: [1], b: ['1'], c: [4] }, [3], [['a', 'b']]]);
  });
});

describe('an error shows the line as it was written', () => {
  test.each([
    ['a retried statement', 'rows = [{"n": None}]\nt = 0\nfor r in rows:\n    t += r["n"]', 'TypeError', 4],
    [
      'a multi-line call',
      'x = [1]\ndel x[0]\nprint("%s" % (\n    1,\n), round(2.5, 1),\n    x[0])',
      'IndexError',
      6,
    ],
    [
      'a generator',
      'def g(x):\n    for i in x:\n        yield i\n        i.nope()\nlist(g([1]))',
      'AttributeError',
      4,
    ],
    [
      'a match',
      'def f(x):\n    match x:\n        case 0: pass\n\n        case [a]:\n            a["k"]\nf([{}])',
      'KeyError',
      6,
    ],
    [
      'a custom exception',
      'class NotFound(Exception): pass\n\nif True:\n    raise NotFound("no row")',
      'NotFound: no row',
      4,
    ],
    [
      'a key of ours',
      'import operator\nrows = [{}]\nsorted(rows, key=operator.itemgetter("k"))',
      'KeyError',
      3,
    ],
    ['the prelude', 'import operator\nf = operator.itemgetter("k")\nf({})', 'KeyError', 3],
    [
      'an async with',
      'class L:\n    async def __aenter__(self): pass\n    async def __aexit__(self, *e): pass\nasync with L():\n    int("x")\nprint(1)',
      'ValueError',
      5,
    ],
  ])('%s', async (_, code, type, line) => {
    const { error } = await run(code, {}, { typeCheck: false });
    const [first, ...frames] = error.message.split('\n');
    expect(first).toContain(type);
    expect(frames.findLast((frame) => frame.startsWith('  line'))).toMatch(new RegExp(`^  line ${line}\\b`));
    expect(error.message).toContain(code.split('\n')[line - 1].trim());
    expect(error.message).not.toContain('_mcm_');
  });
});

describe.each([true, false])('with typeCheck %s, nothing runs before a refusal', (typeCheck) => {
  test.each([
    ['from functions import search', 'already in scope'],
    ['import pandas as pd', 'The modules are: '],
    ['import operator\noperator.nope', 'It has: '],
    ['from math import *', 'from math import a, b'],
    ['eval("1")', 'json.loads'],
    ['class D(dict): pass', 'Hold the value in an attribute'],
    ['class A:\n    def __getattr__(self, name): pass', 'ordinary method'],
    ['class A(metaclass=type): pass', 'plain class'],
    ['def g(): print((yield))', 'a line of its own'],
    ['def f(a): del a.b', 'Set it to None'],
    ['match 1:\n    case RED: pass\n    case 2: pass', 'x == NAME', 3],
    ['match 1:\n    case [_ | 2]: pass', 'unreachable'],
    ['match 1:\n    case [x, {"a": x}]: pass', 'one name twice'],
    ['match 1:\n    case [x] | 2: pass', 'different names'],
    ['try: pass\nexcept: pass\nexcept ValueError: pass', 'last handler', 3],
    ['*a, *b = [1]', 'one starred target'],
    ['[i := 1 for i in [2]]', 'own variable'],
    ['def f(x):\n    global x', 'both a parameter and global'],
  ])('%s', async (code, advice, line = code.split('\n').length + 1) => {
    const save = spy();
    const { error } = await run(`await save()\n${code}`, { save }, { typeCheck });
    expect(error.message).toContain(`line ${line}: `);
    expect(error.message).toContain(advice);
    expect(save.inputs).toEqual([]);
  });
});

test.each([
  [
    'an import that the script expects to fail',
    'try:\n    import numpy as np\nexcept ImportError:\n    np = None\n[np]',
    [null],
  ],
  ['an unused standard module', 'import subprocess, json\n1', 1],
  ['a refused name that the script defines', 'def eval(x): return x\ninput = 2\neval(input)', 2],
  ['a BOM, CRLF and a fence', '\uFEFF```python\r\nx = "```"\r\nx\r\n```\r\n', '```'],
  ['an indented block', '    x = """a\n    b"""\n    x', 'a\nb'],
  ['an indented block around a flush string', '    x = """a\nb\n      c"""\n    x', 'a\nb\n      c'],
])('%s runs', async (_, code, expected) => {
  expect(await evaluate(code)).toEqual(expected);
});

test.each([
  ['brackets', `${'('.repeat(20_000)}1${')'.repeat(20_000)}`],
  ['a long sum', `x = True\n${Array(20_000).fill('x').join('+')}`],
  ['a long chain of calls', `x = ""\nx${'.get()'.repeat(10_000)}`],
  ['many branches', `x = 1\nif x < x: pass\n${'elif x < x: pass\n'.repeat(5000)}`],
  ['nested generator expressions', `x = [1]\n${'any(x + x for x in '.repeat(100)}x${')'.repeat(100)}`],
  ['an open string', `x = ${'"""a\'\'\''.repeat(9999)}`],
  ['many imports of one name', `${'import re\n'.repeat(5000)}${'re\n'.repeat(15_000)}`],
  ['nested chains of comparisons', `a = set()\n${'(a < '.repeat(90)}a${' < a)'.repeat(90)}`],
  ['a NUL', 'x = "\0" % 1'],
])('%s gives an answer, not a crash', async (_, code) => {
  const output = await run(code);
  expect(output.error?.kind ?? 'none').toMatch(/^(none|syntax|type|runtime)$/);
});

test('vars reads an instance that is part of a cycle', async () => {
  const source =
    'class A:\n    def __init__(self):\n        self.me = self\n        self.n = 1\nlist(vars(A()))';
  expect((await newRepl().run(source)).result).toEqual(['me', 'n']);
});

test('source that does not parse never runs, and leaves the type check on', async () => {
  const repl = newRepl();
  expect((await repl.run('x = 1\n#\0')).error.kind).toBe('syntax');
  expect((await repl.run('x')).error.kind).toBe('type');
});

test('deepcopy and to_json take an instance that is part of a cycle', async () => {
  const source =
    'import copy\nclass A: pass\na = A()\na.me = a\nb = copy.deepcopy(a)\n[b.me is b, b is a, to_json(a)]';
  expect(await evaluate(source)).toEqual([true, false, '{"me": "..."}']);
});
