import { expect, test } from 'vitest';
import { evaluate, newRepl, run, spy } from '../../../test/support/tools.ts';

const SIZE = 2048;

const comparisons = (numbers: string, sort: string) =>
  evaluate(`count = [0]
class Job:
    def __init__(self, n): self.n = n
    def __lt__(self, other):
        count[0] += 1
        return self.n < other.n
jobs = [Job(${numbers}) for at in range(${SIZE})]
expected = sorted([job.n for job in jobs])
${sort}
assert [job.n for job in jobs] == expected
count[0]`);

test.each(['jobs = sorted(jobs)', 'jobs.sort()', 'jobs.sort(key=lambda job: job)'])(
  '%s compares at most n log n times, and once an item where they are in order',
  async (sort) => {
    expect(await comparisons('at * at * 7919 % 10007', sort)).toBeLessThan(SIZE * Math.log2(SIZE));
    expect(await comparisons('at', sort)).toBe(SIZE - 1);
    expect(await comparisons('-at', sort)).toBe(SIZE - 1);
    expect(await comparisons('at if at < 2040 else 0', sort)).toBeLessThan(2 * SIZE);
  },
);

test.each([
  'sorted(values)',
  'sorted(values[:3], reverse=True)',
  'values.sort(key=lambda n: (1, -n))',
  'statistics.median(values)',
  'heapq.nlargest(2, values)',
  'Counter(dict(enumerate(values))).most_common(3)',
])('%s raises for a NaN, and the REPL goes on', async (sort) => {
  const repl = newRepl();
  await repl.run('values = [float("nan") if n % 9 == 0 else n * 37 % 101 for n in range(25)]');
  expect((await repl.run(sort)).error.message).toContain('Sorting by a NaN');
  expect((await repl.run('len(values)')).result).toBe(25);
});

test('a partial of a builtin knows the classes of later snippets', async () => {
  const repl = newRepl();
  await repl.run('ordered = functools.partial(sorted)\nhas_any = functools.partial(any)');
  const { result } = await repl.run('[ordered([Decimal(2), Decimal(1)]), has_any([Decimal(0)])]');
  expect(result).toEqual([['1', '2'], false]);
});

test("a NaN in a tool's result is kept from a sort", async () => {
  const { error } = await run('sorted(await scores())', { scores: spy(() => [2, Number.NaN, 1]) });
  expect(error.message).toContain('Sorting by a NaN');
});
