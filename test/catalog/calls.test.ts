import { jsonSchema, tool } from 'ai';
import * as fc from 'fast-check';
import { createRepl } from 'monty-code-mode';
import { describe, expect, it } from 'vitest';
import { pythonLiteral } from '../../packages/code-mode/src/catalog/python-text.ts';
import { lacksOutsideData } from '../support/requirements.ts';
import { schemaAndInput } from './arbitrary-schema.ts';
import { object, realCatalogs, str } from './support.ts';
import { validInput } from './valid-input.ts';

/** Calls a tool once for each input, written out as literals so that the type check sees every value. */
async function expectToArrive(schema: object, inputs: unknown[]) {
  const received: unknown[] = [];
  const f = tool({ inputSchema: jsonSchema(schema), execute: async (input) => received.push(input) });
  const repl = createRepl({ f }, { onWarning() {} });
  const code = inputs.map((input) => `await f(**${pythonLiteral(input)})`).join('\n');
  const output = await repl.run(code);
  await repl.close();
  expect(output.status === 'error' ? output.error.message : output.status, code).toBe('done');
  expect(JSON.stringify(received)).toBe(JSON.stringify(inputs));
}

it('takes any valid input past the type check to execute, unchanged', async () => {
  const property = fc.asyncProperty(schemaAndInput, ({ schema, input }) => expectToArrive(schema, [input]));
  await fc.assert(property, { seed: 2, numRuns: 150 });
});

describe.skipIf(lacksOutsideData('catalogs'))('the tools of real MCP servers', () => {
  it('get generated inputs unchanged', async () => {
    for (const { inputSchema } of realCatalogs().flatMap(({ tools }) => tools)) {
      await expectToArrive(inputSchema, await fc.sample(validInput(inputSchema), { seed: 3, numRuns: 5 }));
    }
  });
});

it('lets a script search, and call a function that the prompt only names', async () => {
  const forecast = tool({
    description: 'The weather in a city.',
    inputSchema: jsonSchema<{ city: string }>(object({ city: str }, ['city']) as object),
    execute: async ({ city }) => `Sun in ${city}`,
  });
  const repl = createRepl({ forecast }, { catalog: { maxChars: 10 }, onWarning() {} });
  expect(await repl.run('await search_tools("weather", 1)')).toMatchObject({
    result: expect.stringContaining('async def forecast(*, city: str)'),
  });
  expect(await repl.run('await forecast(city="Oslo")')).toMatchObject({ result: 'Sun in Oslo' });
  await repl.close();
});
