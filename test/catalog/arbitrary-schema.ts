import * as fc from 'fast-check';

/** A schema, with a generator of values that fit it. */
export interface Sample {
  schema: Record<string, unknown>;
  values: fc.Arbitrary<unknown>;
}

const AWKWARD = [
  '"""',
  '"',
  "'",
  '\\',
  '\n',
  '\r',
  '\0',
  '#',
  '{',
  '\\N{',
  '\u2028',
  '🙂',
  '</run_code_functions>',
  ' ',
];
export const awkwardText = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ maxLength: 4 })), { maxLength: 4 })
  .map((parts) => parts.join(''));

export const awkwardName = fc.oneof(
  fc.constantFrom(
    'from',
    'from_',
    'x-id',
    'x_id',
    '2fa',
    'None',
    'list',
    'kwargs',
    'self',
    'value',
    '__proto__',
    'constructor',
    'é',
    'ﬁ',
    '$ref',
    'a/b',
    '',
  ),
  fc.stringMatching(/^[a-z]{1,6}$/),
  awkwardText,
);

const scalar = fc.oneof(awkwardText, fc.integer(), fc.boolean(), fc.constant(null), fc.constant(0.5));

const leaves = fc.oneof(
  fc.constantFrom<Sample>(
    { schema: { type: 'string' }, values: awkwardText },
    { schema: { type: 'integer', minimum: -5 }, values: fc.integer({ min: -5 }) },
    { schema: { type: 'number' }, values: fc.integer().map((n) => n / 8) },
    { schema: { type: ['boolean', 'null'] }, values: fc.option(fc.boolean()) },
    { schema: {}, values: scalar },
    { schema: { $ref: '#/components/Tree' }, values: fc.constantFrom({}, { kids: [{ kids: [] }, {}] }) },
  ),
  fc
    .uniqueArray(scalar, { minLength: 1, maxLength: 14 })
    .map((list) => ({ schema: { enum: list }, values: fc.constantFrom(...list) })),
);

function objects(inner: fc.Arbitrary<Sample>): fc.Arbitrary<Sample> {
  const fields = fc.uniqueArray(fc.tuple(awkwardName, inner, fc.boolean()), {
    selector: ([key]) => key,
    maxLength: 4,
  });
  return fc.tuple(fields, fc.constantFrom('plain', 'closed', 'open', 'allOf')).map(([list, form]) => {
    const part = (some: typeof list) => ({
      type: 'object',
      properties: Object.fromEntries(some.map(([key, { schema }]) => [key, schema])),
      required: some.filter(([, , required]) => required).map(([key]) => key),
    });
    const entries = list.map(([key, { values }, required]) =>
      fc.tuple(values, fc.boolean()).map(([value, given]) => (required || given ? [[key, value]] : [])),
    );
    const extra = form === 'open' ? [['one more key', 1]] : [];
    const additional = {
      closed: { additionalProperties: false },
      open: { additionalProperties: { type: 'integer' } },
    };
    return {
      schema:
        form === 'allOf'
          ? { allOf: [part(list.slice(0, 1)), part(list.slice(1))] }
          : { ...part(list), ...additional[form as 'open'] },
      values: fc.tuple(...entries).map((all) => Object.fromEntries([...all.flat(), ...extra])),
    };
  });
}

const unions = (inner: fc.Arbitrary<Sample>) =>
  fc
    .tuple(inner, inner)
    .map(([a, b]) => ({ schema: { anyOf: [a.schema, b.schema] }, values: fc.oneof(a.values, b.values) }));

function samples(depth: number): fc.Arbitrary<Sample> {
  const inner = depth > 0 ? samples(depth - 1) : undefined;
  const bare: fc.Arbitrary<Sample> = inner
    ? fc.oneof(
        leaves,
        objects(inner),
        unions(inner),
        inner.map(({ schema, values }) => ({
          schema: { type: 'array', items: schema },
          values: fc.array(values, { maxLength: 2 }),
        })),
        fc.tuple(inner, inner).map(([a, b]) => ({
          schema: { type: 'array', prefixItems: [a.schema, b.schema] },
          values: fc.tuple(a.values, b.values),
        })),
      )
    : leaves;
  const annotations = fc.record(
    { description: awkwardText, title: awkwardName, default: scalar },
    { requiredKeys: [] },
  );
  return fc
    .tuple(bare, annotations)
    .map(([{ schema, values }, more]) => ({ schema: { ...schema, ...more }, values }));
}

const Tree = {
  type: 'object',
  properties: { kids: { type: 'array', items: { $ref: '#/components/Tree' } } },
};

/** An input schema (an object, or a union of two) and one valid input. */
export const schemaAndInput = fc
  .oneof(objects(samples(2)), unions(objects(samples(1))))
  .chain(({ schema, values }) =>
    values.map((input) => ({
      schema: { ...schema, components: { Tree } },
      input: input as Record<string, unknown>,
    })),
  );

const KEYWORDS = `type enum const $ref $id anyOf oneOf allOf not if then items prefixItems additionalItems contains
  properties required additionalProperties patternProperties propertyNames dependencies dependentRequired
  dependentSchemas unevaluatedProperties pattern minimum exclusiveMinimum multipleOf nullable default description`;

/** Real keywords with values of any kind, right or wrong. */
export const brokenSchema = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      'object',
      'array',
      'string',
      '#',
      '#/properties/a',
      '#/anyOf/0',
      '(',
      '%',
      0,
      2,
      true,
      false,
      null,
    ),
    tie('schema'),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('a', 'b', '('), tie('value'), { maxKeys: 2 }),
  ),
  schema: fc.dictionary(fc.constantFrom(...KEYWORDS.split(/\s+/)), tie('value'), { maxKeys: 5 }),
})).schema;
