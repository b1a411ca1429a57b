import type { LanguageModelV4CallOptions } from '@ai-sdk/provider';
import { simulateReadableStream } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';

export type Call = { toolName: string; input: unknown; toolCallId?: string };
/** Text to say, or tool calls to make. */
export type Reply = string | Call | Call[];

export const code = (source: string, rest: { restart?: boolean; toolCallId?: string } = {}): Call => ({
  toolName: 'run_code',
  input: { code: source, restart: rest.restart },
  toolCallId: rest.toolCallId,
});

const usage = {
  inputTokens: { total: 10, noCache: 10, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 5, text: 5, reasoning: 0 },
};

/**
 * A scripted model that gives the replies in turn, and then says "done". Like some real providers it numbers
 * its calls from `call_0` in every reply. `requests` holds what it was sent.
 */
export function scriptedModel(...replies: (Reply | ((request: LanguageModelV4CallOptions) => Reply))[]) {
  const requests: LanguageModelV4CallOptions[] = [];
  function answer(request: LanguageModelV4CallOptions) {
    const next = replies[requests.push(request) - 1] ?? 'done';
    const reply = typeof next === 'function' ? next(request) : next;
    if (typeof reply === 'string') {
      return { content: [{ type: 'text', text: reply }], finishReason: { unified: 'stop', raw: 'stop' } };
    }
    const content = [reply].flat().map((call, index) => ({
      type: 'tool-call',
      toolCallId: call.toolCallId ?? `call_${index}`,
      toolName: call.toolName,
      input: JSON.stringify(call.input),
    }));
    return { content, finishReason: { unified: 'tool-calls', raw: 'tool_use' } };
  }
  const model = new MockLanguageModelV4({
    doGenerate: async (request) => ({ ...answer(request), usage, warnings: [] }),
    doStream: async (request) => {
      const { content, finishReason } = answer(request);
      const parts = content.flatMap((part) =>
        part.type === 'text'
          ? [
              { type: 'text-start', id: 'text' },
              { type: 'text-delta', id: 'text', delta: part.text },
              { type: 'text-end', id: 'text' },
            ]
          : [part],
      );
      const chunks = [
        { type: 'stream-start', warnings: [] },
        ...parts,
        { type: 'finish', finishReason, usage },
      ];
      return { stream: simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }) };
    },
  });
  return Object.assign(model, { requests });
}

/** The tool results in a request, as the model sees them. */
export const resultsIn = (request: LanguageModelV4CallOptions) =>
  request.prompt
    .flatMap((message) => (message.role === 'tool' ? message.content : []))
    .map((part) => part.output);

/** The last tool result that the model was sent. */
export const lastSeen = (model: { requests: LanguageModelV4CallOptions[] }) =>
  resultsIn(model.requests.at(-1)).at(-1);

export const instructionsIn = (request: LanguageModelV4CallOptions) =>
  request.prompt.flatMap((message) => (message.role === 'system' ? message.content : [])).join('\n');
