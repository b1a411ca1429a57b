import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { awkwardName, awkwardText, brokenSchema, schemaAndInput } from './arbitrary-schema.ts';
import { catalogOf, functionOf, montySyntaxError, spec, stubsIn } from './support.ts';

const runs = (numRuns: number) => ({ seed: 1, numRuns: numRuns * Number(process.env.PROPERTY_SCALE ?? 1) });

it('writes stubs that Monty parses, whatever the names, texts and schemas', async () => {
  const tool = fc
    .tuple(awkwardName, awkwardText, schemaAndInput, schemaAndInput)
    .map(([name, description, { schema, input }, output]) =>
      spec(name, schema, { description, outputSchema: output.schema, inputExamples: [input] }),
    );
  await fc.assert(
    fc.asyncProperty(fc.array(tool, { minLength: 1, maxLength: 3 }), async (specs) => {
      const stubs = stubsIn(catalogOf(specs, Infinity).prompt());
      expect(await montySyntaxError(stubs), stubs).toBeUndefined();
      expect(stubs.match(/^async def /gm)).toHaveLength(specs.length);
    }),
    runs(150),
  );
});

it('binds and validates every valid input unchanged', async () => {
  await fc.assert(
    fc.property(schemaAndInput, ({ schema, input }) => {
      const f = functionOf(schema);
      expect(f.checkCall([], Object.entries(input), false)).toBeUndefined();
      const bound = f.toInput([], input);
      expect(JSON.stringify(bound)).toBe(JSON.stringify({ ok: true, input }));
      expect(f.validate(input).ok).toBe(true);
    }),
    runs(500),
  );
});

it('gives a stub and a verdict for a malformed schema', async () => {
  const input = fc.dictionary(fc.constantFrom('a', 'b'), fc.jsonValue({ maxDepth: 2 }));
  await fc.assert(
    fc.asyncProperty(brokenSchema, input, async (schema, keywords) => {
      const f = functionOf(schema, { outputSchema: schema });
      expect(await montySyntaxError(f.signature()), f.signature()).toBeUndefined();
      const verdict = f.validate(keywords);
      if (!verdict.ok) expect(verdict.message).not.toMatch(/too deeply|undefined/);
      const bound = f.toInput([], keywords);
      if (bound.ok && f.validate(bound.input).ok)
        expect(f.checkCall([], Object.entries(keywords), false)).toBeUndefined();
    }),
    runs(300),
  );
});
