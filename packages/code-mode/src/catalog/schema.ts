import { isRecord } from '../util/is-record.ts';

/** A JSON Schema of any draft, as a third party wrote it: no keyword is sure to have the right type. */
export type Schema = Readonly<Record<string, unknown>>;

export const asArray = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

export const asObject = (value: unknown): Schema => (isRecord(value) ? value : {});

export const strings = (value: unknown): string[] =>
  asArray(value).filter((item) => typeof item === 'string');

const JSON_TYPES = new Set(['string', 'integer', 'number', 'boolean', 'array', 'object', 'null']);

/** What `type` allows, with OpenAPI's `nullable`. A type that JSON Schema lacks allows anything. */
export function declaredTypes(schema: Schema): string[] | undefined {
  const types = strings([schema.type].flat());
  if (types.length === 0 || !types.every((type) => JSON_TYPES.has(type))) return undefined;
  return schema.nullable === true ? [...types, 'null'] : types;
}

function hasType(value: unknown, type: string): boolean {
  if (value === null || Array.isArray(value)) return type === (value === null ? 'null' : 'array');
  return type === typeof value || (type === 'integer' && Number.isInteger(value));
}

/** What `const` or `enum` allows. Values that all contradict `type`, as an enum beside `items`, say nothing. */
export function declaredValues(schema: Schema): readonly unknown[] | undefined {
  const values = schema.const === undefined ? asArray(schema.enum) : [schema.const];
  const types = declaredTypes(schema);
  if (!values.some((value) => types?.some((type) => hasType(value, type)) ?? true)) return undefined;
  return schema.nullable === true && !values.includes(null) ? [...values, null] : values;
}

/** Computes once per schema object, for as long as that object lives. */
export function perSchema<T>(compute: (schema: Schema) => T): (schema: unknown) => T {
  const cache = new WeakMap<Schema, T>();
  return (value) => {
    const schema = asObject(value);
    if (!cache.has(schema)) cache.set(schema, compute(schema));
    return cache.get(schema) as T;
  };
}

const anchorsOf = perSchema((root) => {
  const anchors = new Map<string, Schema>();
  const nodes = new Set<object>([root]);
  for (const node of nodes) {
    if (isRecord(node)) {
      for (const id of strings([node.$id, node.id])) anchors.set(id.replace(/#$/, ''), node);
      for (const anchor of strings([node.$anchor, node.$dynamicAnchor])) anchors.set(`#${anchor}`, node);
    }
    for (const child of Object.values(node)) if (typeof child === 'object' && child) nodes.add(child);
  }
  return anchors;
});

export function pointerSegments(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((segment) => percentDecoded(segment).replaceAll('~1', '/').replaceAll('~0', '~'));
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export const referenceOf = (schema: Schema): string | undefined =>
  strings([schema.$ref, schema.$dynamicRef, schema.$recursiveRef])[0];

/** What a schema's reference points to, or undefined. Nothing is ever fetched. */
export function referenceTarget(schema: Schema, root: Schema): unknown {
  const reference = referenceOf(schema);
  if (reference === undefined) return undefined;
  const [base = '', fragment = ''] = reference.split(/#(.*)/s);
  if (fragment && !fragment.startsWith('/')) return anchorsOf(root).get(`#${fragment}`);
  let node: unknown = base ? anchorsOf(root).get(base) : root;
  for (const key of pointerSegments(fragment)) {
    if (typeof node !== 'object' || node === null || !Object.hasOwn(node, key)) return undefined;
    node = (node as Schema)[key];
  }
  return node;
}

/** The given schemas, and all that apply to the same value through references and the given keywords. */
export function reachable(schemas: readonly unknown[], root: Schema, keywords: readonly string[]): Schema[] {
  const found = new Set(schemas.filter(isRecord));
  for (const schema of found) {
    const next = [referenceTarget(schema, root), ...keywords.flatMap((keyword) => schema[keyword])];
    for (const other of next) if (isRecord(other)) found.add(other);
  }
  return [...found];
}

export const CONDITIONAL_KEYWORDS = ['then', 'else', 'dependentSchemas', 'dependencies'];

/** What applies to the same value as `schemas`, but only under a condition. */
export function conditionalParts(schemas: readonly Schema[], root: Schema): Schema[] {
  const direct = schemas.flatMap((schema) => [
    schema.then,
    schema.else,
    ...Object.values(asObject(schema.dependentSchemas)),
    ...Object.values(asObject(schema.dependencies)),
  ]);
  return reachable(direct, root, ['allOf', 'anyOf', 'oneOf', 'then', 'else']);
}
