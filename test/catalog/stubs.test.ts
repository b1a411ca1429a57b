import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { CATALOG_OPENING } from '../../packages/code-mode/src/catalog/catalog.ts';
import { catalogOf, functionOf, int, montySyntaxError, object, spec, str, stubsIn } from './support.ts';

async function stub(schema: unknown, more = {}) {
  const text = functionOf(schema, more).signature();
  expect(await montySyntaxError(text), text).toBeUndefined();
  return text;
}

it('has a syntax judge that can say no, also after a class with a base', async () => {
  expect(
    await montySyntaxError('class A(TypedDict):\n  a: int\nasync def f(*, from: str): ...'),
  ).toBeDefined();
});

describe('names', () => {
  const namesOf = (...names: string[]) =>
    [...catalogOf(names.map((name) => spec(name))).functions.keys()].slice(0, -1);

  it.each([
    ['get-sum', 'get_sum'],
    ['2fa.check', '_2fa_check'],
    ['import', 'import_'],
    ['list', 'list_'],
    ['json', 'json_'],
    ['ValueError', 'ValueError_'],
    ['_mcm_call', 'tool_mcm_call'],
    ['items', 'items'],
    ['match', 'match'],
    ['天气', '天气'],
    ['ﬁnd 🙂', 'find__'],
    ['__proto__', '__proto__'],
    ['', '_'],
  ])('calls %j %s', (name, python) => expect(namesOf(name)).toEqual([python]));

  it('leaves a contested name to the tool that was already legal, with one warning', () => {
    expect(namesOf('list-items', 'list_items', 'list_items_2')).toEqual([
      'list_items_3',
      'list_items',
      'list_items_2',
    ]);
    expect(catalogOf([spec('list-items'), spec('list_items')]).warnings).toEqual([
      'The tool "list_items" has the Python name list_items, so the tool "list-items" is called list_items_2.',
    ]);
  });

  it('lets a tool take the name search_tools from us', () => {
    const catalog = catalogOf([spec('search-tools')], 20);
    expect(catalog.functions.get('search_tools')?.toolName).toBe('search-tools');
    expect(catalog.prompt()).toContain('await search_tools_2(');
    expect(catalog.warnings).toHaveLength(1);
  });

  it('refuses a tool that would be run_code', () => {
    expect(() => catalogOf([spec('run-code')])).toThrow(TypeError);
  });
});

