import { toBase64 } from '../../util/base64.ts';
import { ValueError } from './value-error.ts';

/**
 * A value as text for Python's `json.loads`, which is several times faster than protocol values. With
 * `hasFixes` the text is `[[value], fixes]`, where each fix is the path of bytes or of a dict sent as pairs.
 */
export interface Payload {
  json: string;
  hasFixes: boolean;
  /** Whether `json` is also JSON to JavaScript, which has no NaN and rounds huge integers. */
  isStrict?: boolean;
}

const MAX_DEPTH = 100;
/** `JSON.stringify` escapes only the surrogates that lack their other half. */
const LONE_SURROGATE = /\\ud[89a-f]/;

export function toPayload(value: unknown): Payload {
  if (isPlainJson(value, 0)) {
    const json = JSON.stringify(value) ?? 'null';
    if (!LONE_SURROGATE.test(json)) return { json, hasFixes: false, isStrict: true };
  }
  const writer = new PayloadWriter();
  const json = writer.write(value, 0);
  if (writer.fixes.length === 0) return { json, hasFixes: false };
  return { json: `[[${json}],[${writer.fixes.join(',')}]]`, hasFixes: true };
}

/** Whether `JSON.stringify` loses nothing of the value. */
export function isPlainJson(value: unknown, depth = 0): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return typeof value !== 'bigint';
  if (depth >= MAX_DEPTH) return false;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++)
      if (!isPlainJson(value[index], depth + 1)) return false;
    return true;
  }
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype !== Object.prototype && prototype !== null) return prototype === Date.prototype;
  for (const key in value) {
    const item = (value as Record<string, unknown>)[key];
    if (typeof item === 'function' || !isPlainJson(item, depth + 1)) return false;
  }
  return true;
}

/** Reduces the platform's containers and classes to bytes, arrays, maps and plain objects. */
export function simplify(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Uint8Array || value instanceof Map || Array.isArray(value)) return value;
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (value instanceof DataView) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof Set || ArrayBuffer.isView(value)) return [...(value as Iterable<unknown>)];
  if ('toJSON' in value && typeof value.toJSON === 'function') return value.toJSON();
  if (value instanceof Error) return { ...value, name: value.name, message: value.message };
  return value instanceof RegExp ? String(value) : value;
}

export const isOmitted = (value: unknown): boolean =>
  value === undefined || typeof value === 'function' || typeof value === 'symbol';

const quote = (text: string): string => JSON.stringify(text.toWellFormed());

class PayloadWriter {
  readonly fixes: string[] = [];
  /** As JSON texts, from the list that holds the root. */
  readonly #path: string[] = ['0'];

  write(original: unknown, depth: number): string {
    const value = simplify(original);
    if (value === null || isOmitted(value)) return 'null';
    if (typeof value === 'string') return quote(value);
    // Python reads NaN, Infinity and integers of any size.
    if (typeof value !== 'object') return String(value);
    if (value instanceof Uint8Array) return this.#fixed('bytes', `"${toBase64(value)}"`);
    if (depth >= MAX_DEPTH) {
      throw new ValueError(`it is circular, or nested more than ${MAX_DEPTH} levels deep`);
    }
    if (Array.isArray(value)) return this.#array(value, depth);
    if (!(value instanceof Map)) return this.#object(Object.entries(value), depth);
    const entries = [...value].map(([key, item]): [unknown, unknown] => [simplify(key), item]);
    if (entries.every(([key]) => typeof key === 'string'))
      return this.#object(entries as [string, unknown][], depth);
    if (entries.some(([key]) => typeof key === 'object' && key !== null && !(key instanceof Uint8Array))) {
      throw new ValueError('it holds a Map with objects as keys');
    }
    return this.#fixed('pairs', this.#array(entries, depth));
  }

  #array(items: unknown[], depth: number): string {
    return `[${Array.from(items, (item, index) => this.#child(String(index), item, depth)).join(',')}]`;
  }

  #object(entries: [string, unknown][], depth: number): string {
    const members = new Map<string, string>();
    for (const [name, item] of entries) {
      if (isOmitted(item)) continue;
      const key = quote(name);
      if (members.has(key)) throw new ValueError(`two of its keys would both be ${key}`);
      members.set(key, `${key}:${this.#child(key, item, depth)}`);
    }
    return `{${[...members.values()].join(',')}}`;
  }

  #child(key: string, item: unknown, depth: number): string {
    this.#path.push(key);
    const json = this.write(item, depth + 1);
    this.#path.pop();
    return json;
  }

  #fixed(kind: 'bytes' | 'pairs', json: string): string {
    this.fixes.push(`[[${this.#path.join(',')}],"${kind}"]`);
    return json;
  }
}
