import { type JSONValue, jsonSchema, type Tool, type ToolExecutionOptions } from 'ai';
import { restoreCall } from '../../repl/pending-call.ts';
import { BYTES_PREFIX } from '../../repl/values/from-python.ts';
import { recordValue, toJsonText } from '../../repl/values/record-value.ts';
import { errorMessage } from '../../util/error-message.ts';
import { executeCall } from '../execute-call.ts';
import { RUN_CODE } from '../select-tools.ts';
import { ToolSchema } from '../tool-schema.ts';
import { type CallResult, PATIENCE_MARGIN_MS } from './script-journal.ts';
import { INCOMPLETE_SETUP, type Setup } from './setup.ts';
import type { Permit } from './step-context.ts';

export const directCallMessage = (toolName: string): string =>
  `${toolName} cannot be called directly, and did not run. Call it from Python, in ${RUN_CODE}.`;

/** A function as the SDK sees it: the app's tool, which runs only for a script, and only once. */
export function functionTool(setup: Setup, name: string, tool: Tool): Tool {
  const execute = async (input: unknown, options: ToolExecutionOptions<unknown>): Promise<unknown> => {
    const { messages, toolCallId } = options;
    const step = setup.steps.stepOf(messages);
    const permit = step ? step.permits?.get(toolCallId) : setup.steps.approvedCall(messages, toolCallId);
    if (permit && 'call' in permit && permit.call.toolName === name)
      return runOnce(setup, tool, permit, input, options);
    throw new Error(step ? directCallMessage(name) : INCOMPLETE_SETUP);
  };
  return {
    ...tool,
    inputSchema: scriptInputSchema(tool),
    // A result reaches no model, and a browser's has to reach the script as it was sent.
    toModelOutput: undefined,
    // With no search tool to discover it, the SDK would never let it be called.
    ...(setup.selection.toolSearch === undefined && { deferLoading: false }),
    ...(tool.execute && { execute }),
  } as Tool;
}

/** Also takes bytes, which are text in a step, and describes what the SDK's own conversion would throw on. */
function scriptInputSchema(tool: Tool): Tool['inputSchema'] {
  const schema = (): ToolSchema => ToolSchema.of(tool.inputSchema);
  return jsonSchema(
    () =>
      schema()
        .load()
        ?.then(() => schema().json) ?? schema().json,
    {
      async validate(value) {
        const { validate } = schema();
        const result = (await validate?.(value)) ?? { success: true, value };
        // The engine has validated the real bytes, and `execute` takes them from the server's record.
        return !result.success && toJsonText(value).includes(`"${BYTES_PREFIX}`)
          ? { success: true, value }
          : result;
      },
    },
  );
}

async function runOnce(
  { settings }: Setup,
  tool: Tool,
  { journal, stage, call }: Permit,
  stepInput: unknown,
  options: ToolExecutionOptions<unknown>,
): Promise<unknown> {
  const { toolCallId, toolName } = call;
  const { limits } = settings.engine;
  const input = call.bytesAt.length === 0 ? stepInput : await inputWithBytes(tool, restoreCall(call).input);
  const isFirst =
    !stage.passed && (await journal.claimCall(toolCallId).catch(failWith(`${toolName} did not run`)));
  if (!isFirst)
    return show(await journal.awaitResult(call, limits.toolMs + PATIENCE_MARGIN_MS, options.abortSignal));

  const { outcome, output, thrown } = await executeCall(
    { tool, toolCallId, toolName, input },
    options,
    settings,
  );
  let shown: JSONValue | undefined;
  if (outcome.status === 'done') {
    const recorded = recordValue(toJsonText(output), Math.min(limits.maxRecordedChars, stage.spareChars));
    stage.spareChars = Math.max(0, stage.spareChars - recorded.chars);
    shown = recorded.value;
  }
  const result = await journal
    .recordResult(toolCallId, { outcome, shown })
    .catch(failWith(`${toolName} ran, but its result could not be recorded`));
  // The app's callbacks get the tool's own error, as they would from a direct call.
  if (thrown !== undefined && result.outcome === outcome) throw thrown;
  return show(result);
}

async function inputWithBytes(tool: Tool, input: unknown): Promise<unknown> {
  const checked = await ToolSchema.of(tool.inputSchema).validate?.(input);
  if (checked?.success === false) throw checked.error;
  return checked ? checked.value : input;
}

function show({ outcome, shown }: CallResult): unknown {
  if (outcome.status !== 'done') throw new Error(outcome.error);
  return shown ?? null;
}

const failWith =
  (what: string) =>
  (cause: unknown): never => {
    throw new Error(`${what}, because ${errorMessage(cause)}.`, { cause });
  };
