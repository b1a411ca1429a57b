import type { LanguageModelV4 } from '@ai-sdk/provider';
import { generateText, isStepCount, wrapLanguageModel } from 'ai';
import { codeMode, codeModeMiddleware } from 'monty-code-mode';
import { flightTools } from '../../examples/demo/flight-tools.ts';
import { call, type Plan } from '../../examples/demo/scripted-model.ts';
import * as peer from '../peer/index.ts';
import type { Answer, Task } from './tasks.ts';

export interface Run {
  text: string;
  steps: { usage: { inputTokens: number | undefined; outputTokens: number | undefined } }[];
}

export interface Approach {
  name: string;
  run(model: LanguageModelV4, prompt: string): Promise<Run>;
  /** What the scripted model does with these tools. */
  plan(task: Task): Plan<Answer>;
}

const MAX_STEPS = 12;

/** As its README sets it up, with no tool also offered directly, and room for a task's calls at once. */
function runPeer(model: LanguageModelV4, prompt: string): Promise<Run> {
  const code_mode = peer.experimental_codeModeTool({ executionPolicy: { maxInFlightBridgeRequests: 256 } });
  const settings = {
    model,
    prompt,
    tools: { code_mode, ...flightTools },
    experimental_toolCallers: Object.fromEntries(
      Object.keys(flightTools).map((name) => [name, ['code_mode']]),
    ),
    stopWhen: peer.isStepCount(MAX_STEPS),
  };
  // The model and the tools have the types of another version of `ai`.
  return peer.generateText(settings as unknown as Parameters<typeof peer.generateText>[0]);
}

export const approaches: Approach[] = [
  {
    name: 'Plain tools',
    run: (model, prompt) =>
      generateText({ model, prompt, tools: flightTools, stopWhen: isStepCount(MAX_STEPS) }),
    plan: (task) => task.plain(),
  },
  {
    name: '@ai-sdk/code-mode',
    run: runPeer,
    plan: (task) => call('code_mode', { js: task.javascript }),
  },
  {
    name: 'monty-code-mode',
    run: (model, prompt) =>
      generateText({
        model: wrapLanguageModel({ model, middleware: codeModeMiddleware() }),
        prompt,
        tools: codeMode(flightTools),
        stopWhen: isStepCount(MAX_STEPS),
      }),
    plan: (task) => call('run_code', { code: task.python }),
  },
];
