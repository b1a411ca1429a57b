import { expect, test } from 'vitest';
import { lacksPython311 } from '../../../test/support/requirements.ts';
import { Comparer } from './differential/compare.ts';
import { kindOf } from './differential/kinds.ts';
import { search } from './differential/search.ts';

test.skipIf(lacksPython311())(
  'generated conversations go as they do on CPython',
  async () => {
    const { verdicts, reports } = await search({ firstSeed: 0, count: 150, maxDifferences: 3 });
    expect(reports.join('\n\n')).toBe('');
    // Refusing everything would also leave no difference.
    expect(verdicts.same).toBeGreaterThan(100);
  },
  180_000,
);

test('a difference is loud only if this side raises, and has done nothing else', () => {
  const cpython = { stdout: '1\n', calls: [1], raised: 'AttributeError', message: '' };
  const kind = (here) =>
    kindOf({ sources: [], cpython, here: { ...cpython, raised: 'ValueError', ...here } });
  expect([{}, { stdout: '' }, { calls: [] }].map(kind)).toEqual(['loud', 'loud', 'loud']);
  expect([{ raised: null }, { stdout: '2\n' }, { calls: [1, 2] }].map(kind)).toEqual([
    'silent',
    'silent',
    'silent',
  ]);
});

test.skipIf(lacksPython311())(
  'a conversation that CPython cannot be made to leave is discarded',
  async () => {
    const comparer = new Comparer();
    const endless = await comparer.compare(['import itertools\nsum(itertools.repeat(0))'], false);
    const next = await comparer.compare(['print(1)'], false);
    comparer.close();
    expect([endless.type, next.type]).toEqual(['discarded', 'same']);
  },
);