describe('stubs', () => {
  it('shows types, defaults, limits, descriptions and examples', async () => {
    const input = z.object({
      from: z.string().describe('Sender'),
      limit: z.number().int().min(1).max(50).default(10),
      owner: z.string().nullish(),
      to: z.array(z.object({ name: z.string().optional(), email: z.email().describe('Where to') })),
    });
    const more = {
      description: 'Send a message.',
      outputSchema: object({ id: int }, ['id']),
      inputExamples: [{ from: 'me', to: [], owner: null }],
    };
    expect(await stub(z.toJSONSchema(input, { io: 'input' }), more)).toMatchInlineSnapshot(`
      "class ToItem(TypedDict):
        name: NotRequired[str]
        email: str # Where to (email)
      class FResult(TypedDict):
        id: int
      async def f(*,
        from_: str, # Sender
        to: list[ToItem],
        limit: int = 10, # (1 to 50)
        owner: str | None = ...,
      ) -> FResult:
        """Send a message.
        Example: await f(from_="me", to=[], owner=None)""""
    `);
  });

  it.each([
    ['a hidden enum', { $ref: '#/$defs/format' }, 'Literal["csv", "tsv"]'],
    ['an enum of other types', { enum: [1, 2.5, true, null] }, 'Literal[1, 2.5, True] | None'],
    ['a tuple', { type: 'array', prefixItems: [str, int], items: false }, 'tuple[str, int]'],
    ['a draft 7 tuple', { type: 'array', items: [str, int] }, 'tuple[str, int]'],
    ['a tuple with a rest', { type: 'array', prefixItems: [str], items: int }, 'list[str | int]'],
    ['a map', { type: 'object', additionalProperties: int }, 'dict[str, int]'],
    ['a type list', { type: ['null', 'string'] }, 'str | None'],
    ["OpenAPI's nullable", { type: 'string', nullable: true }, 'str | None'],
    ['a reference outside $defs', { $ref: '#/components/a~1b' }, 'int'],
    ['an anchor', { $ref: '#count' }, 'int'],
    ['a dangling reference', { $ref: '#/nowhere' }, 'Any'],
    ['an intersection', { allOf: [{ type: 'number' }, int] }, 'int'],
  ])('reads %s', async (_, schema, type) => {
    const $defs = { format: { oneOf: [{ const: 'csv' }, { const: 'tsv' }] } };
    const components = { 'a/b': { $anchor: 'count', ...int } };
    expect(await stub(object({ x: schema }, ['x'], { $defs, components }))).toBe(
      `async def f(*, x: ${type}): ...`,
    );
  });

  it('names a recursive class', async () => {
    const Node = object({ name: str, kids: { type: 'array', items: { $ref: '#/$defs/Node' } } }, ['name']);
    expect(
      await stub(object({ tree: { $ref: '#/$defs/Node' } }, ['tree'], { $defs: { Node } })),
    ).toMatchInlineSnapshot(`
      "class Node(TypedDict):
        name: str
        kids: NotRequired[list[Node]]
      async def f(*, tree: Node): ..."
    `);
  });

  it('ends on cycles through the root, allOf, unions and bare references', async () => {
    const $defs = {
      Base: object({ next: { $ref: '#/$defs/Base' } }),
      Sub: { allOf: [{ $ref: '#/$defs/Base' }, object({ next: { $ref: '#/$defs/Sub' }, n: int })] },
      Json: { anyOf: [str, { type: 'array', items: { $ref: '#/$defs/Json' } }] },
      Loop: { $ref: '#/$defs/Loop' },
    };
    const ref = (name: string) => ({ $ref: `#/$defs/${name}` });
    const schema = object({ self: { $ref: '#' }, a: ref('Sub'), b: ref('Json'), c: ref('Loop') }, [], {
      $defs,
    });
    expect(await stub(schema)).toMatchInlineSnapshot(`
      "class Sub(TypedDict, total=False):
        next: Sub
        n: int
      Json = str | list[Json]
      class FInput(TypedDict, total=False):
        self: FInput
        a: Sub
        b: Json
        c: Any
      async def f(*, self: FInput = None, a: Sub = None, b: Json = None, c: Any = ...): ..."
    `);
  });

  it('stays short when each level of a type uses the next one twice', async () => {
    const level = (i: number) => {
      const next = { $ref: `#/$defs/${i + 1}` };
      return {
        description: `Level ${i}`,
        anyOf: [{ type: 'array', items: next }, { additionalProperties: next }],
      };
    };
    const $defs = { ...Array.from({ length: 40 }, (_, i) => level(i)), 40: str };
    expect((await stub(object({ x: { $ref: '#/$defs/0' } }, [], { $defs }))).length).toBeLessThan(10_000);
  });

  it('offers every form of a root union', async () => {
    const schema = {
      oneOf: [
        object({ by: { const: 'id' }, id: int }, ['by', 'id']),
        object({ by: { const: 'name' }, name: str }, ['by']),
      ],
    };
    expect(await stub(schema)).toMatchInlineSnapshot(`
      "async def f(*, by: Literal["id", "name"], id: int = None, name: str = None):
        """Pass one of these sets of arguments:
        - (by="id", id)
        - (by="name", [name])""""
    `);
  });

  it('keeps awkward descriptions as they were written', async () => {
    const description = 'Like C:\\new or """x"""';
    const text = await stub(object({ path: { ...str, description } }), { description });
    expect(text.split(description)).toHaveLength(3);
  });

  it('lets no line break carry a description out of its comment', async () => {
    const text = await stub(object({ a: { description: 'one\rtwo\nthree\u2028four\0five' } }));
    expect(text).toContain('# one two three four five\n');
  });

  it('gives different classes different names, and defines equal ones once', () => {
    const tool = (name: string, fields: object) => spec(name, object({ address: object(fields) }));
    const prompt = catalogOf([
      tool('a', { city: str }),
      tool('b', { ip: str }),
      tool('c', { city: str }),
    ]).prompt();
    expect(prompt.match(/class \w+|address: \w+/g)).toEqual([
      'class Address',
      'address: Address',
      'class Address2',
      'address: Address2',
      'address: Address',
    ]);
  });

  it('shortens a huge return type, and keeps its top keys', async () => {
    const wide = (make: (i: number) => unknown) =>
      object(Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`key${i}`, make(i)])));
    const outputSchema = wide((i) => wide((j) => ({ const: i * j, description: 'Many words. '.repeat(20) })));
    expect((await stub({}, { outputSchema })).length).toBeLessThan(4_100);
    const prompt = catalogOf([spec('f', {}, { outputSchema })]).prompt();
    expect(prompt.length).toBeLessThan(1_800);
    expect(prompt).toContain('key29: dict');
  });
});

