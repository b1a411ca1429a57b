import type {
  LanguageModelV4,
  LanguageModelV4Content,
  LanguageModelV4Prompt,
  LanguageModelV4ToolResultOutput,
} from '@ai-sdk/provider';
import { countTokens, requestTexts } from './count-tokens.ts';

export interface Call {
  toolName: string;
  input: unknown;
}

/** What a model would do, turn by turn: each `yield` makes calls in parallel and gets their results. */
export type Plan<RESULT> = Generator<Call[], RESULT, unknown[]>;

export function* callAll<OUTPUT>(toolName: string, inputs: unknown[]): Plan<OUTPUT[]> {
  return (yield inputs.map((input) => ({ toolName, input }))) as OUTPUT[];
}

export function* call<OUTPUT>(toolName: string, input: unknown): Plan<OUTPUT> {
  const [output] = yield* callAll<OUTPUT>(toolName, [input]);
  return output as OUTPUT;
}

/**
 * Stands in for a language model. It keeps nothing between requests and has no access to the data: it replays
 * the plan over the tool results that it is sent. Its usage is a count of the real request and reply.
 */
export function scriptedModel<RESULT>(
  plan: () => Plan<RESULT>,
  say: (result: RESULT) => string,
): LanguageModelV4 {
  return {
    specificationVersion: 'v4',
    provider: 'scripted',
    modelId: 'scripted',
    supportedUrls: {},
    async doGenerate(request) {
      const turns = plan();
      let turn = turns.next();
      for (const results of resultsByTurn(request.prompt)) turn = turns.next(results);
      const calls = (turn.done ? [] : turn.value).map(({ toolName, input }, index) => ({
        type: 'tool-call' as const,
        toolCallId: `call_${request.prompt.length}_${index}`,
        toolName,
        input: JSON.stringify(input),
      }));
      const text = turn.done ? say(turn.value) : '';
      const content: LanguageModelV4Content[] = turn.done ? [{ type: 'text', text }] : calls;
      const read = countTokens(requestTexts(request));
      const written = countTokens([text, ...calls.flatMap(({ toolName, input }) => [toolName, input])]);
      return {
        content,
        finishReason: { unified: turn.done ? 'stop' : 'tool-calls', raw: undefined },
        usage: {
          inputTokens: { total: read, noCache: read, cacheRead: 0, cacheWrite: 0 },
          outputTokens: { total: written, text: written, reasoning: 0 },
        },
        warnings: [],
      };
    },
    doStream: () => Promise.reject(new Error('The scripted model does not stream.')),
  };
}

function resultsByTurn(prompt: LanguageModelV4Prompt): unknown[][] {
  return prompt
    .filter((message) => message.role === 'tool')
    .map(({ content }) => content.filter((part) => part.type === 'tool-result'))
    .map((results) => results.map(({ output }) => readOutput(output)));
}

function readOutput(output: LanguageModelV4ToolResultOutput): unknown {
  if (output.type === 'json' || output.type === 'text') return output.value;
  throw new Error(`A tool failed, and the scripted model cannot recover: ${JSON.stringify(output)}`);
}
