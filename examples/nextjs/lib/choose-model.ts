import { anthropic } from '@ai-sdk/anthropic';
import { google } from '@ai-sdk/google';
import { openai } from '@ai-sdk/openai';
import type { LanguageModelV4 } from '@ai-sdk/provider';
import { scriptedModel } from './scripted/scripted-model';

/** The first provider that has a key, or else the scripted model. `MODEL` picks another of its models. */
export function chooseModel(): LanguageModelV4 {
  const { MODEL, ANTHROPIC_API_KEY, OPENAI_API_KEY, GOOGLE_GENERATIVE_AI_API_KEY } = process.env;
  if (MODEL === 'scripted') return scriptedModel;
  if (ANTHROPIC_API_KEY) return anthropic(MODEL || 'claude-sonnet-5-5');
  if (OPENAI_API_KEY) return openai(MODEL || 'gpt-5.5');
  if (GOOGLE_GENERATIVE_AI_API_KEY) return google(MODEL || 'gemini-flash-latest');
  return scriptedModel;
}
