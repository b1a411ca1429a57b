import type { ScriptContext } from '../repl/engine.ts';
import { type Payload, toPayload } from '../repl/values/to-payload.ts';
import { runtimeErrorReply, valueReply } from '../sandbox/monty/index.ts';
import type { PythonValue } from '../sandbox/python-value.ts';
import { errorMessage } from '../util/error-message.ts';
import { derivedToken } from '../util/token.ts';
import { utf8Length } from '../util/utf8-length.ts';

/** Starts the name of the function that a REPL calls for an input's value. Every sandbox can call a function. */
export const INPUT_PREFIX = '_mcm_input:';

/** The digest of the value that each input had when it was last set in a REPL. */
export type BoundInputs = Record<string, string>;

/** Python that sets a variable to an input's value. */
export const fetchInput = (name: string, variable: string = name): string =>
  `${variable} = await _mcm_tool("${INPUT_PREFIX}${name}")()`;

export async function digestOfInput({ app, engine }: ScriptContext, name: string): Promise<string> {
  const { json } = payloadOf(name, (await app.inputs())[name], engine.limits.maxToolResultBytes);
  return derivedToken([json]);
}

/**
 * Python that brings a REPL's inputs up to date. One whose value is the same as before is left alone, so that
 * what a script did to it lasts, as with any variable. Throws a `TypeError` for an input that cannot be passed.
 */
export async function bindInputs(
  { app, engine, toolbox }: ScriptContext,
  before: BoundInputs = {},
): Promise<{ code: string; bound: BoundInputs | undefined; notes: string[] }> {
  const inputs = await app.inputs();
  // A script may have deleted the name already. The in-process sandbox has no `del`.
  const remove = (name: string): string => `${name} = None${engine.sandbox.dialect ? '' : `\ndel ${name}`}`;
  const lines = Object.keys(before).flatMap((name) => (Object.hasOwn(inputs, name) ? [] : remove(name)));
  const bound: BoundInputs = {};
  for (const [name, value] of Object.entries(inputs)) {
    if (toolbox.catalog.functions.has(name)) {
      throw new TypeError(`The input "${name}" has the name of a function. Rename one of them.`);
    }
    const { json } = payloadOf(name, value, engine.limits.maxToolResultBytes);
    const isForThisRun = Object.hasOwn(app.runInputs, name);
    if (!isForThisRun) bound[name] = await derivedToken([json]);
    if (isForThisRun || bound[name] !== before[name]) lines.push(fetchInput(name));
  }
  const changed = Object.keys(bound).filter(
    (name) => Object.hasOwn(before, name) && bound[name] !== before[name],
  );
  return {
    code: lines.join('\n'),
    bound: Object.keys(bound).length > 0 ? bound : undefined,
    notes: changed.length > 0 ? [describeChange(changed)] : [],
  };
}

/** The model sees no values, so it would take the variable for what its last script left there. */
const describeChange = (names: string[]): string =>
  `Before this run the app gave new values to: ${names.join(', ')}. What was computed from the old ones is out of date.`;

export async function answerInput({ app, engine }: ScriptContext, request: string): Promise<PythonValue> {
  const name = request.slice(INPUT_PREFIX.length);
  const inputs = await app.inputs();
  if (!Object.hasOwn(inputs, name)) return runtimeErrorReply('There is no such input.');
  return valueReply(payloadOf(name, inputs[name], engine.limits.maxToolResultBytes));
}

function payloadOf(name: string, value: unknown, maxBytes: number): Payload {
  try {
    const payload = toPayload(value);
    if (payload.json.length * 3 <= maxBytes || utf8Length(payload.json) <= maxBytes) return payload;
    throw new Error(`it is too large (maxToolResultBytes is ${maxBytes})`);
  } catch (cause) {
    throw new TypeError(`The input "${name}" cannot be passed to a script: ${errorMessage(cause)}.`, {
      cause,
    });
  }
}
