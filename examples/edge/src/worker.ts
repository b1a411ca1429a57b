import { createAnthropic } from '@ai-sdk/anthropic';
import { isStepCount, streamText } from 'ai';
import { codeMode, remoteSandbox } from 'monty-code-mode';
import { scriptedModel } from './scripted-model.ts';
import { tools } from './tools.ts';

interface Env {
  SANDBOX_URL: string;
  SANDBOX_TOKEN: string;
  ANTHROPIC_API_KEY?: string;
}

export default {
  async fetch(request: Request, env: Env): Promise<Response> {
    const prompt = request.method === 'POST' ? await request.text() : '';
    if (prompt.trim() === '') return new Response('POST a question as plain text.\n', { status: 400 });

    const apiKey = env.ANTHROPIC_API_KEY;
    const sandbox = remoteSandbox({ url: env.SANDBOX_URL, token: env.SANDBOX_TOKEN });
    const result = streamText({
      model: apiKey ? createAnthropic({ apiKey })('claude-sonnet-5-5') : scriptedModel(),
      // The tools run here, in the Worker. Only the Python runs on the server.
      tools: codeMode(tools, { sandbox }),
      stopWhen: isStepCount(5),
      abortSignal: request.signal,
      prompt,
    });
    return result.toTextStreamResponse();
  },
};
