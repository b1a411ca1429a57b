import { isInternalName, standInValue } from 'monty-code-mode-python';
import type { PythonEntry, PythonObject, PythonValue } from '../../sandbox/python-value.ts';
import { toBase64 } from '../../util/base64.ts';
import { abbreviate } from '../../util/cut-text.ts';
import { ValueError } from '../../util/value-error.ts';
import { durationText, isoDate, isoTime } from './format-time.ts';

export interface Conversion {
  /** Whether bytes stay a `Uint8Array`. */
  keepBytes: boolean;
  /** Whether huge integers, NaN and the infinities stay numbers. */
  keepNumbers?: boolean;
  /** Whether a value that contains itself is cut there, rather than refused. */
  cutsCycles?: boolean;
  /** Gives the stand-in for a value with no data form, or throws. */
  opaque(repr: string): unknown;
}

export const BYTES_PREFIX = 'base64:';

export const bytesText = (bytes: Uint8Array): string => BYTES_PREFIX + toBase64(bytes);

/** A Python value as JSON data. What JSON cannot hold exactly becomes a faithful string. */
export function fromPython(value: PythonValue, conversion: Conversion): unknown {
  if (typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value))) {
    return conversion.keepNumbers ? value : String(value);
  }
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Uint8Array) return conversion.keepBytes ? value : bytesText(value);
  if (Array.isArray(value)) return value.map((item) => fromPython(item, conversion));
  return fromObject(value, conversion);
}

export function fromEntries(entries: PythonEntry[], conversion: Conversion): Record<string, unknown> {
  const record: Record<string, unknown> = {};
  for (const [pythonKey, item] of entries) {
    const key = typeof pythonKey === 'string' ? pythonKey : keyText(pythonKey, conversion);
    if (Object.hasOwn(record, key)) {
      const shown = JSON.stringify(abbreviate(key, 80));
      throw new ValueError(`two keys of a dict would both be ${shown} in JSON; use keys of one type`);
    }
    const value = fromPython(item, conversion);
    if (key !== '__proto__') record[key] = value;
    else Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
  }
  return record;
}

function keyText(key: PythonValue, { opaque }: Conversion): string {
  const value = fromPython(key, { keepBytes: false, opaque });
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function fromObject(value: PythonObject, conversion: Conversion): unknown {
  switch (value.kind) {
    case 'dict':
      return fromEntries(value.entries, conversion);
    case 'tuple':
    case 'named-tuple':
      return fromPython(value.items, conversion);
    case 'date':
      return isoDate(value);
    case 'time':
      return isoTime(value);
    case 'datetime':
      return `${isoDate(value)}T${isoTime(value)}`;
    case 'timedelta':
      return durationText(value);
    case 'path':
    case 'file':
      return value.path;
    case 'instance':
      return fromInstance(value.className, value.attributes, conversion);
    case 'cycle':
      if (conversion.cutsCycles) return '...';
      throw new ValueError('it contains itself');
    case 'oversized':
      throw new ValueError('it is too large to leave the sandbox (see maxValueBytes). Use a part of it');
    case 'opaque':
      return conversion.opaque(value.repr);
  }
}

function fromInstance(className: string, entries: PythonEntry[], conversion: Conversion): unknown {
  // Our library's classes, such as `Decimal`, may hold functions, which must not make the conversion fail.
  const standIn = standInValue(className, entries, (some) =>
    fromEntries(some, { ...conversion, opaque: (repr) => repr }),
  );
  if (standIn !== undefined) return standIn;
  const own = entries.filter(([name]) => typeof name !== 'string' || !isInternalName(name));
  return fromEntries(own, conversion);
}
