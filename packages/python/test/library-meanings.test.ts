import * as fc from 'fast-check';
import { describe, test } from 'vitest';
import { lacksPython311 } from '../../../test/support/requirements.ts';
import { expectSameOnSamples, expectSameValues, textOf } from './data-cases.ts';

const { raw } = String;

describe.skipIf(lacksPython311())("where Monty's own answer would differ in silence", () => {
  test('a repeated group that can match nothing', () => {
    const body = textOf(['a*', 'a?', 'b', '[ab]*?', '|', '(c?)'], 3).filter((text) => text !== '');
    const pattern = fc
      .tuple(fc.constantFrom('(', '(?:'), body, fc.constantFrom(')*', ')+', '){2,}', '){1,3}', ')*?c'))
      .map((parts) => parts.join(''));
    return expectSameOnSamples(
      'import re',
      { pattern, text: textOf(['a', 'a', 'b', 'c'], 4) },
      `(found := re.search(pattern, text)) and (found.span(), found.groups())
      re.match("(a*)*", text)[1]`,
    );
  });

  test('a match from a position is a match', () =>
    expectSameValues(
      'import re\nfound = re.compile("a").search("ba", 1)',
      'isinstance(found, re.Match), type(found) is re.Match, type(found) == type(re.match("a", "a"))',
    ));

  test('the position of an error in JSON', () =>
    expectSameOnSamples(
      `def position(text):
    try: return json.loads(text)
    except ValueError as error: return error.pos, error.lineno, error.colno`,
      {
        start: fc.constantFrom('', '[', '[1,', '{"é":', '"'),
        rest: textOf([...'[]{},:" \n10-.eNIt\\', 'true', 'nul', 'Infinity', raw`\u`, '00e9'], 4),
      },
      `position(start + rest)
      json.JSONDecoder().raw_decode(start + rest)`,
      600,
    ));

  test('the size limit of a CSV field', () =>
    expectSameValues(
      raw`import csv
def sizes(*lines): return [[len(each) for each in row] for row in csv.reader(lines)]`,
      raw`sizes("x" * 131072)
      sizes("x" * 131073)
      csv.field_size_limit(3), sizes("abc,abc", '"a""b"')
      sizes('"ab\n', 'c"')
      csv.field_size_limit(200000), sizes("x" * 131073)`,
    ));

  test('pprint breaks every kind of container', () =>
    expectSameOnSamples(
      `from collections import ChainMap, deque
from pprint import pformat
from types import SimpleNamespace
VALUES = [deque(range(20)), deque([[1] * 9, "ab"], 5), deque(), frozenset(range(20)), bytes(range(60, 100)), bytes(30),
    ChainMap({"a": [1] * 9}, {"b": 2}), SimpleNamespace(a=[1] * 9, b="x")]`,
      {
        width: fc.integer({ min: 5, max: 80 }),
        indent: fc.integer({ min: 1, max: 3 }),
        compact: fc.boolean(),
      },
      '[pformat(each, indent, width, compact=compact) for value in VALUES for each in (value, {"k": value})]',
      20,
    ));

  test('a copy of a built-in exception is another one', () =>
    expectSameValues(
      'from copy import copy, deepcopy\nerrors = [ValueError("a"), KeyError("k"), OSError(), IsADirectoryError("d")]',
      '[(each is error, repr(each), type(each) is type(error)) for error in errors for each in (copy(error), deepcopy(error))]',
    ));
});
