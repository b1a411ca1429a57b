// What the compatibility layer's rewrite costs at run time.
import { createRepl } from 'monty-code-mode';
import { onBareMonty } from '../../../packages/python/test/bare-monty.ts';
import { markdownTable } from '../../tokens/markdown-table.ts';
import { inMs, round } from '../measure.ts';

const RUNS = 5;
const ROWS = 'rows = [{"k": str(i % 10), "amount": i * 1.5, "n": i} for i in range(1000)]\n';
const overRows = (setup: string, body: string) => `${ROWS}${setup}\nfor _ in range(200):\n    ${body}`;

const CASES = {
  'Totals by key': overRows(
    'totals = {}',
    'for r in rows: totals[r["k"]] = totals.get(r["k"], 0) + r["amount"]',
  ),
  'A filter in a loop': overRows(
    'seen = set()',
    'for r in rows:\n        if r["amount"] > r["n"]: seen.add(r["k"])',
  ),
  'A sum of products': overRows('', 'sum(r["amount"] * r["n"] for r in rows)'),
  '`a + b` of unknown types, in a comprehension': overRows('', '[r["amount"] + r["n"] for r in rows]'),
  "`sum` of a function's results, made one at a time": overRows(
    'def amount(r): return r["amount"]',
    'sum(amount(r) for r in rows)',
  ),
  '`update` from a `zip`, one item at a time': overRows('seen = {}', 'seen.update(zip(range(1000), rows))'),
  '`any`, with no match': overRows('', 'any(r["n"] < 0 for r in rows)'),
  '`round(x, 2)`, to round as CPython does': overRows('', '[round(r["amount"], 2) for r in rows]'),
  "`a ** n` of unknown types, to get CPython's last digits": overRows(
    '',
    '[(1 + r["amount"] / 1e6) ** r["n"] for r in rows]',
  ),
  '`a / b` of unknown types, to be exact for large ints': overRows('', '[r["n"] / 7 for r in rows]'),
  'A format on a value of unknown type, to reject `None`': overRows(
    '',
    `[f"{r['amount']:.2f}" for r in rows]`,
  ),
  "`strip()`, to take CPython's white space": overRows('', '[r["k"].strip() for r in rows]'),
  'An empty loop over `enumerate`': overRows('', 'for i, r in enumerate(rows): pass'),
  Recursion: 'def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(25)',
};

async function milliseconds(run: () => Promise<object>): Promise<number> {
  const start = performance.now();
  const output = await run();
  if ('error' in output) throw new Error(JSON.stringify(output));
  return performance.now() - start;
}

async function compare(name: string, code: string): Promise<string[]> {
  let [plain, rewritten] = [Infinity, Infinity];
  for (let run = 0; run < RUNS; run++) {
    plain = Math.min(plain, await milliseconds(() => onBareMonty(code)));
    rewritten = Math.min(
      rewritten,
      await milliseconds(() => createRepl({}, { typeCheck: false }).run(`${code}\nrows = None`)),
    );
  }
  return [name, inMs(plain), inMs(rewritten), `${round(rewritten / plain)}×`];
}

/** A later class with `__getitem__` switches an earlier function to its general version. */
async function earlierFunction(later: string): Promise<number> {
  const repl = createRepl({}, { typeCheck: false });
  await repl.run(
    `${ROWS}def total(rows):\n    totals = {}\n    for r in rows: totals[r["k"]] = totals.get(r["k"], 0) + r["amount"]`,
  );
  await repl.run(later);
  let best = Infinity;
  for (let run = 0; run < RUNS; run++)
    best = Math.min(best, await milliseconds(() => repl.run('for _ in range(200): total(rows)')));
  return best;
}

export async function layer(): Promise<string> {
  const rows = [];
  for (const [name, code] of Object.entries(CASES)) rows.push(await compare(name, code));
  const general = await earlierFunction('class A:\n    def __getitem__(self, key): pass');
  const ratio = general / (await earlierFunction('pass'));
  return `${markdownTable(['Code', 'Plain Monty', 'Through the layer', 'Ratio'], rows)}

A function that totals by key takes ${round(ratio)} times as long once a later script defines a class with \`__getitem__\`.`;
}
