// Monty finds a function's variables by walking its code, and has overlooked some places. This tries each of them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lacksPython311 } from '../../../test/support/requirements.ts';
import { Comparer, describeDifference } from './differential/compare.ts';

const positions = readFileSync(new URL('./fixtures/positions.txt', import.meta.url), 'utf8').split('\n\n');

const conversation = (statement: string) => [
  `class Shown:
    def __init__(self, v): self.v = v; print(v)
    def __enter__(self): pass
    def __exit__(self, *error): pass
def shown(v): print(v); return lambda definition: definition
seen = "global"
async def run():
    one = 1
${statement.replace(/^/gm, '    ')}
await run()`,
  'await run()\nprint(seen)',
];

test.skipIf(lacksPython311()).each(['(lambda: one)()', '(seen := one)', 'sum((seen := one) for _ in [0])'])(
  '%s means the same in each position',
  async (value) => {
    const comparer = new Comparer();
    try {
      for (const position of positions) {
        const verdict = await comparer.compare(conversation(position.replaceAll('VALUE', value)), false);
        expect(verdict.type, 'cpython' in verdict ? describeDifference(verdict) : position).toBe('same');
      }
    } finally {
      comparer.close();
    }
  },
  120_000,
);
