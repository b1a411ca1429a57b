import { mcpTools } from 'monty-code-mode/mcp';
import { expect, it } from 'vitest';
import { evaluate, run } from '../support/tools.ts';
import { connect, text } from './servers.ts';

const str = { type: 'string' };
const object = (properties, more = {}) => ({ type: 'object', properties, ...more });
const echoing = (inputSchema) =>
  connect({ tools: { f: { inputSchema, result: (input) => ({ content: [text(JSON.stringify(input))] }) } } });
const signature = async (schema) =>
  evaluate('await search_tools("f")', await (await echoing(schema)).tools());

// As JSON, since an object with a `then` key is taken for a promise by the linter.
const conditional = JSON.parse(`{
  "if": { "properties": { "kind": { "const": "card" } } },
  "then": { "properties": { "cvc": { "type": "integer", "description": "On the back" } }, "required": ["cvc"] },
  "else": { "properties": { "iban": { "type": "string" } } }
}`);

it.each([
  ['a required key with no schema', object({ q: str }, { required: ['token'] }), { token: 't' }],
  ['a key that only `then` declares', object({ kind: str }, conditional), { kind: 'card', cvc: 123 }],
  ['a key that only `else` declares', object({}, { allOf: [conditional] }), { kind: 'bank', iban: 'DE' }],
  [
    'a dependent key',
    object({ a: str }, { dependentSchemas: { a: object({ b: str }) } }),
    { a: 'x', b: 'y' },
  ],
  ['an enum beside `items`', object({ a: { type: 'array', items: str, enum: ['x', 'y'] } }), { a: ['y'] }],
  ['an integer whose enum is text', object({ n: { type: 'integer', enum: ['1', '2'] } }), { n: 2 }],
])('a server gets %s', async (_, schema, input) => {
  const tools = await (await echoing(schema)).tools();
  expect(await evaluate(`await f(**${JSON.stringify(input)})`, tools)).toEqual(input);
});

it.each([
  object({ a: str }, { additionalProperties: true }),
  { type: 'object', additionalProperties: { type: 'integer' } },
  { type: 'object' },
])('mcpTools keeps the root of %j open', async (schema) => {
  expect(await evaluate('await s_f(z=1)', await mcpTools({ s: await echoing(schema) }))).toEqual({ z: 1 });
});

it.each([
  [object({ a: str }), 'z=1', "unexpected keyword argument 'z'"],
  [{ type: 'object', additionalProperties: str }, 'z=1', 'z: expected str, got 1'],
  [object({ kind: str }, conditional), 'kind="card"', 'missing "cvc"'],
  [
    object({ m: { type: 'object', propertyNames: { enum: ['x'] } } }),
    'm={"z": "a"}',
    'm: property name "z" is not allowed\n',
  ],
])('mcpTools still refuses a wrong call (%#)', async (schema, given, message) => {
  const { error } = await run(`await s_f(${given})`, await mcpTools({ s: await echoing(schema) }));
  expect(error.message).toContain(message);
});

it('refuses bytes, which JSON would garble, and names ways that work', async () => {
  const tools = await (await echoing(object({ data: str, more: {} }))).tools();
  for (const given of ['data=b"abc"', 'more={"parts": ["abc".encode()]}'])
    expect((await run(`await f(${given})`, tools)).error.message).toContain('an MCP server takes no bytes');
  const advised = 'import base64\nawait f(data=b"abc".decode(), more=base64.b64encode(b"abc").decode())';
  expect(await evaluate(advised, tools)).toEqual({ data: 'abc', more: 'YWJj' });
});

it.each([
  [{ oneOf: [1, 2].map((n) => ({ const: n, title: n === 1 ? 'Low' : 'High' })) }, '# 1: Low; 2: High'],
  [{ type: 'string', examples: ['2024-W01', '2024-W02'] }, '# (e.g. "2024-W01")'],
  [{ type: 'string', contentEncoding: 'base64' }, '# (base64)'],
  [{ type: 'integer', multipleOf: 15 }, '# (multiple of 15)'],
  [{ type: 'object', propertyNames: { enum: ['en', 'fr'] } }, '# (keys "en" or "fr")'],
  [{ type: 'array', items: str, enum: ['x', 'y'] }, 'list[str] = None, # (one of "x" or "y")'],
])('the signature says what a type cannot (%#)', async (schema, note) => {
  expect(await signature(object({ a: schema }))).toContain(note);
});

it('the signature has conditional keys, and says which keys are alternatives', async () => {
  expect(await signature(object({ kind: str }, conditional))).toContain('cvc: int = None, # On the back');
  const oneOf = [{ required: ['id'] }, { required: ['owner', 'name'] }];
  expect(await signature(object({ id: str, owner: str, name: str }, { oneOf }))).toContain(
    'needs exactly one of: id | owner + name',
  );
});
