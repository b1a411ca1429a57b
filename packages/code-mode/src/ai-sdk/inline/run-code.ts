import type { ToolExecutionOptions } from 'ai';
import type { Breakpoint } from '../request/cache-breakpoint.ts';
import { RUN_CODE_BASE, type RunCodeTool } from '../run-code-tool.ts';
import { ApprovalWatch } from '../sdk-internals/approval-order.ts';
import { announceStep } from '../step-order.ts';
import { runCodeDescription } from './description.ts';
import { executeRunCode } from './execute.ts';
import type { InlineRunner } from './inline-runner.ts';

const APPROVAL_WARNING =
  'toolApproval sees only run_code, not the calls that a script makes. Use withCodeMode to apply it to each call, or the approve option.';

/** The tool object, which passes each of the SDK's hooks to the parts that need it. */
export function createRunCode(runner: InlineRunner, breakpoint: Breakpoint | undefined): RunCodeTool {
  const { settings, selection, prefetcher } = runner;
  const { description, providerOptions } = runCodeDescription(runner, breakpoint);
  const approvals = new ApprovalWatch();
  let needsApproval: RunCodeTool['needsApproval'];

  return {
    ...RUN_CODE_BASE,
    // A getter, so that no schema is converted until a request needs it.
    get description() {
      return description();
    },
    set description(value) {
      Object.defineProperty(this, 'description', { value, writable: true });
    },
    get providerOptions() {
      return providerOptions();
    },
    ...(prefetcher && {
      onInputStart(call: ToolExecutionOptions<unknown>) {
        // If the app has copied this tool, its `needsApproval` is a plain property of the copy, and our setter never
        // saw it.
        const mayAsk = Object.getOwnPropertyDescriptor(this, 'needsApproval')?.value ?? needsApproval;
        prefetcher.onInputStart(call, Boolean(mayAsk));
      },
      onInputDelta: (call) => prefetcher.onInputDelta(call),
    }),
    onInputAvailable(call) {
      const { messages } = call;
      prefetcher?.onInputAvailable(call);
      announceStep(messages);
      approvals.sawCall(messages);
    },
    get needsApproval() {
      approvals.sawQuestion();
      return needsApproval;
    },
    set needsApproval(value) {
      needsApproval = value;
    },
    execute(input, options) {
      const hasFunctions = selection.functions.size + selection.discoverable.size > 0;
      if (approvals.wasOverruled(options.messages) && hasFunctions) settings.engine.warn(APPROVAL_WARNING);
      return executeRunCode(runner, input, options);
    },
  };
}
