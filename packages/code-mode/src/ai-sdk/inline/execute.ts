import type { ToolExecutionOptions } from 'ai';
import type { RunCodeInput, RunCodeOutput } from '../../repl/output.ts';
import { newestToken } from '../history.ts';
import type { Settings } from '../settings.ts';
import { inStepOrder } from '../step-order.ts';
import { awaitable } from './awaitable.ts';
import { callReports } from './call-reports.ts';
import type { InlineRunner } from './inline-runner.ts';
import { streamProgress } from './stream-progress.ts';

/** Runs one call of `run_code`, after any that came before it in its step. */
export function executeRunCode(
  runner: InlineRunner,
  input: RunCodeInput,
  options: ToolExecutionOptions<unknown>,
): AsyncIterable<RunCodeOutput> {
  const { settings, selection, prefetcher } = runner;
  // Version 6 of the SDK has one context for all tools, under another name.
  const context = options.context ?? Reflect.get(options, 'experimental_context');
  const updates = streamProgress((onProgress) =>
    inStepOrder(options, async (previous) => {
      const state = previous?.state ?? newestToken(options.messages);
      const prefetch = prefetcher?.take(options);
      const ran = await runner
        .run(input, { ...options, context, state, onProgress, prefetch })
        .finally(prefetch?.close);
      const output = prefetch?.conclude(ran) ?? ran;
      if (!runner.hasMiddleware) warnOfMissingMiddleware(output, settings);
      return callReports.file(output, selection.native);
    }),
  );
  return awaitable(updates);
}

function warnOfMissingMiddleware(output: RunCodeOutput, settings: Settings): void {
  const { engine, onModelRequest, attachments, inputs, skills } = settings;
  const remedy = 'Wrap the model in codeModeMiddleware(), or use withCodeMode.';
  if (output.status === 'done' && output.files?.length)
    engine.warn(`A script returned media, and nothing checks that your provider takes it. ${remedy}`);
  if (attachments) engine.warn(`The model is not told of "attachments", and gets each file whole. ${remedy}`);
  if (typeof inputs === 'function') engine.warn(`The model is not told what "inputs" returns. ${remedy}`);
  if (skills) engine.warn(`The model is not told of new or changed "skills". ${remedy}`);
  if (onModelRequest) engine.warn(`onModelRequest is never called by codeMode alone. ${remedy}`);
}
