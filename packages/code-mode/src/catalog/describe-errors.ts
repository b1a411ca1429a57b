import type { OutputUnit } from '@cfworker/json-schema';
import type { Parameters } from './parameters.ts';
import { pythonLiteral, shorten } from './python-text.ts';
import { pointerSegments, type Schema } from './schema.ts';

const MAX_PROBLEMS = 3;

/** These only announce the errors that follow them. */
const WRAPPERS = new Set(
  `$ref allOf if properties patternProperties additionalProperties unevaluatedProperties items prefixItems
  additionalItems unevaluatedItems dependentSchemas`.split(/\s+/),
);

const PYTHON_TYPES: Record<string, string> = {
  string: 'str',
  integer: 'int',
  number: 'float',
  boolean: 'bool',
  array: 'list',
  object: 'dict',
  null: 'None',
};

/** The validator's errors in a few words each, with Python's names for the parameters and types. */
export function describeErrors(errors: OutputUnit[], input: unknown, parameters: Parameters): string {
  const problems = causes(errors).map((error) => {
    const path = pointerSegments(error.instanceLocation);
    const names = parameters.isWrapped ? ['value', ...path] : path;
    let value = input;
    let place = parameters.isWrapped ? 'value' : '';
    for (const key of path) {
      const subscript = Array.isArray(value) ? key : pythonLiteral(key);
      place = place ? `${place}[${subscript}]` : (parameters.byName.get(key)?.pythonName ?? key);
      value = (value as Schema | undefined)?.[key];
    }
    return `${names.length > 0 ? shorten(place, 200) : 'the arguments'}: ${explain(error, value)}`;
  });
  return [...new Set(problems)].slice(0, MAX_PROBLEMS).join('; ');
}

/** The errors that say what to change. Of a failed union, those of the branch that the value was meant for. */
function causes(errors: OutputUnit[]): OutputUnit[] {
  const found: OutputUnit[] = [];
  for (let i = 0; i < errors.length; i++) {
    const error = errors[i] as OutputUnit;
    if (WRAPPERS.has(error.keyword)) continue;
    if (error.keyword === 'propertyNames') {
      // The errors under it are about the key, but have the place of its value.
      while (errors[i + 1]?.keywordLocation.startsWith(`${error.keywordLocation}/`)) i++;
      found.push({ ...error, error: error.error.replace('does not match schema', 'is not allowed') });
      continue;
    }
    if (error.keyword !== 'anyOf' && error.keyword !== 'oneOf') {
      const isEcho = error.keyword === 'enum' && found.at(-1)?.instanceLocation === error.instanceLocation;
      if (isEcho) found.pop();
      found.push(error);
      continue;
    }
    const prefix = `${error.keywordLocation}/`;
    const start = i + 1;
    while (errors[i + 1]?.keywordLocation.startsWith(prefix)) i++;
    const branches = Map.groupBy(errors.slice(start, i + 1), ({ keywordLocation }) =>
      Number.parseInt(keywordLocation.slice(prefix.length), 10),
    );
    found.push(...unionCauses(error, [...branches.values()].map(causes)));
  }
  return found.length > 0 ? found : errors.slice(0, 1);
}

function unionCauses(union: OutputUnit, branches: OutputUnit[][]): OutputUnit[] {
  if (/\([1-9]\d* matches\)/.test(union.error))
    return [{ ...union, error: 'fits more than one of its forms' }];
  const depth = pointerSegments(union.instanceLocation).length;
  const rulesOut = ({ keyword, instanceLocation }: OutputUnit) =>
    (keyword === 'type' && instanceLocation === union.instanceLocation) ||
    (keyword === 'enum' && pointerSegments(instanceLocation).length <= depth + 1);
  const meant = branches.filter((branch) => !branch.some(rulesOut)).sort((a, b) => a.length - b.length)[0];
  if (meant) return meant;
  const reasons = branches.flatMap((branch) => branch.filter(rulesOut));
  const deepest = reasons.find((reason) => reason.instanceLocation !== union.instanceLocation) ?? union;
  const expected = reasons
    .filter((reason) => reason.instanceLocation === deepest.instanceLocation)
    .map(expectation);
  return [{ ...deepest, keyword: 'enum', error: [...new Set(expected)].join(' or ') }];
}

function expectation({ keyword, error }: OutputUnit): string {
  if (keyword === 'enum') {
    const values = /^Instance does not match any of (.*)\.$/s.exec(error)?.[1];
    return values ? (JSON.parse(values) as unknown[]).map(pythonLiteral).join(' or ') : error;
  }
  const types = error.slice(error.indexOf('Expected')).match(/(?<=")\w+(?=")/g) ?? [];
  return types.map((type) => PYTHON_TYPES[type]).join(' or ');
}

function explain(unit: OutputUnit, value: unknown): string {
  const got = value instanceof Uint8Array ? 'bytes' : shorten(pythonLiteral(value), 60);
  if (unit.keyword === 'type' || unit.keyword === 'enum') {
    return `expected ${shorten(expectation(unit), 300)}, got ${got}`;
  }
  if (unit.keyword === 'not') return unit.instanceLocation === '#' ? 'not allowed together' : 'not allowed';
  if (unit.keyword === 'pattern') return `${got} does not match its pattern`;
  // The validator's text for this one leaves out that the bound itself is refused.
  if (unit.keyword === 'exclusiveMinimum')
    return unit.error.replace('less than', 'not above').replace(/\.$/, '');
  const text = unit.error
    .replace(/^Instance does not have required property/, 'missing')
    .replace(/^Instance /, '')
    .replace(/\.$/, '');
  return shorten(text.charAt(0).toLowerCase() + text.slice(1), 200);
}
