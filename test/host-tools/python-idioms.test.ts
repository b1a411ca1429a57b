import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { loadPythonTools } from 'monty-code-mode-tools';
import { beforeAll, describe, expect, it } from 'vitest';
import { call, folder, lacksSandbox } from './support/helpers.ts';

const FILES = {
  '__init__.py': '',
  '_shared.py': `
import functools
from monty_tools import tool

RATE = 3

def lookup_tool(function):
    return tool(function, read_only=True)

def admins_only(function):
    @functools.wraps(function)
    def guarded(**arguments):
        raise PermissionError("admins only")
    return guarded
`,
  'team.py': `
import enum, functools, os, sqlite3
from dataclasses import InitVar, dataclass
from datetime import timedelta
from typing import Generic, TypedDict, TypeVar, Union, Unpack
from monty_tools import tool
from ._shared import RATE, admins_only, lookup_tool

T = TypeVar("T")

@dataclass
class User:
    id: int
    seed: InitVar[int] = 0

@dataclass
class Page(Generic[T]):
    items: list[T]

class Options(TypedDict):
    depth: int

class Priority(enum.Enum):
    LOW = enum.auto()
    HIGH = enum.auto()

@lookup_tool
def rate() -> int:
    return RATE

@admins_only
@tool
def wipe() -> str:
    return "wiped"

def query(text: str, key: str) -> str:
    """Ask the index.

    Args:
        text: What to find.
        key: The API key.
    """
    return text + key

tool(functools.partial(query, key="planted"))

@tool
def rows(sql: str) -> list[dict]:
    connection = sqlite3.connect(":memory:")
    connection.row_factory = sqlite3.Row
    try:
        return connection.execute(sql).fetchall()
    except sqlite3.Error as problem:
        raise LookupError("the query failed") from problem

@tool
def show(page: Page[User], path: Union[os.PathLike, None], **options: Unpack[Options]) -> str:
    return repr([page, path, options])

@tool
def page_someone(priority: Priority, wait: timedelta):
    """Page the person on call.

    Args:
        priority: How urgent.
        wait: Before the next try.

    Warning: this wakes them.
    """
`,
};

describe.skipIf(lacksSandbox)("a team's Python", () => {
  let tools: Awaited<ReturnType<typeof loadPythonTools>>;
  beforeAll(async () => {
    tools = await loadPythonTools(folder(FILES), { workRoot: folder() });
  });

  it('may use relative imports, and a decorator of its own around tool', async () => {
    expect(await call(tools.rate, {})).toBe(3);
    expect(tools.rate.metadata.annotations.readOnlyHint).toBe(true);
  });

  it('runs a decorator that is above @tool', async () => {
    await expect(call(tools.wipe, {})).rejects.toThrow('PermissionError: admins only');
  });

  it('hides what a partial has bound, and keeps its docstring', async () => {
    expect(tools.query.description).toBe('Ask the index.');
    expect(tools.query.inputSchema.jsonSchema.properties).toEqual({
      text: { type: 'string', description: 'What to find.' },
    });
    expect(await call(tools.query, { text: 'a' })).toBe('aplanted');
    await expect(call(tools.query, { text: 'a', key: 'mine' })).rejects.toThrow('key is unknown');
  });

  it("keeps a database row's column names", async () => {
    expect(await call(tools.rows, { sql: "select 1 as id, 'x' as name" })).toEqual([{ id: 1, name: 'x' }]);
    await expect(call(tools.rows, { sql: 'select 1 as id, 2 as id' })).rejects.toThrow('repeated column');
  });

  it("gives an exception's cause", async () => {
    await expect(call(tools.rows, { sql: 'select * from absent' })).rejects.toThrow(
      'the query failed\nCaused by sqlite3.OperationalError: no such table: absent',
    );
  });

  it('builds generic classes, paths and unpacked keywords', async () => {
    expect(await call(tools.show, { page: { items: [{ id: 1, seed: 2 }] }, path: 'a', depth: 4 })).toBe(
      "[Page(items=[User(id=1)]), PosixPath('a'), {'depth': 4}]",
    );
  });

  it("keeps a warning after the parameters, an enum's names and a duration's unit", () => {
    const { description, inputSchema } = tools.page_someone;
    expect(description).toMatch(/^Page the person on call\.\s+Warning: this wakes them\.$/);
    expect(inputSchema.jsonSchema.properties).toMatchObject({
      priority: { enum: [1, 2], description: 'How urgent. 1 is LOW, 2 is HIGH.' },
      wait: { description: 'Before the next try. Seconds.' },
    });
  });

  it('may be a link to a file elsewhere, whose neighbours stay hidden', async () => {
    const source =
      'import os\nfrom monty_tools import tool\n@tool\ndef near(path: str): return os.listdir(path)';
    const [elsewhere, directory] = [folder({ 'a.py': source, 'secret.txt': 'planted' }), folder()];
    symlinkSync(join(elsewhere, 'a.py'), join(directory, 'a.py'));
    const { near } = await loadPythonTools(directory, { workRoot: folder() });
    expect(await call(near, { path: elsewhere })).toEqual(['a.py']);
  });

  it('is told why a hint under TYPE_CHECKING fails', async () => {
    const source = 'from monty_tools import tool\n@tool\ndef f(x: "Decimal"): pass';
    await expect(loadPythonTools(folder({ 'a.py': source }), { workRoot: folder() })).rejects.toThrow(
      'import it outside `if TYPE_CHECKING:`',
    );
  });
});
