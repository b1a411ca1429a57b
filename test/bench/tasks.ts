// The same work for both products: Python for ours, JavaScript for the peer.
import { z } from 'zod';

const range = (length: number) => Array.from({ length }, (_, index) => index);

export const numbersOf = (count: number) => range(count).map((n) => 100_000 + ((n * 7919) % 900_000));
export const sum = (numbers: number[]) => numbers.reduce((total, n) => total + n, 0);

function recordsTask() {
  const records = range(20_000).map((id) => ({ id, region: `region-${id % 12}`, amount: (id * 37) % 1000 }));
  const groups = Object.entries(Object.groupBy(records, ({ region }) => region));
  return {
    tools: { records: { inputSchema: z.object({}), execute: async () => records } },
    expected: Object.fromEntries(
      groups.map(([region, rows]) => [region, sum(rows.map(({ amount }) => amount))]),
    ),
  };
}

function numbersTask() {
  const numbers = numbersOf(150_000);
  return {
    tools: { numbers: { inputSchema: z.object({}), execute: async () => numbers } },
    expected: sum(numbers),
  };
}

export const double = { inputSchema: z.object({ n: z.number() }), execute: async ({ n }) => n * 2 };
const doubling = (expected: number) => () => ({ tools: { double }, expected });

export const tasks = {
  trivial: { python: '1 + 1', js: 'return 1 + 1;', setUp: doubling(2) },
  oneCall: { python: 'await double(n=21)', js: 'return await tools.double({ n: 21 });', setUp: doubling(42) },
  sequential: {
    python: 'total = 0\nfor n in range(100):\n    total += await double(n=n)\ntotal',
    js: 'let total = 0; for (let n = 0; n < 100; n++) total += await tools.double({ n }); return total;',
    setUp: doubling(9900),
  },
  gather: {
    python: 'sum(await asyncio.gather(*[double(n=n) for n in range(100)]))',
    js: 'return (await Promise.all(Array.from({ length: 100 }, (_, n) => tools.double({ n })))).reduce((a, b) => a + b, 0);',
    setUp: doubling(9900),
    // The peer fails where we queue.
    peerPolicy: { maxInFlightBridgeRequests: 128 },
  },
  megabyte: {
    python: 'sum(await numbers())',
    js: 'return (await tools.numbers({})).reduce((a, b) => a + b, 0);',
    setUp: numbersTask,
  },
  group: {
    python:
      'totals = {}\nfor r in await records():\n    totals[r["region"]] = totals.get(r["region"], 0) + r["amount"]\ntotals',
    js: 'const totals = {}; for (const r of await tools.records({})) totals[r.region] = (totals[r.region] ?? 0) + r.amount; return totals;',
    setUp: recordsTask,
  },
  loop: {
    python: 'total = 0\nfor i in range(1_000_000):\n    total += i\ntotal',
    js: 'let total = 0; for (let i = 0; i < 1_000_000; i++) total += i; return total;',
    setUp: doubling(499_999_500_000),
  },
};
