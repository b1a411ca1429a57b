import type { LanguageModelV4Prompt } from '@ai-sdk/provider';
import type { ModelMessage } from 'ai';
import { stripCodeModeParts } from './collapse-history.ts';

/** See history.ts for why this is sound. */
export const asMessages = (prompt: LanguageModelV4Prompt): ModelMessage[] => prompt as ModelMessage[];

/** The prompt that a provider gets: nothing nested, no marks, and `instructions` after the app's own. */
export function providerPrompt(
  prompt: LanguageModelV4Prompt,
  instructions: (string | undefined)[],
): LanguageModelV4Prompt {
  const stripped = stripCodeModeParts(asMessages(prompt)) as LanguageModelV4Prompt;
  // Google refuses a later system message, and here ours follow any cache breakpoint of the app's.
  const firstTurn = stripped.findIndex(({ role }) => role !== 'system');
  const ours = instructions.flatMap((content) => (content ? { role: 'system' as const, content } : []));
  return stripped.toSpliced(firstTurn === -1 ? stripped.length : firstTurn, 0, ...ours);
}
