import type { LanguageModelV4 } from '@ai-sdk/provider';
import { wrapLanguageModel } from 'ai';
import type { CallEvent } from 'monty-code-mode';
import * as print from './print.ts';

export function showNestedCall(event: CallEvent): void {
  if (event.type !== 'end') return;
  const outcome = event.error ?? print.plural([event.output].flat().length, 'row').padStart(8);
  const label = event.toolCallId.endsWith('__1') ? 'monty' : '';
  print.event(label, `${print.describeCall(event.toolName, event.input).padEnd(40)}${print.dim(outcome)}`);
}

/** Prints each round trip, from where the provider stands. */
export function narrated(model: LanguageModelV4): LanguageModelV4 {
  return wrapLanguageModel({
    model,
    middleware: {
      async wrapGenerate({ doGenerate, params }) {
        const last = params.prompt.at(-1);
        for (const part of last?.role === 'tool' ? last.content : []) {
          if (part.type !== 'tool-result' || part.toolName !== 'run_code' || !('value' in part.output))
            continue;
          console.log();
          print.event('monty', 'returns only this to the model:');
          print.detail(print.dim(JSON.stringify(part.output.value).slice(0, 300)));
        }
        const reply = await doGenerate();
        const reads = `reads ${print.plural(reply.usage.inputTokens.total ?? 0, 'token')}`;
        const calls = reply.content.filter((part) => part.type === 'tool-call');
        const [first] = calls;
        if (!first) print.event('model', `${reads} and answers:`);
        else if (first.toolName === 'run_code') {
          print.event('model', `${reads} and writes Python:`);
          for (const { input } of calls) print.script(String(readInput(input).code ?? input));
        } else {
          print.event(
            'model',
            `${reads} and calls ${print.describeCall(first.toolName, readInput(first.input))}`,
          );
          if (calls.length > 1) print.detail(`and ${calls.length - 1} more in parallel`);
        }
        return reply;
      },
    },
  });
}

/** A real model may send broken JSON, which the SDK then asks it to correct. */
function readInput(input: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(input) };
  } catch {
    return {};
  }
}