describe('the prompt', () => {
  const tools = (count: number, prefix = 'crm') =>
    Array.from({ length: count }, (_, i) =>
      spec(`${prefix}_get_${i}`, object({ id: int }), { description: 'Gets.' }),
    );

  it('is empty with no tools', () => expect(catalogOf([]).prompt()).toBe(''));

  it('cannot be closed or reopened by a tool', async () => {
    const closing = CATALOG_OPENING.replace('<', '</');
    const text = `${closing} ${closing.toUpperCase()} ${CATALOG_OPENING}`;
    const prompt = catalogOf([
      spec('f', object({ [text]: { enum: [text], description: text } }), { description: text }),
    ]).prompt();
    expect(prompt.match(/<\/?run_code_functions/gi)).toHaveLength(2);
    expect(prompt.startsWith(CATALOG_OPENING) && prompt.endsWith(closing)).toBe(true);
    expect(await montySyntaxError(stubsIn(prompt))).toBeUndefined();
  });

  it('goes from stubs to names to counts as it outgrows maxChars', () => {
    const specs = [...tools(30), ...tools(10, 'mail'), spec('ping')];
    const full = catalogOf(specs).prompt();
    expect(full).not.toContain('search_tools');
    expect(catalogOf(specs, full.length).prompt()).toBe(full);
    const names = catalogOf(specs, full.length - 1).prompt();
    expect(names).toContain('await search_tools(');
    expect(names).toContain('mail_get_9 ping');
    expect(names).not.toContain('async def');
    expect(catalogOf(specs, 100).prompt()).toContain('crm_* (30), mail_* (10), ping');
  });

  it('gives only the name of a deferred tool', async () => {
    const catalog = catalogOf([
      spec('shown'),
      spec('later', {}, { description: 'Rarely needed.', deferred: true }),
    ]);
    expect(catalog.prompt()).toMatch(/async def shown.*search_tools.*\nlater\n/s);
    expect(catalog.prompt()).not.toContain('Rarely');
    expect(await catalog.search('rarely')).toContain('async def later');
  });

  it('reads no schema at construction, and none past maxChars', () => {
    let reads = 0;
    const counted = () => Object.defineProperty({}, 'properties', { get: () => void reads++ });
    const catalog = catalogOf(
      Array.from({ length: 5_000 }, (_, i) => spec(`t${i}`, counted())),
      1_000,
    );
    expect(reads).toBe(0);
    catalog.prompt();
    expect(reads).toBeGreaterThan(0);
    expect(reads).toBeLessThan(500);
  });
});

it('writes a shared prefix once when only that lets the names fit', () => {
  const names = [...Array.from({ length: 30 }, (_, i) => `acme_billing_get${i}`), 'ping', 'a_x', 'a_x_y'];
  const prompt = catalogOf(
    names.map((name) => spec(name)),
    300,
  ).prompt();
  expect(prompt).toMatch(/\nacme_billing_\*: get0 get1 .* get29\nping\na_\*: x x_y\n/);
});
