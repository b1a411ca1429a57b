import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lacksPython311 } from '../../../test/support/requirements.ts';
import { expectSameOnSamples, expectSameValues, textOf } from './data-cases.ts';
import { onCPython, onMonty } from './same-as-cpython.ts';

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

  test("a field's type is the hint's value", () =>
    expectSameValues(
      `import datetime, enum, typing
from dataclasses import dataclass, fields, is_dataclass
from decimal import Decimal
from typing import Any, List, Optional
class Kind(enum.Enum): A = 1
@dataclass
class Inner: n: int
def make():
    class Local: pass
    @dataclass
    class Row:
        a: Inner
        b: list[int]
        c: Optional[str]
        d: datetime.date
        e: Decimal
        f: Kind
        g: "Row"
        h: Any
        i: Local
        j: List[int]
    return Row, Local
Row, Local = make()
class Plain:
    a: Inner
    n: float = 1
kinds = [each.type for each in fields(Row)]
def is_numbers(kind): return kind == list[int]`,
      `[[kind is each for kind in kinds].index(True) for each in (Inner, datetime.date, Decimal, Kind, Any, Local)]
      [is_dataclass(kind) for kind in kinds], [kind for kind in kinds if isinstance(kind, str)], str(kinds[1])
      [(is_numbers(kind), kind == list[str], kind in (list, int), typing.Optional[str] == kind) for kind in kinds]
      Plain.__annotations__ == {"a": Inner, "n": float}, Inner.__annotations__["n"] is int, list[int] == list`,
    ));

  test('hints stay text where a script asks for that', async () => {
    const code = `from __future__ import annotations
import dataclasses
@dataclasses.dataclass
class Row:
    n: int
    later: Unknown
print([each.type for each in dataclasses.fields(Row)])`;
    expect(await onMonty(code)).toBe(onCPython(code));
  });

  test('a field without a default leaves its class', () =>
    expectSameValues(
      `from dataclasses import dataclass, field
from typing import ClassVar
@dataclass
class Row:
    n: int = field(default=1)
    shared: ClassVar[int] = field(default=2)
    items: list = field(default_factory=list)
    total: int = field(init=False, repr=False)
@dataclass(kw_only=True)
class Child(Row):
    items: list`,
      `Row.n, Row.shared, Child.n, Row(), hasattr(Row, "items"), hasattr(Row(), "total"), Child(items=[1])
      Row().total
      Child()`,
    ));

  test.each([
    'import datetime\nfor kind in [datetime.date]: print(kind.fromisoformat("2024-W01-2"), kind.fromordinal(1))',
    'from datetime import time\nkind = time\nprint(kind.fromisoformat("10"))',
    'from zoneinfo import ZoneInfo\nmake = ZoneInfo\nprint(make("UTC") is ZoneInfo("UTC"))',
    'from zoneinfo import ZoneInfo\nprint([each is ZoneInfo("UTC") for each in list(map(ZoneInfo, ["UTC"]))])',
    'take = {}.pop\ntry: take(2)\nexcept Exception as error: print(error)',
    'try: {}.pop(*[2])\nexcept Exception as error: print(error)',
    'try: 1 / 0\nexcept Exception as error: print(type(*[error]).__name__)',
  ])('a member that is reached indirectly: %j', async (code) => {
    expect(await onMonty(code)).toBe(onCPython(code));
  });

  test('a copy of a built-in exception is another one', () =>
    expectSameValues(
      'from copy import copy, deepcopy\nerrors = [ValueError("a"), KeyError("k"), OSError(), IsADirectoryError("d")]',
      '[(each is error, repr(each), type(each) is type(error)) for error in errors for each in (copy(error), deepcopy(error))]',
    ));
});
