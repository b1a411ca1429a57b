import { describe, expect, test } from 'vitest';
import { lacksPython311 } from '../../../test/support/requirements.ts';
import { newRepl } from '../../../test/support/tools.ts';
import { onCPython, onMonty } from './same-as-cpython.ts';

const repeated = (count, line, indent = 8) =>
  Array.from({ length: count }, (_, n) => line(n).replace(/^/gm, ' '.repeat(indent))).join('\n');
const dense = (n) => `total = total + row["a"] * ${n} - len(row["b"]) % 7`;
const inLoop = (body, head = 'def') =>
  `${head} f(rows):\n    global count\n    total = 0\n    for row in rows:\n${body}\n`;
const ROWS = '[{"a": 2, "b": "xy"}, {"a": True, "b": []}]';

describe.skipIf(lacksPython311())('a long block runs', () => {
  test.each([
    ['dense lines', `${inLoop(repeated(1000, dense))}    return total\nprint(f(${ROWS}))`],
    [
      'a variable for each line',
      `${inLoop(repeated(600, (n) => `v${n} = ${n ? `v${n - 1}` : 'total'} + row["a"] * len(row["b"])`))}    return v599\nprint(f(${ROWS}))`,
    ],
    [
      'jumps, globals, closures and handlers',
      `count = 0\n${inLoop(
        repeated(
          60,
          (n) => `${dense(n)}
count += 1
if total % 97 == ${n}: continue
late = lambda: total
try: row["c"]
except KeyError as error: total += len([late() + k for k in range(2) if (last := k)])
if count == 100: return total, last
del late`,
        ),
      )}print(f(${ROWS}), count)`,
    ],
    [
      'early returns',
      `${inLoop(repeated(900, (n) => `if row["a"] * 400 == ${n} + total: return row["a"] * ${n}`))}print(f(${ROWS}), f([]))`,
    ],
    [
      'one long display',
      `${inLoop(`        return {\n${repeated(450, (n) => `${n}: row["a"] * ${n} + len(row["b"]),`)}}`)}print(f(${ROWS}))`,
    ],
    [
      'a generator',
      `${inLoop(`${repeated(600, dense)}\n        yield total\n        if total > len(rows) + 1: return`)}print(list(f(${ROWS})))`,
    ],
    [
      'a coroutine',
      `import asyncio\n${inLoop(
        repeated(600, (n) => (n % 50 ? dense(n) : 'total += await asyncio.sleep(0, 1)')),
        'async def',
      )}    return total\nprint(asyncio.run(f(${ROWS})))`,
    ],
    [
      'break and continue, in an inner loop too',
      `${inLoop(
        repeated(
          300,
          (n) => `if row["a"] * 100 == ${n}: ${n % 3 ? 'continue' : 'break'}
for k in row["b"]:
    if total % 7 == ${n % 7}: break
    total += 1
else:
    if total > 9 * row["a"] + 590: continue`,
        ),
      )}    else: print("no break")\n    return total\nprint(f(${ROWS}), f(${ROWS}[::-1]), f([{"a": 3, "b": "z"}]), f([{"a": 0, "b": ""}]))`,
    ],
    [
      'many ways out through a finally block',
      `${inLoop(
        `        try:\n${repeated(90, (n) => `if row["a"] * 50 == ${n}: continue`, 12)}\n        finally:\n${repeated(4, dense, 12)}`,
      )}    return total\nprint(f(${ROWS}))`,
    ],
    [
      'a yield on each line',
      `${inLoop(repeated(600, (n) => `if row["a"] * 300 > ${n}: total += len(row["b"]); sent = yield total`))}g = f(${ROWS})\nprint(next(g), g.send(1), list(g))`,
    ],
    [
      'many branches',
      `def f(x):\n${repeated(350, (n) => `${n ? 'el' : ''}if x["a"] * 2 < ${n}: y = x["a"] + ${n}`, 4)}\n    else: y = None\n    return y\nprint([f({"a": a}) for a in range(-1, 180)])`,
    ],
    [
      'a long lambda',
      `f = lambda row: [\n${repeated(1000, (n) => `row["a"] * ${n} + len(row["b"]),`)}]\nprint(f(${ROWS}[0]))`,
    ],
    [
      'outside any function',
      `total = 0\nfor row in ${ROWS}:\n${repeated(1000, (n) => (n === 900 ? 'if row["b"]: continue' : dense(n)), 4)}\nprint(total)`,
    ],
    [
      'a global that an outer function hides',
      `count = 5\ndef outer():\n    count = 0\n${inLoop(repeated(500, (n) => `${dense(n)} + count`)).replace(/^(?=.)/gm, '    ')}        return total\n    return f(${ROWS})\nprint(outer())`,
    ],
    [
      'unset variables',
      `${inLoop(
        `${repeated(500, dense)}
        for step in range(3):
            try:
                if step == 0: print(late)
                elif step == 1: late += 1
                else: del late
            except UnboundLocalError: print("unbound")
            else: late = 1
        late = 1`,
      )}f(${ROWS})`,
    ],
  ])('%s', async (_, code) => expect(await onMonty(code)).toBe(onCPython(code)), 30_000);
});

test.skipIf(lacksPython311())('an unset variable of a generator raises UnboundLocalError', async () => {
  const code = `def g(flag):
    if flag: x = 1
    try: yield x
    except UnboundLocalError: yield "unbound"
    try: y = int(flag)
    except TypeError: pass
    yield y
print(list(g(1)))
try: list(g(None))
except NameError as error: print(type(error).__name__, error)`;
  expect(await onMonty(code)).toBe(onCPython(code));
});

test('a long function meets a class from a later snippet', async () => {
  const repl = newRepl({}, { typeCheck: false });
  await repl.run(`${inLoop(repeated(900, (n) => `if row["a"] == ${n}: break\ntotal += 1`))}    return total`);
  const { result } = await repl.run(
    'class Row:\n    def __getitem__(self, key): return 800\nf([Row(), Row()])',
  );
  expect(result).toBe(800);
});

test('an error in a long function shows its own line, once', async () => {
  const body = repeated(600, (n) => (n === 150 ? 'total = total / 0' : dense(n)));
  const { error } = await newRepl({}, { typeCheck: false }).run(`${inLoop(body)}f(${ROWS})`);
  expect(error.message.match(/line \d+, in .*/g)).toEqual(['line 155, in f: total = total / 0']);
});
