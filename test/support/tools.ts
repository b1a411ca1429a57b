import { jsonSchema, tool } from 'ai';
import { codeMode, createRepl } from 'monty-code-mode';
import { z } from 'zod';

export const quiet = { onWarning() {} };

export const delay = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A tool that keeps its inputs in `inputs`. The schema is zod, plain JSON Schema, or by default anything. */
export function spy(execute = (input, _options) => input, schema = undefined, extra = {}) {
  const inputs = [];
  const inputSchema =
    schema instanceof z.ZodType
      ? schema
      : jsonSchema(schema ?? { type: 'object', additionalProperties: true });
  const record = (input, options) => {
    inputs.push(input);
    return execute(input, options);
  };
  return Object.assign(tool({ inputSchema, execute: record, ...extra }), { inputs });
}

export const newRepl = (tools = {}, options = {}) => createRepl(tools, { ...quiet, ...options });

/** Runs one snippet in a new REPL. */
export const run = (source: string, tools = {}, options = {}) => newRepl(tools, options).run(source);

/** The result of a snippet that must succeed. */
export async function evaluate(source: string, tools = {}, options = {}) {
  const output = await run(source, tools, options);
  if (output.status !== 'done') throw new Error(`The snippet failed: ${output.error.message}`);
  return output.result;
}

/** What the model is shown of an output. */
export const modelView = (output) =>
  codeMode({}).run_code.toModelOutput({ toolCallId: 'call', input: {}, output });
