import type { Tool, ToolSet } from 'ai';
import { nativeTools } from '../manual.ts';
import type { CodeModeOptions, ToolName } from '../options.ts';
import { inheritedBreakpoint } from '../request/cache-breakpoint.ts';
import type { RunCodeTool } from '../run-code-tool.ts';
import { isScriptOnly } from '../select-tools.ts';
import { resolveSettings } from '../settings.ts';
import { InlineRunner } from './inline-runner.ts';
import { refuseMistakenCalls } from './mistaken-calls.ts';
import { createRunCode } from './run-code.ts';

/** `run_code`, beside the tools that stay native. Which those are is known only at run time. */
export type CodeModeTools<TOOLS extends ToolSet> = { run_code: RunCodeTool } & TOOLS;

/**
 * Gives the model one `run_code` tool, in whose Python your tools are async functions.
 * @example generateText({ model, tools: codeMode(tools), stopWhen: isStepCount(5), prompt })
 */
export function codeMode<TOOLS extends ToolSet>(
  tools: TOOLS,
  options: CodeModeOptions<NoInfer<ToolName<TOOLS>>, NoInfer<TOOLS>> = {},
): CodeModeTools<TOOLS> {
  const runner = new InlineRunner(tools, resolveSettings('codeMode', tools, options as object));
  const { selection } = runner;
  const breakpoint = inheritedBreakpoint(Object.entries(tools), (name) => isScriptOnly(selection, name));
  const record: Record<string, Tool> = {
    ...nativeTools(selection, 'inline'),
    run_code: createRunCode(runner, breakpoint),
  };
  if (selection.toolSearch !== undefined)
    record[selection.toolSearch] = runner.discoveries.watch(record[selection.toolSearch] as Tool);
  if (runner.prefetcher)
    for (const name of selection.native.keys())
      record[name] = runner.prefetcher.watchTool(record[name] as Tool);
  refuseMistakenCalls(record, runner);
  return record as CodeModeTools<TOOLS>;
}
