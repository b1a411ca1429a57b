// Asks one question twice, with plain tool calling and with code mode, and compares what each cost.
import type { LanguageModelV4 } from '@ai-sdk/provider';
import {
  APICallError,
  generateText,
  isStepCount,
  RetryError,
  type StepResult,
  type ToolSet,
  wrapLanguageModel,
} from 'ai';
import { codeMode, codeModeMiddleware } from 'monty-code-mode';
import { flightTools } from './flight-tools.ts';
import { narrated, showNestedCall } from './narrate.ts';
import * as print from './print.ts';
import { KEY_VARIABLES, realModel } from './real-model.ts';
import { call, scriptedModel } from './scripted-model.ts';
import { plain, python, question, say, type WorstDelays } from './worst-delays.ts';

type Cost = Record<'calls' | 'trips' | 'input' | 'output', number>;

async function withPlainTools(model: LanguageModelV4): Promise<StepResult<ToolSet>[]> {
  const { steps } = await generateText({
    model: narrated(model),
    tools: flightTools as ToolSet,
    stopWhen: isStepCount(10),
    prompt: question,
    onStepFinish({ toolResults }) {
      const rows = toolResults.flatMap(({ output }) => output).length;
      if (rows > 0) print.event('tools', `return ${print.plural(rows, 'row')}, all of them to the model`);
    },
  });
  return steps;
}

async function inCodeMode(model: LanguageModelV4): Promise<StepResult<ToolSet>[]> {
  const { steps } = await generateText({
    model: wrapLanguageModel({ model: narrated(model), middleware: codeModeMiddleware() }),
    tools: codeMode(flightTools, { onCall: showNestedCall }) as ToolSet,
    stopWhen: isStepCount(10),
    prompt: question,
  });
  return steps;
}

async function show(title: string, run: () => Promise<StepResult<ToolSet>[]>): Promise<Cost> {
  print.heading(title);
  const steps = await run().catch(explainProviderError);
  print.answer(steps.at(-1)?.text || 'The model gave no answer.');
  const sum = (count: (step: StepResult<ToolSet>) => number | undefined): number =>
    steps.reduce((total, step) => total + (count(step) ?? 0), 0);
  return {
    calls: sum(({ toolCalls }) => toolCalls.filter(({ toolName }) => toolName !== 'run_code').length),
    trips: steps.length,
    input: sum(({ usage }) => usage.inputTokens),
    output: sum(({ usage }) => usage.outputTokens),
  };
}

function explainProviderError(error: unknown): never {
  if (!APICallError.isInstance(error) && !RetryError.isInstance(error)) throw error;
  print.paragraph(`The provider's call failed: ${error.message}`, print.bold);
  print.paragraph('Check the key and MODEL, or set MODEL=scripted to run without a provider.');
  process.exit(1);
}

const real = realModel();

print.heading('monty-code-mode');
print.paragraph(question, print.bold);
console.log();
print.paragraph(
  real
    ? `The model is ${real.modelId}, and the token counts are its provider's. Set MODEL to use another.`
    : `The model is scripted; the tools, the sandbox and the token counts are real. For a real model, set ${KEY_VARIABLES}.`,
  print.dim,
);

const before = await show('1. Plain tool calling', () => withPlainTools(real ?? scriptedModel(plain, say)));
const after = await show('2. Code mode', () =>
  inCodeMode(real ?? scriptedModel(() => call<WorstDelays>('run_code', { code: python }), say)),
);

print.heading('Side by side');
print.table(['Plain tools', 'Code mode'], {
  'Tool calls': [before.calls, after.calls],
  'Model round trips': [before.trips, after.trips],
  'Input tokens': [before.input, after.input],
  'Output tokens': [before.output, after.output],
});
console.log();
print.paragraph(
  `With code mode, the model read ${Math.round((100 * after.input) / before.input)}% as many tokens.`,
  print.bold,
);
print.paragraph('It does not always win: docs/tokens.md has more tasks, and the method.');
console.log();
print.paragraph(
  'Data: a sample of 20,000 flights (U.S. Bureau of Transportation Statistics) and their airports (Federal Aviation Administration), from vega-datasets.',
  print.dim,
);
console.log();
