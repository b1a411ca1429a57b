import { isDeepStrictEqual } from 'node:util';
import type { Difference } from './compare.ts';

/**
 * - `silent`: the output or the tool calls differ, or only CPython raises.
 * - `loud`: this side raises where CPython goes on or raises another class, and has done nothing that CPython did not.
 */
export type DifferenceKind = 'silent' | 'loud';

export function kindOf({ cpython, here }: Difference): DifferenceKind {
  const didNothingElse =
    cpython.stdout.startsWith(here.stdout) &&
    isDeepStrictEqual(here.calls, cpython.calls.slice(0, here.calls.length));
  return here.raised && didNothingElse ? 'loud' : 'silent';
}
