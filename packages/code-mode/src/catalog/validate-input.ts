import { type OutputUnit, validate } from '@cfworker/json-schema';
import { cleanSchema } from './clean-schema.ts';
import { describeErrors } from './describe-errors.ts';
import { parametersOf } from './parameters.ts';
import { pointerSegments } from './schema.ts';

/** The validator knows only JSON. Bytes stand in as base64 text of their size. */
function asJson(value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (value instanceof Uint8Array) return 'AAAA'.repeat(Math.ceil(value.length / 3));
  if (Array.isArray(value)) return value.map(asJson);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(entries.map(([key, item]) => [key.toWellFormed(), asJson(item)]));
}

function errorsOf(inputSchema: unknown, input: unknown): OutputUnit[] {
  const { schema, lookup } = cleanSchema(inputSchema);
  return validate(asJson(input), schema, '2019-09', lookup, true).errors;
}

/** What is wrong with a whole input, if anything. */
export function inputProblem(inputSchema: unknown, input: unknown): string | undefined {
  let errors: OutputUnit[];
  try {
    errors = errorsOf(inputSchema, input);
  } catch (error) {
    if (error instanceof RangeError) return 'the input is nested too deeply to validate';
    throw error;
  }
  return errors.length > 0 ? describeErrors(errors, input, parametersOf(inputSchema)) : undefined;
}

/** What is wrong with one argument, whatever the other arguments are. */
export function argumentProblem(inputSchema: unknown, key: string, value: unknown): string | undefined {
  const parameters = parametersOf(inputSchema);
  if (parameters.isWrapped) return inputProblem(inputSchema, value);
  const input = { [key]: value };
  const errors = errorsOf(inputSchema, input).filter(
    ({ instanceLocation, keywordLocation }) =>
      pointerSegments(instanceLocation)[0] === key &&
      /^#(\/\$ref|\/allOf\/\d+)*\/(properties|patternProperties|additionalProperties)\//.test(
        keywordLocation,
      ),
  );
  return errors.length > 0 ? describeErrors(errors, input, parameters) : undefined;
}
