import type { CalendarDay, PythonValue, TimeOfDay } from '../python-value.ts';

/** A value as `@pydantic/monty` gives it. What has no data form has already become its repr, as a string. */
export function fromNative(value: unknown): PythonValue {
  if (typeof value !== 'object' || value === null) return (value ?? null) as PythonValue;
  if (value instanceof Uint8Array) return new Uint8Array(value);
  if (Array.isArray(value) || value instanceof Set) return Array.from(value, fromNative);
  if (value instanceof Map) {
    return { kind: 'dict', entries: Array.from(value, ([key, item]) => [fromNative(key), fromNative(item)]) };
  }
  const { __monty_type__: type, ...fields } = value as Record<string, unknown>;
  switch (type) {
    case 'Date':
      return { kind: 'date', ...(fields as unknown as CalendarDay) };
    case 'DateTime':
      return { kind: 'datetime', ...(fields as unknown as CalendarDay & TimeOfDay) };
    case 'TimeDelta':
      return { kind: 'timedelta', ...(fields as Record<'days' | 'seconds' | 'microseconds', number>) };
    case 'Exception':
      return `${fields.excType}: ${fields.message}`;
    default:
      return { kind: 'opaque', repr: `<${fields.value ?? type}>` };
  }
}
