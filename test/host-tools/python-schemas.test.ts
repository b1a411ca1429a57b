import { loadPythonTools } from 'monty-code-mode-tools';
import { beforeAll, describe, expect, it } from 'vitest';
import { call, folder, lacksSandbox } from './support/helpers.ts';

const SOURCE = `
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum
from typing import Annotated, Literal, Optional, TypedDict, Union
from monty_tools import tool

class Color(Enum):
    RED = "red"

class Paging(TypedDict, total=False):
    limit: int

@dataclass
class Node:
    name: str
    kids: list["Node"] = field(default_factory=list)

@tool(read_only=True)
def typed(
    tree: Node,
    color: Color = Color.RED,
    at: Optional[datetime] = None,
    mode: Literal["a", 1] = "a",
    pair: tuple[int, float] = (0, 0),
    tags: Annotated[set[str], "Labels."] = frozenset(),
    counts: dict[int, Union[float, int]] = {},
    paging: Paging = {},
) -> str:
    return repr([tree, color, at and at.isoformat(), mode, pair, tags, counts, paging])

@tool
def grow() -> Node:
    return Node("a", [Node("b")])

@tool
def google(a: int, b=2):
    """Adds.

    Args:
        a (int): The first,
            note: wrapped.
        b: The second.

    Returns:
        The sum.
    """

@tool
def numpy(a: int, b=2):
    """Adds.

    Parameters
    ----------
    a : int
        The first,
        note: wrapped.
    b
        The second.

    Returns
    -------
    The sum.
    """

@tool
def sphinx(a: int, b=2):
    """Adds.

    :param int a: The first,
        note: wrapped.
    :param b: The second.
    :type b: int
    :returns: The sum.
    """
`;

describe.skipIf(lacksSandbox).each([
  ['plain hints', SOURCE],
  [
    'postponed hints, a BOM, CRLF and tabs',
    `\ufefffrom __future__ import annotations${SOURCE}`.replaceAll('\n', '\r\n').replaceAll('    ', '\t'),
  ],
])('a file with %s', (_, source) => {
  let tools: Awaited<ReturnType<typeof loadPythonTools>>;
  beforeAll(async () => {
    tools = await loadPythonTools(folder({ 'shapes.py': source }), { workRoot: folder() });
  });
  const node = { $ref: '#/$defs/Node' };
  const object = (properties, required) => ({
    type: 'object',
    properties,
    required,
    additionalProperties: false,
  });
  const nodeFields = { name: { type: 'string' }, kids: { type: 'array', items: node } };

  it('gets schemas from the hints', () => {
    expect(tools.typed.inputSchema.jsonSchema).toEqual({
      ...object(
        {
          tree: node,
          color: { type: 'string', enum: ['red'], default: 'red' },
          at: { anyOf: [{ type: 'string', format: 'date-time' }, { type: 'null' }], default: null },
          mode: { enum: ['a', 1], default: 'a' },
          pair: {
            type: 'array',
            items: [{ type: 'integer' }, { type: 'number' }],
            minItems: 2,
            maxItems: 2,
            default: [0, 0],
          },
          tags: { type: 'array', items: { type: 'string' }, description: 'Labels.', default: [] },
          counts: {
            type: 'object',
            additionalProperties: { anyOf: [{ type: 'number' }, { type: 'integer' }] },
            default: {},
          },
          paging: { $ref: '#/$defs/Paging', default: {} },
        },
        ['tree'],
      ),
      $defs: { Node: object(nodeFields, ['name']), Paging: object({ limit: { type: 'integer' } }, []) },
    });
    expect(tools.grow.outputSchema.jsonSchema).toEqual({
      ...node,
      $defs: { Node: object(nodeFields, ['name', 'kids']) },
    });
    expect([tools.typed, tools.grow].map(({ metadata }) => metadata.annotations.readOnlyHint)).toEqual([
      true,
      false,
    ]);
  });

  it.each(['google', 'numpy', 'sphinx'])('reads a %s docstring', (name) => {
    expect(tools[name].description).toMatch(/^Adds\.\s+Returns[:\s-]+The sum\.$/);
    expect(tools[name].inputSchema.jsonSchema.properties).toEqual({
      a: { type: 'integer', description: 'The first, note: wrapped.' },
      b: { default: 2, description: 'The second.' },
    });
  });

  it('passes and returns the declared types', async () => {
    const input = {
      tree: { name: 'a', kids: [{ name: 'b' }] },
      color: 'red',
      at: '2024-01-02T03:04:05Z',
      mode: null,
    };
    expect(
      await call(tools.typed, {
        ...input,
        pair: [1, 2],
        tags: ['x'],
        counts: { 3: 4 },
        paging: { limit: 5 },
      }),
    ).toBe(
      "[Node(name='a', kids=[Node(name='b', kids=[])]), <Color.RED: 'red'>, '2024-01-02T03:04:05+00:00', 'a', (1, 2.0), {'x'}, {3: 4}, {'limit': 5}]",
    );
    expect(await call(tools.grow, {})).toEqual({ name: 'a', kids: [{ name: 'b', kids: [] }] });
  });

  it.each([
    [{}, 'tree is missing'],
    [{ tree: { name: 'a', kids: [{ name: 1 }] } }, 'tree.kids[0].name: expected a string, got 1'],
    [{ tree: { name: 'a' }, mode: true }, "mode: expected one of ['a', 1], got True"],
  ])('rejects %j', async (input, message) => {
    await expect(call(tools.typed, input)).rejects.toThrow(`Invalid argument ${message}`);
  });
});
