import { isRecord } from './is-record.ts';

export interface OptionRule {
  /** Completes "must be …". */
  expected: string;
  test(value: unknown): boolean;
  required?: boolean;
}

export const rule = (expected: string, test: OptionRule['test']): OptionRule => ({ expected, test });
export const required = (optionRule: OptionRule): OptionRule => ({ ...optionRule, required: true });

export const isBoolean = rule('true or false', (value) => typeof value === 'boolean');
export const isFunction = rule('a function', (value) => typeof value === 'function');
export const isObject = rule('an object', isRecord);
export const isString = rule('a string', (value) => typeof value === 'string');
export const isNonEmptyString = rule(
  'a non-empty string',
  (value) => typeof value === 'string' && value !== '',
);
export const isCount = rule('a whole number', (value) => Number.isSafeInteger(value) && Number(value) >= 0);
export const isPositiveInteger = rule(
  'a positive whole number',
  (value) => isCount.test(value) && value !== 0,
);

/** Throws a `TypeError` that names the first unknown or ill-formed option. `undefined` means omitted. */
export function checkOptions(
  owner: string,
  options: unknown,
  rules: Record<string, OptionRule>,
  prefix = '',
): void {
  if (!isRecord(options))
    throw new TypeError(`${owner}: ${prefix.slice(0, -1) || 'options'} must be an object.`);
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || Object.hasOwn(rules, name)) continue;
    const known = Object.keys(rules).join(', ');
    throw new TypeError(`${owner}: unknown option "${prefix}${name}". The options are: ${known}.`);
  }
  for (const [name, { expected, test, required }] of Object.entries(rules)) {
    const value = options[name];
    if (value === undefined ? required : !test(value)) {
      throw new TypeError(
        `${owner}: option "${prefix}${name}" must be ${expected}, but is ${describe(value)}.`,
      );
    }
  }
}

// Strings are not shown, since some options are secrets.
function describe(value: unknown): string {
  if (typeof value === 'string') return value === '' ? 'empty' : 'a string';
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  return isRecord(value) ? 'an object' : String(value);
}
