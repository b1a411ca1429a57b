import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAI } from '@ai-sdk/openai';
import type { LanguageModelV4 } from '@ai-sdk/provider';

const PROVIDERS = [
  { variable: 'ANTHROPIC_API_KEY', create: createAnthropic, modelId: 'claude-sonnet-5-5' },
  { variable: 'OPENAI_API_KEY', create: createOpenAI, modelId: 'gpt-5.5' },
  {
    variable: 'GOOGLE_GENERATIVE_AI_API_KEY',
    create: createGoogleGenerativeAI,
    modelId: 'gemini-flash-latest',
  },
];

export const KEY_VARIABLES = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
  PROVIDERS.map(({ variable }) => variable),
);

/** A model of the first provider that has a key in `env`. `MODEL` is another model's id, or `scripted` for none. */
export function realModel(env: NodeJS.ProcessEnv = process.env): LanguageModelV4 | undefined {
  if (env.MODEL === 'scripted') return undefined;
  const provider = PROVIDERS.find(({ variable }) => env[variable]);
  return provider?.create({ apiKey: env[provider.variable] })(env.MODEL || provider.modelId);
}
