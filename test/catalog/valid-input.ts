import * as fc from 'fast-check';

// biome-ignore lint/suspicious/noExplicitAny: third-party schemas, read loosely
type Schema = any;

/** Texts for the patterns that real servers use: the first that matches is taken. */
const TEXTS = [
  'text',
  'en-US',
  '2024-01-01to2024-02-01',
  '2024-01-01',
  '12345',
  'abc123',
  '#aabbcc',
  'https://example.com/a',
];

function text({ pattern, minLength = 0, maxLength = Infinity }: Schema): fc.Arbitrary<string> {
  if (!pattern) return fc.string({ minLength, maxLength: Math.min(maxLength, minLength + 8) });
  const known = TEXTS.find((candidate) => new RegExp(pattern).test(candidate));
  return known ? fc.constant(known) : fc.stringMatching(new RegExp(pattern));
}

/** Values that fit a schema, written apart from the product's own reading of schemas. */
export function validInput(schema: Schema, root = schema): fc.Arbitrary<unknown> {
  const of = (inner: Schema) => validInput(inner, root);
  if (schema.$ref)
    return of(
      schema.$ref
        .split('/')
        .slice(1)
        .reduce((node: Schema, key: string) => node[key], root),
    );
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  const { anyOf, oneOf, ...rest } = schema;
  if (anyOf ?? oneOf)
    return fc.oneof(
      ...(anyOf ?? oneOf).map((branch: Schema) =>
        of({ ...rest, ...branch, properties: { ...rest.properties, ...branch.properties } }),
      ),
    );
  if (Array.isArray(schema.type))
    return fc.oneof(...schema.type.map((type: string) => of({ ...schema, type })));
  switch (schema.type) {
    case 'object': {
      const entries = Object.entries(schema.properties ?? {}).map(([key, inner]) => [key, of(inner)]);
      return fc.record(Object.fromEntries(entries), { requiredKeys: schema.required ?? [] });
    }
    case 'array': {
      const minLength = schema.minItems ?? 0;
      return fc.array(of(schema.items ?? {}), {
        minLength,
        maxLength: Math.min(schema.maxItems ?? Infinity, minLength + 2),
      });
    }
    case 'integer':
    case 'number': {
      const min = Math.ceil(schema.minimum ?? (schema.exclusiveMinimum ?? -10) + 1);
      return fc.integer({
        min: Math.max(min, -99),
        max: Math.floor(Math.min(schema.maximum ?? Infinity, Math.max(min, 0) + 99)),
      });
    }
    case 'boolean':
      return fc.boolean();
    case 'null':
      return fc.constant(null);
    default:
      return text(schema);
  }
}
