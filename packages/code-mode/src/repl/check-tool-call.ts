import type { CatalogFunction } from '../catalog/catalog.ts';
import {
  EXPAND_AND_RETRY,
  isAwaitable,
  runtimeErrorReply,
  type ToolCall,
  typeErrorReply,
} from '../sandbox/monty/index.ts';
import type { PythonValue } from '../sandbox/python-value.ts';
import { abbreviate } from '../util/cut-text.ts';
import { errorMessage } from '../util/error-message.ts';
import { isRecord } from '../util/is-record.ts';
import { ValueError } from '../util/value-error.ts';
import type { Toolbox } from './engine.ts';
import { fromPython } from './values/from-python.ts';

export type ToolCallRequest =
  { ok: true; target: CatalogFunction; input: unknown; value: unknown } | { ok: false; reply: PythonValue };

/** Checks a script's request against the current catalog and the schema. Any script can send any arguments. */
export async function checkToolCall(
  { name, positional, keywords, isExpanded }: ToolCall,
  toolbox: Toolbox,
): Promise<ToolCallRequest> {
  const target = name === undefined ? undefined : toolbox.catalog.functions.get(name);
  if (!target) {
    const shown = name === undefined ? 'That function' : abbreviate(name, 80);
    return {
      ok: false,
      reply: runtimeErrorReply(`${shown} is not among the functions that are available now.`),
    };
  }
  const refuse = (message: string): ToolCallRequest => ({ ok: false, reply: typeErrorReply(message) });
  let mayExpand = false;
  const opaque = (repr: string): never => {
    if (isAwaitable(repr)) throw new ValueError('it holds a call that is missing its `await`');
    mayExpand = !isExpanded;
    throw new ValueError(`${abbreviate(repr, 80)} is not data`);
  };
  try {
    const [list, record] = [positional, keywords].map((value) =>
      fromPython(value, { keepBytes: true, opaque }),
    );
    if (!Array.isArray(list) || !isRecord(record)) return refuse(`${name}() was called in a malformed way`);
    const bound = target.toInput(list, record);
    if (!bound.ok) return refuse(bound.message);
    const checked = await toolbox.validate(target, bound.input);
    if (checked.ok) return { ok: true, target, input: bound.input, value: checked.value };
    const exact = fromPython(keywords, { keepBytes: true, keepNumbers: true, opaque });
    const digits = faultedInteger(checked.message, exact, []);
    return refuse(digits === undefined ? checked.message : `${checked.message}. ${tooLong(digits)}`);
  } catch (error) {
    if (mayExpand) return { ok: false, reply: EXPAND_AND_RETRY };
    return refuse(`${name}() got an invalid argument: ${errorMessage(error)}`);
  }
}

const tooLong = (digits: string): string =>
  `${abbreviate(digits, 80)} is past 2^53, where JavaScript would round it, so it is passed as a string, which this parameter does not take.`;

/** The digits of an int past 2^53 that a validator's message names, by its path or by its value. */
function faultedInteger(message: string, value: unknown, path: string[]): string | undefined {
  if (typeof value === 'bigint') {
    const isNamed = message.includes(` ${path.join('.')}: `) || message.includes(`"${value}"`);
    return isNamed && /string|got "/.test(message) ? String(value) : undefined;
  }
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return undefined;
  for (const [key, item] of Object.entries(value)) {
    const digits = faultedInteger(message, item, [...path, key]);
    if (digits !== undefined) return digits;
  }
  return undefined;
}
