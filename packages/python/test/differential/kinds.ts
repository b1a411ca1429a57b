import { isDeepStrictEqual } from 'node:util';
import type { Difference } from './compare.ts';

/**
 * - `silent`: the output or the tool calls differ, or only CPython raises.
 * - `loud`: this side raises where CPython goes on or raises another class, and has done nothing that CPython did not.
 * - `documented`: a loud one in which both sides raise after the same output and calls, for a reason in docs/python.md.
 */
export type DifferenceKind = 'silent' | 'loud' | 'documented';

const DOCUMENTED: ((difference: Difference) => boolean)[] = [
  // A `StopIteration` from a helper leaves an `async def` as it is.
  ({ cpython, here }) =>
    cpython.message === 'coroutine raised StopIteration' && here.raised === 'StopIteration',
];

export function kindOf(difference: Difference): DifferenceKind {
  const { cpython, here } = difference;
  const sameCalls = (count?: number) => isDeepStrictEqual(here.calls, cpython.calls.slice(0, count));
  if (!here.raised || !cpython.stdout.startsWith(here.stdout) || !sameCalls(here.calls.length))
    return 'silent';
  const stopsAlike = here.stdout === cpython.stdout && sameCalls();
  return stopsAlike && DOCUMENTED.some((explains) => explains(difference)) ? 'documented' : 'loud';
}
