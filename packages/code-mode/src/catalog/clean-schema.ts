import { isRecord } from '../util/is-record.ts';
import {
  asArray,
  asObject,
  conditionalParts,
  declaredTypes,
  declaredValues,
  perSchema,
  reachable,
  referenceTarget,
  type Schema,
  strings,
} from './schema.ts';

type Clean = Record<string, unknown>;

const COMBINATORS = ['allOf', 'anyOf', 'oneOf'];
const SAME_VALUE = [...COMBINATORS, 'not', 'if', 'then', 'else'];
const SUBSCHEMAS = `not if then else additionalProperties unevaluatedProperties propertyNames items
  additionalItems unevaluatedItems contains`.split(/\s+/);
const NUMBERS = `minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems
  maxItems minContains maxContains minProperties maxProperties`.split(/\s+/);

/**
 * A copy of a schema of any draft that the validator can run without throwing: well-formed keywords only,
 * and every reference a key of `lookup`. What makes no sense is dropped, so it allows more, never less.
 */
export const cleanSchema = perSchema((root) => {
  const lookup: Record<string, Clean> = Object.create(null);
  const keys = new Map<Schema, string>();
  const enclosing = new Set<Schema>();

  function keyOf(target: Schema): string {
    if (!keys.has(target)) keys.set(target, String(keys.size));
    return keys.get(target) as string;
  }

  function clean(schema: unknown): Clean {
    if (schema === false) return { not: {} };
    if (!isRecord(schema)) return {};
    if (enclosing.has(schema)) return { $ref: keyOf(schema) };
    enclosing.add(schema);
    const copy = { ...assertions(schema), ...subschemas(schema, clean) };
    enclosing.delete(schema);
    const target = referenceTarget(schema, root);
    // A reference that leads back here without entering the value would never end.
    if (isRecord(target) && !reachable([target], root, SAME_VALUE).includes(schema))
      copy.$ref = keyOf(target);
    return schema.nullable === true && (copy.$ref || COMBINATORS.some((keyword) => copy[keyword]))
      ? { anyOf: [copy, { type: 'null' }] }
      : copy;
  }

  const schema = clean(root);
  for (const [target, key] of keys) lookup[key] = clean(target);
  if (root.additionalProperties === false) {
    // The MCP client closes every root, also one whose keys are named only in its branches or in `required`.
    const parts = reachable([root], root, SAME_VALUE);
    const declared = [...parts, ...conditionalParts(parts, root)].flatMap((part) => [
      ...Object.keys(asObject(part.properties)),
      ...strings(part.required),
    ]);
    schema.properties = {
      ...Object.fromEntries(declared.map((key) => [key, {}])),
      ...asObject(schema.properties),
    };
  }
  return { schema, lookup };
});

/** `format` is left out: it is an annotation by default, and servers take more than their formats say. */
function assertions(schema: Schema): Clean {
  const copy: Clean = {
    type: declaredTypes(schema),
    enum: declaredValues(schema),
    required: Array.isArray(schema.required) ? strings(schema.required) : undefined,
    pattern: usablePattern(schema.pattern),
    uniqueItems: schema.uniqueItems === true,
  };
  for (const keyword of NUMBERS) if (typeof schema[keyword] === 'number') copy[keyword] = schema[keyword];
  if (Number(copy.multipleOf) <= 0) copy.multipleOf = undefined;
  // Draft 4 marks a bound as exclusive with a flag.
  if (schema.exclusiveMinimum === true) copy.exclusiveMinimum = copy.minimum;
  if (schema.exclusiveMaximum === true) copy.exclusiveMaximum = copy.maximum;
  return copy;
}

function subschemas(schema: Schema, clean: (schema: unknown) => Clean): Clean {
  const copy: Clean = {};
  const cleanEach = (map: Schema) =>
    Object.fromEntries(
      Object.entries(map).map(([key, value]) => [
        key.toWellFormed(),
        Array.isArray(value) ? strings(value) : clean(value),
      ]),
    );
  for (const keyword of SUBSCHEMAS) {
    const value = schema[keyword];
    if (isRecord(value) || typeof value === 'boolean') copy[keyword] = clean(value);
  }
  for (const keyword of [...COMBINATORS, 'prefixItems', 'items']) {
    const list = asArray(schema[keyword]);
    if (list.length > 0) copy[keyword] = list.map(clean);
  }
  if (isRecord(schema.properties)) copy.properties = cleanEach(schema.properties);
  // The older keyword takes both kinds of entry, so neither can be in the wrong place.
  const dependencies = [schema.dependencies, schema.dependentRequired, schema.dependentSchemas].filter(
    isRecord,
  );
  if (dependencies.length > 0)
    copy.dependencies = cleanEach(Object.fromEntries(dependencies.flatMap(Object.entries)));
  const patterns = Object.entries(asObject(schema.patternProperties));
  if (patterns.some(([pattern]) => usablePattern(pattern) === undefined)) {
    copy.additionalProperties = copy.unevaluatedProperties = undefined;
  } else if (patterns.length > 0) {
    copy.patternProperties = Object.fromEntries(
      patterns.map(([key, value]) => [usablePattern(key), clean(value)]),
    );
  }
  return copy;
}

/** The validator compiles in Unicode mode, which refuses needless escapes such as `\_` and `\-`. */
function usablePattern(pattern: unknown): string | undefined {
  if (typeof pattern !== 'string') return undefined;
  const repaired = pattern.replace(/\\(.)/gs, (escaped, char: string) =>
    /[ !"#%&',\-:;<=>@_`~]/.test(char) ? `\\x${char.charCodeAt(0).toString(16)}` : escaped,
  );
  return [pattern, repaired].find((candidate) => {
    try {
      return Boolean(new RegExp(candidate, 'u'));
    } catch {
      return false;
    }
  });
}
