import { describe, expect, test } from 'vitest';
import { lacksPython311 } from '../../../test/support/requirements.ts';
import { onCPython, onMonty, scriptsOf } from './same-as-cpython.ts';

describe
  .skipIf(lacksPython311())
  .each([
    'operators',
    'generators',
    'classes',
    'details',
    'values',
    'order',
    'library',
    'exceptions',
    'kept-values',
  ])('%s', (name) => {
  test.each(scriptsOf(name))('%s', async (_, code) => {
    const expected = onCPython(code);
    expect(expected).not.toBe('');
    expect(await onMonty(code)).toBe(expected);
  });
});
