import { createHash, randomBytes } from 'node:crypto';
import type { ModelMessage, ToolResultPart } from 'ai';
import { CONVERSATION_ID, CONVERSATION_ID_RULE, type ConversationId, digest } from './runner-options.ts';
import type { Call } from './types.ts';

/** `path` is relative to the work root. `token` is set when the id is ours and must travel in the result. */
export type Conversation = {
  path: string;
  token?: string;
  /** Nothing in the history leads here yet, so later steps find the folder only through `token`. */
  isNew?: boolean;
};

/** No valid id starts with a dot, so a token from a client's history can never name an app's folder. */
export const GENERATED = '.generated';
export const PROVIDER_KEY = 'montyCodeModeTools';
const TOKEN = /^wf1_[\w-]{32}$/;

/** The calls of one step share a `messages` array, and no other step has it. */
const tokensOfSteps = new WeakMap<ModelMessage[], string>();

export function newConversation(token = `wf1_${randomBytes(24).toString('base64url')}`): {
  path: string;
  token: string;
} {
  // The path shows in tracebacks, so it must not give the token away.
  return { path: `${GENERATED}/${digest(token)}`, token };
}

const field = (value: unknown, key: string): unknown =>
  typeof value === 'object' && value !== null ? (value as Record<string, unknown>)[key] : undefined;

function tokenOfResult({ output }: ToolResultPart, input: unknown): unknown {
  if (output.type === 'json') {
    // A history converted without `tools` holds raw outputs. Other tools' data must not choose the folder.
    const ranCode = typeof (field(input, 'code') ?? field(input, 'command')) === 'string';
    return ranCode && 'exitCode' in Object(output.value) ? field(output.value, 'workFolder') : undefined;
  }
  const carrier = output.type === 'content' ? output.value[0] : output;
  return field(field(field(carrier, 'providerOptions'), PROVIDER_KEY), 'workFolder');
}

function tokenOfHistory(messages: ModelMessage[]): string | undefined {
  const inputs = new Map<string, unknown>();
  for (const { content } of messages) {
    if (typeof content === 'string') continue;
    for (const part of content) {
      if (part.type === 'tool-call') inputs.set(part.toolCallId, part.input);
      if (part.type !== 'tool-result') continue;
      const token = tokenOfResult(part, inputs.get(part.toolCallId));
      if (typeof token === 'string' && TOKEN.test(token)) return token;
    }
  }
  return undefined;
}

/** Under `withCodeMode` a script's calls span steps, all of which have its secret token in their history. */
function tokenOfScript(messages: ModelMessage[], toolCallId = ''): string | undefined {
  const parent = /^(.+)__\d+$/s.exec(toolCallId)?.[1];
  if (parent === undefined) return undefined;
  // Some providers use the same ids in every step.
  const part = messages
    .flatMap(({ content }): unknown[] => (typeof content === 'string' ? [] : content))
    .findLast((each) => field(each, 'toolCallId') === parent && field(each, 'type') === 'tool-result');
  const output = field(part, 'output');
  const mark = field(field(output, 'providerOptions'), 'codeMode') ?? field(output, 'value');
  const state = field(mark, 'state');
  if (field(mark, 'status') !== 'paused' || !/^[\da-f]{32}$/.test(String(state))) return undefined;
  return `wf1_${createHash('sha256').update(`work folder ${state}`).digest('base64url').slice(0, 32)}`;
}

export function findConversation(
  option: ConversationId | undefined,
  { messages = [], context, toolCallId }: Call,
): Conversation {
  if (option !== undefined) {
    const id: unknown = typeof option === 'string' ? option : option({ messages, context });
    if (typeof id === 'string' && CONVERSATION_ID.test(id)) return { path: id };
    throw new TypeError(`conversationId returned ${JSON.stringify(id)}: ${CONVERSATION_ID_RULE}.`);
  }
  const lasting = tokenOfHistory(messages);
  const conversation = newConversation(
    lasting ?? tokenOfScript(messages, toolCallId) ?? tokensOfSteps.get(messages),
  );
  // An empty array is not a step. It may be one constant that serves every caller.
  if (messages.length > 0) tokensOfSteps.set(messages, conversation.token);
  return { ...conversation, isNew: lasting === undefined };
}
