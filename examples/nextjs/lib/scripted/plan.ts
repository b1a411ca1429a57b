import type { LanguageModelV4ToolResultOutput } from '@ai-sdk/provider';

export type Call = { toolName: string; input: unknown };

/** What a model would do, step by step: each `yield` makes a call, and gets what a model is sent back. */
export type Plan<RESULT = string> = Generator<Call, RESULT, LanguageModelV4ToolResultOutput>;

export class CallFailed extends Error {}

export function* call<RESULT>(toolName: string, input: unknown): Plan<RESULT> {
  const output = yield { toolName, input };
  if (output.type === 'execution-denied') throw new CallFailed(output.reason ?? 'The call was denied.');
  if (output.type === 'error-text') throw new CallFailed(output.value);
  return output.value as RESULT;
}

export const runCode = <RESULT>(code: string): Plan<RESULT> => call('run_code', { code });
